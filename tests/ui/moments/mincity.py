from minterm.gameplay.modes import Deal
from minterm.rules.mincity.roles import Role
from tests.ui.moments.moment import Moment, at_once

_DEAL = Deal("pay-day", role=Role.ONEIL)
_MORNING = ("escape", "1")
_SECOND_MORNING = (*_MORNING, "escape", "6", "escape", "1", "escape", "1", "escape", "1")

MOMENTS = {
    "role": Moment(at_once, ("space", "space"), _DEAL),
    "harvest": Moment(at_once, ("escape",), _DEAL),
    "morning": Moment(at_once, (*_MORNING, "space", "space", "space"), _DEAL),
    "turn": Moment(at_once, (*_SECOND_MORNING, "escape"), _DEAL),
    "votum": Moment(at_once, (*_MORNING, "escape", "6", "escape", "1"), _DEAL),
    "ledger": Moment(at_once, (*_SECOND_MORNING, "escape", "l", "right"), _DEAL),
}
