from minterm.gameplay.desk.views import CaseView, DeskView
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


_FIRST_CASE = ("enter", "t", "1", "f")
_FILL = ("t", "2", "t", "6", "t", "3")

MOMENTS = {
    "brief": Moment(at_once),
    "table": Moment(_busy, (*_FILL, "2")),
    "taking": Moment(_busy, ("t",)),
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
    "first-take": Moment(at_once, _FIRST_CASE[:1], is_new=True),
    "first-search": Moment(at_once, _FIRST_CASE[:3], is_new=True),
    "first-roll": Moment(at_once, _FIRST_CASE, is_new=True),
}
