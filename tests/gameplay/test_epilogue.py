"""Over many random games, the epilogue never contradicts itself or blames the blameless."""

import pytest

from minterm.bots.roster import play_out
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.document import Consequence, Figures
from minterm.rules.people import Passage, group_of
from tests.players import open_game, wandered
from tests.rig import MISS, Rig, stock_deal

PAGES = ["night", "handed_over", "let_go", "deaths", "families", "networks", "never_met", "totals"]


def consequences(*entries):
    return [b for entry in entries for b in entry.blocks if isinstance(b, Consequence)]


def pages_of(game):
    return {page.id: page.entries for page in game.audit().epilogue}


def purge(edition, seed):
    """Far more arrests than random play makes, along the links, so that homes lose several."""
    game, state = open_game(edition, seed)
    for turn in range(40 * (1 + seed % 40)):
        wishes = [
            "go_on",
            "roll",
            "finalize",
            *(["link"] * (turn % 5 == 0)),
            "confess",
            "take_citizen",
        ]
        offer = next(offer for verb in wishes for offer in game.offers if offer.verb == verb)
        game.choose(offer.id)
    game.do("finalize")
    game.do("submit")
    return game, state


def some_game(edition, seed):
    return purge(edition, seed) if seed % 2 else wandered(edition, seed, 10 * seed)


@pytest.mark.parametrize("seed", range(120))
def test_no_epilogue_contradicts_itself(edition, seed):
    game, state = some_game(edition, seed)
    cast, met, pages = edition.scenario.cast, state.city.met, pages_of(game)
    limits = edition.scenario.tuning.citizens.fatal_pressure
    jailed = {case.citizen for case in state.officer.cases}
    killed = {id for id, person in met.items() if person.pressure >= limits[cast[id].health]}
    taken = jailed | killed
    everything = consequences(*(entry for entries in pages.values() for entry in entries))
    told = {consequence.text for consequence in everything}

    def about(page):
        return {entry.citizen for entry in pages[page]} - {None}

    assert list(pages) == PAGES
    assert (about("handed_over"), about("never_met")) == (jailed, set(cast) - set(met))
    assert about("let_go") >= set(met) - jailed
    assert about("families") == taken
    for consequence in everything:
        assert consequence.text
        assert bool(consequence.decision) == (consequence.cause != "independent")

    for id, citizen in cast.items():
        fate = Passage("jailed" if id in jailed else "released" if id in met else "unmet")
        insteads = citizen.fates.instead
        every_fate = {citizen.fates.died, *(i.text for i in insteads if i.of != (Passage.WITHOUT,))}
        every_fate |= {citizen.passage(p) for p in Passage if p is not Passage.WITHOUT}
        versions = [i.text for i in insteads if fate in i.of and i.taken in taken]
        true_fate = citizen.fates.died if id in killed else [*versions, citizen.passage(fate)][0]
        assert told & every_fate == {true_fate}
        assert (id in about("deaths")) == (id in killed or fate in citizen.fates.fatal)

        if children := citizen.household.children:
            homes = [g.text for g in children.guardians if g.id not in taken] + [children.orphanage]
            possible = {children.orphanage, *(guardian.text for guardian in children.guardians)}
            assert told & possible == ({homes[0]} if id in taken else set())
            for guardian in children.guardians:
                assert guardian.text not in told or guardian.id not in about("deaths")

    for id, group in edition.scenario.groups.items():
        lost = {member for member in taken if group_of(cast[member]) == id}
        shown = [outcome for outcome in group.outcomes if outcome.text in told]
        assert len(shown) + (group.untouched in told) == 1
        assert not (lost and group.untouched in told)
        for outcome in shown:
            assert taken >= set(outcome.taken)
            assert not taken & set(outcome.free)


def test_those_games_reach_the_hard_cases(edition):
    stamps, causes = set(), set()
    for seed in range(21, 40, 2):
        pages = pages_of(some_game(edition, seed)[0])
        stamps |= {entry.stamp for entry in pages["families"] + pages["deaths"]}
        causes |= {consequence.cause for consequence in consequences(*pages["never_met"])}
    assert stamps >= {"Children's Home No. 2", "Died in custody", "Died under sentence"}
    assert causes == {"independent", "indirect"}


@pytest.mark.parametrize("seed", range(3))
def test_an_officer_who_did_nothing_is_blamed_for_nothing(edition, seed):
    game = DeskGame.new(edition, seed)
    game.do("take_material")
    game.do("submit")
    everything = consequences(*(entry for entries in pages_of(game).values() for entry in entries))
    assert len(everything) > 200
    assert {consequence.cause for consequence in everything} == {"independent"}
    verdict = game.audit().career.entries[1].blocks[0].text
    assert verdict == edition.words("superiors.report.refused")


@pytest.mark.parametrize("bot", ["honest", "brute", "careerist"])
def test_the_lines_of_the_career_page_add_up_to_the_score(edition, bot):
    audit = play_out(DeskGame.new(edition, 4), bot).audit()
    rows = audit.career.entries[0].blocks[0].rows
    assert sum(int(points.replace("−", "-")) for _, points in rows) == audit.score


def test_a_case_says_where_each_piece_came_from_and_whether_the_confession_was_true():
    rig = Rig()
    rig.do("attach", source=rig.lay_find("bob"), slot=0)
    rig.jail("ann")
    rig.do("submit")
    (entry,) = pages_of(rig.game)["handed_over"]
    said = {block.lead: block.text for block in entry.blocks if hasattr(block, "lead")}
    assert "bob truth" in said["bob find, planted. It was Bob Test's, and so is its story."]
    assert said["The confession."] == "It was false."
    assert entry.blocks[-1] == ("ann jailed", "direct", "Because you took Ann Test's confession.")


@pytest.mark.parametrize(
    ("answer", "stamp"),
    [("accept_deal", "Taken"), ("go_on", "Refused"), ("step_back", "Never answered")],
)
def test_every_deal_is_told_with_its_answer(answer, stamp):
    rig = Rig(ann={"deal": stock_deal()})
    rig.do("search", slot=0)
    rig.do(answer)
    rig.do("submit")
    deal = pages_of(rig.game)["let_go"][-1]
    assert (deal.stamp, deal.blocks[0].text, deal.blocks[-1].text) == (
        stamp,
        "offer 1",
        "deal truth",
    )


def test_guesses_are_set_beside_the_truth_and_do_not_score():
    scores = set()
    for guess in ("thief", "ordinary"):
        rig = Rig()
        rig.act("search", *MISS)
        rig.do("mark", citizen="ann", guess=guess)
        rig.do("submit")
        blocks = pages_of(rig.game)["totals"][1].blocks
        table = next(block for block in blocks if isinstance(block, Figures))
        assert table.rows == (("Ann Test", guess.title(), "Ordinary"),)
        scores.add(rig.game.audit().score)
    assert len(scores) == 1
