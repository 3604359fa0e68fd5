from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.gameplay.modes import Posting
from minterm.gameplay.quarter.views import QuarterView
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


_FIRST_CASE = ("enter", "t", "1", "f")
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
    "assignment": Moment(at_once, ("enter", "o")),
    "help": Moment(_busy, ("question_mark",)),
    "case-terms": Moment(_in_a_case, (), Posting(1)),
    "case-roll": Moment(_in_a_case, ("enter", "t", "1", "f"), Posting(1)),
    "case-clock": Moment(_in_a_case, ("enter", "t", "1", "4", "up", "up"), Posting(1)),
    "first-take": Moment(at_once, _FIRST_CASE[:1], is_new=True),
    "first-search": Moment(at_once, _FIRST_CASE[:3], is_new=True),
    "first-roll": Moment(at_once, _FIRST_CASE, is_new=True),
}
