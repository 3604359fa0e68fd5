"""How a game ends, and who then takes the win. Asked after every phase."""

from collections.abc import Sequence

from minterm.rules.mincity.roles import CITY, GANG, INTERCEPTORS, Role
from minterm.rules.mincity.script import Limits
from minterm.rules.mincity.settlement import Ending, Lot, Side, Verdict


def verdict(
    seats: Sequence[tuple[Role, Lot]],
    round: int,
    quiet_nights: int,
    quiet_rounds: int,
    limits: Limits,
) -> Verdict | None:
    free = [role for role, lot in seats if lot is Lot.FREE]
    city, criminals = sum(role in CITY for role in free), sum(role in GANG for role in free)

    if not free:
        return Verdict(Ending.DRAW)
    if quiet_nights >= limits.quiet_nights or quiet_rounds >= limits.quiet_rounds:
        ending, winner = Ending.STALEMATE, Side.CRIMINALS if criminals >= city else Side.CITY
    elif not criminals:
        ending, winner = Ending.CITY, Side.CITY
    elif criminals > city:
        ending, winner = Ending.CRIMINALS, Side.CRIMINALS
    elif round >= limits.last_round:
        ending, winner = Ending.TIMEOUT, Side.CITY
    else:
        return None

    windows = {
        Role.BLACK_SWAN: ending is Ending.TIMEOUT and Role.BLACK_SWAN in free,
        Role.MADMAN: (Role.MADMAN, Lot.EXILED) in seats,
        Role.SURVIVOR: ending in (Ending.STALEMATE, Ending.TIMEOUT) and Role.SURVIVOR in free,
    }
    return Verdict(ending, winner, next((role for role in INTERCEPTORS if windows[role]), None))
