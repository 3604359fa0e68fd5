"""Whether the result of a poll was good for the player, once every role is known."""

from collections.abc import Collection
from enum import StrEnum, auto

from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, GANG, Role
from minterm.rules.mincity.settlement import PLAYER

# What each exile is worth to the City. The gang reckons the other way.
_A_CRIMINAL, _A_RESIDENT, _A_POWER = 3, -1, -2
# The Madman's exile takes the win from everybody else.
_THE_GAME = 9


class Outcome(StrEnum):
    HELPED = auto()
    HURT = auto()
    EVEN = auto()


def outcome_of(
    meeting: Meeting, condemned: Collection[int], saved: Collection[int]
) -> Outcome | None:
    """None, if nobody's fate was changed."""
    if not (condemned or saved):
        return None
    gain = sum(_worth(meeting, s) for s in condemned) - sum(_worth(meeting, s) for s in saved)
    return Outcome.HELPED if gain > 0 else Outcome.HURT if gain else Outcome.EVEN


def _worth(meeting: Meeting, seat: int) -> int:
    """What the player gains by that seat's exile."""
    own, role = meeting.seats[PLAYER].role, meeting.seats[seat].role
    if role is Role.MADMAN:
        return _THE_GAME if seat == PLAYER else -_THE_GAME
    if own not in CITY | GANG:
        return -_THE_GAME if seat == PLAYER else 0
    if role in CITY:
        to_the_city = _A_RESIDENT if role is Role.RESIDENT else _A_POWER
    else:
        to_the_city = _A_CRIMINAL if role in GANG else 0
    return to_the_city if own in CITY else -to_the_city
