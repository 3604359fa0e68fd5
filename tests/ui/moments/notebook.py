from tests.ui.moments.moment import Moment, at_once


def _do(game, verb, **args):
    assert not game.do(verb, **args).refusal


def hear_a_contradiction(game):
    """The first that is between two statements, and that opens one of them. Its speaker is at the
    table, and the witness has gone home with their detail pinned."""
    scenario = game.edition.scenario

    def in_statement(citizen):
        spans = scenario.cast[citizen].lines.statement.spans if citizen in scenario.cast else ()
        return [f"{citizen}.{span.key}" for span in spans]

    suspect, witness, detail = next(
        (suspect, witness, other)
        for suspect in sorted(scenario.versions)
        for version in scenario.versions_of(suspect).values()
        for own, other in version.pairs
        if [own] == in_statement(suspect)[:1]
        and (witness := other.partition(".")[0]) != suspect
        and other in in_statement(witness)
    )
    _do(game, "send_for", citizen=suspect)
    _do(game, "send_for", citizen=witness)
    _do(game, "release", slot=1)
    _do(game, "pin", detail=detail)


def have_it_answered(game):
    hear_a_contradiction(game)
    _do(game, "pin", detail=next(detail.id for detail in game.details() if detail.citizen))
    _do(game, "confront", slot=0, version=game.versions()[0].id)


MOMENTS = {
    "folder": Moment(at_once, ("n",)),
    "register": Moment(at_once, ("n", "w", "down")),
    "pinning": Moment(at_once, ("n", "p"), first_moves=hear_a_contradiction),
    "formed": Moment(at_once, ("n", "p", "enter"), first_moves=hear_a_contradiction),
    "versions": Moment(at_once, ("n", "shift+tab"), first_moves=have_it_answered),
    "questions": Moment(at_once, ("n", "tab", "enter", "enter"), first_moves=have_it_answered),
}
