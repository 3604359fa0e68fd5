"""Who has left the mine's table in earlier acts, so that others are seated before them."""

from minterm.rules.mincity.events import Exiled, Jailed, Killed
from minterm.rules.mincity.settlement import PLAYER, Gone
from minterm.rules.quarter.events import GangMet
from minterm.rules.quarter.play import Journey

_HOW_FAR_GONE = {Exiled: Gone.EXILED, Jailed: Gone.JAILED, Killed: Gone.DEAD}


def gone_from_the_mine(journey: Journey) -> dict[str, Gone]:
    """Each by how their last game there ended, since whoever sat down again had come back."""
    gone: dict[str, Gone] = {}
    by_seat: dict[int, Gone] = {}
    for event in journey.state.history:
        if isinstance(event, Exiled | Jailed | Killed):
            by_seat[event.seat] = _HOW_FAR_GONE[type(event)]
        elif isinstance(event, GangMet):
            seated = enumerate(event.people or (), PLAYER + 1)
            gone |= {person: by_seat.get(seat, Gone.NOT) for seat, person in seated}
            by_seat = {}
    return gone
