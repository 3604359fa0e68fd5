from minterm.gameplay.modes import Deal
from minterm.rules.mincity.roles import Role
from tests.ui.moments.moment import Moment, at_once, is_over

# Twelve seats, which is the most that a setup may have.
_DEAL = Deal("pay-day", role=Role.ONEIL)
_MORNING = ("escape", "1")
_VOTUM = (*_MORNING, "escape", "8", "escape", "1")
# The player votes somebody out, and then jails somebody else.
_SECOND_MORNING = (*_VOTUM, "escape", "1", "y", "escape", "2", "y", "escape")

MOMENTS = {
    "role": Moment(at_once, ("space", "space"), _DEAL),
    "harvest": Moment(at_once, ("escape",), _DEAL),
    "morning": Moment(at_once, (*_MORNING, "space", "space", "space"), _DEAL),
    "leanings": Moment(at_once, (*_SECOND_MORNING, "3", "escape"), _DEAL),
    "reasons": Moment(at_once, (*_SECOND_MORNING, "1"), _DEAL),
    "votum": Moment(at_once, _VOTUM, _DEAL),
    "ledger": Moment(at_once, (*_SECOND_MORNING, "l", "right"), _DEAL),
    "gang": Moment(
        at_once, ("escape", "right", "1", "escape"), Deal("first-shift", role=Role.BOSS)
    ),
    "smallest_table": Moment(lambda view: view.phase == "exile", (), Deal("odd-man")),
    "settled": Moment(is_over, (), _DEAL),
}
