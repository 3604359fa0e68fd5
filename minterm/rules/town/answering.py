"""What follows any command at the table."""

from minterm.rules.commands import Play
from minterm.rules.desk.scrutiny import has_reached
from minterm.rules.desk.table import Table
from minterm.rules.history import SuspicionRose
from minterm.rules.town.deeds import deeds_since
from minterm.rules.town.memos import send_memo
from minterm.rules.town.visitors import bring_visitor


def answer_back(play: Play, since: int) -> None:
    """Keepsakes may answer what the history holds from `since` on, and a memo and a visitor may
    come of it."""
    if play.state.campaign:
        from minterm.rules.quarter.triggers.firing import fire_triggers  # the Desk needs none

        fire_triggers(play)
    if play.finished or not isinstance(play.state.activity, Table):
        return
    deeds = [*deeds_since(play, since)]
    has_risen = any(isinstance(event, SuspicionRose) for event in play.state.history[since:])
    if deeds or (has_risen and has_reached(play, "searched")):
        send_memo(play, deeds)
    if deeds:
        bring_visitor(play, deeds)
