from minterm.bots.play import bot_for
from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.gameplay.modes import Posting
from minterm.gameplay.quarter.views import QuarterView
from minterm.rules.mystery.written import concerned_by, full_id, split_id
from minterm.rules.quarter.campaign import HeldKeepsake, Kind, Node
from tests.ui.moments.moment import Moment, at_once


def _busy(view: DeskView) -> bool:
    cases = [slot for slot in view.slots if isinstance(slot, CaseView)]
    return view.kpi >= 1 and not view.action and any(len(case.file) == 2 for case in cases)


def _ready(view: DeskView) -> bool:
    first = view.slots[0]
    return (
        not view.action
        and isinstance(first, CaseView)
        and len(first.file) == 3
        and not first.missing
    )


def _in_a_case(view: QuarterView) -> bool:
    return view.scene == "case"


def _a_major_case(game) -> None:
    """Against the longest rule, with a full desk of which two things fire as people sit down."""
    campaign = game._play.state.campaign
    game.do("leave")
    held = ("reading-glass", "pass-key", "tweezers", "fountain-pen", "wastepaper-basket")
    campaign.keepsakes = [HeldKeepsake(card) for card in held]
    floor, place = campaign.floors[len(campaign.path)], campaign.node.next[0]
    terms = {"district": "station", "indictment": "centre", "opponent": "rival"}
    floor[place] = Node(Kind.ELITE, floor[place].next, **terms)
    game.do("go", node=place)


def _against_an_opponent(*keys: str) -> Moment:
    return Moment(at_once, keys, Posting(1), first_moves=_a_major_case)


def _send_for_the_witness(game) -> None:
    game.do("send_for", citizen=game.edition.scenario.first_case().witness)


def _make_the_version(game) -> None:
    """The witness is in the first slot, and the suspect in the second."""
    scenario = game.edition.scenario
    version = scenario.first_case().version
    _send_for_the_witness(game)
    game.do("send_for", citizen=concerned_by(version))
    for detail in scenario.version(version).pairs[0]:
        game.do("pin", detail=detail)


def _with_a_version(*keys: str, is_new: bool = False) -> Moment:
    return Moment(at_once, keys, is_new=is_new, first_moves=_make_the_version)


def _doubt_twice(game, put: int = 2) -> None:
    """Somebody in the first slot, with two versions of which so many have been put to them."""
    scenario = game.edition.scenario

    def made_by_statements(citizen: str) -> list[tuple[str, str]]:
        pairs = (
            next((pair for pair in version.pairs if stated.issuperset(pair)), None)
            for version in scenario.versions_of(citizen).values()
        )
        return [pair for pair in pairs if pair][:2]

    stated = {
        full_id(id, span.key)
        for id, citizen in scenario.cast.items()
        for span in citizen.lines.statement.spans
    }
    citizen = next(id for id in sorted(scenario.cast) if len(made_by_statements(id)) == 2)
    details = [detail for pair in made_by_statements(citizen) for detail in pair]
    for person in dict.fromkeys((citizen, *(split_id(detail)[0] for detail in details))):
        game.do("send_for", citizen=person)
    for detail in details:
        game.do("pin", detail=detail)
    for version in game.versions()[:put]:
        game.do("confront", slot=0, version=version.id)


def _down_for_april(*keys: str) -> Moment:
    return Moment(at_once, keys, first_moves=_doubt_twice)


def _with_a_visitor(view: DeskView) -> bool:
    return bool(view.visitors and view.memos and not view.action)


def _under_suspicion(game) -> None:
    """Every visitor is left waiting, and the desk is avoided."""
    play, bot = game._play, bot_for(game, "forger")
    play.officer.suspicion = play.tuning.scrutiny.avoided
    while len(game.view.visitors) < 2 or game.view.action:
        game.choose(bot.choose(game.view, game.offers).id)


_FILL = ("t", "2", "t", "6", "t", "3")

MOMENTS = {
    "brief": Moment(at_once),
    "table": Moment(_busy, (*_FILL, "2")),
    "taking": Moment(_busy, ("t",)),
    "material": Moment(_busy, (*_FILL, "3")),
    "options": Moment(_busy, ("enter",)),
    "aiming": Moment(_busy, (*_FILL, "8", "r")),
    "prepared": Moment(_busy, (*_FILL, "l", "k")),
    "dice": Moment(lambda view: view.kpi >= 1 and view.action and view.action.outcome == "failure"),
    "decision": Moment(lambda view: view.action and view.action.decision),
    "hand-over": Moment(_ready, ("h",)),
    "handed-over": Moment(_ready, ("h", "y")),
    "confession": Moment(_ready, ("c",)),
    "submit": Moment(_busy, ("e",)),
    "requisition": Moment(_busy, ("b",)),
    "assignment": Moment(at_once, ("escape", "o")),
    "visitors": Moment(_with_a_visitor, ("i",)),
    "visitor": Moment(_with_a_visitor, ("i", "1")),
    "memo": Moment(_with_a_visitor, ("i", "2")),
    "avoided": Moment(at_once, first_moves=_under_suspicion),
    "help": Moment(_busy, ("question_mark",)),
    "case-terms": Moment(_in_a_case, (), Posting(1, 10)),
    "case-roll": Moment(_in_a_case, ("enter", "t", "1", "f"), Posting(1)),
    "case-opponent": _against_an_opponent(),
    "case-fired": _against_an_opponent("enter", "enter", "t", "1"),
    "statement": _with_a_version("space"),
    "answer": _with_a_version("v"),
    "version-filed": _with_a_version("v", "enter"),
    "confront-again": Moment(at_once, ("v",), first_moves=lambda game: _doubt_twice(game, 1)),
    "april-options": _down_for_april("enter"),
    "april-list": _down_for_april("e"),
    "april-notebook": _down_for_april("n"),
    "warn": _down_for_april("u"),
    "warned": _down_for_april("u", "y"),
    "burn": _down_for_april("x", "1"),
    "first-register": Moment(at_once, ("escape",), is_new=True),
    "first-statement": Moment(at_once, ("space",), is_new=True, first_moves=_send_for_the_witness),
    "first-roll": _with_a_version("v", "enter", "s", "1", is_new=True),
}
