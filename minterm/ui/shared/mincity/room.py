"""What there is to see round the table: at the player's turn, or as something is being told."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from minterm.gameplay.mincity.news import Declined, Pledged, Reacted, Voted
from minterm.gameplay.mincity.views import MinCityView, SeatView, StanceView
from minterm.ui.shared.mincity.hands import hands_up, swayed
from minterm.ui.shared.mincity.staging import Staging

# Three near, one at each end, and a full row of five on the far side.
_SEATS_WITH_THREE_NEAR = 10


class Lean(NamedTuple):
    target: int
    is_pledged: bool


class RoomView(NamedTuple):
    """`lit` is the speaker, or the seat in focus. `votes` has each voter's target, if any, while
    a vote is being counted. `stamps` are the keys of words that seats wear for the moment."""

    seats: Sequence[SeatView]
    stances: Sequence[StanceView] = ()
    is_night: bool = False
    lit: int | None = None
    votes: Mapping[int, int | None] = {}
    leans: Mapping[int, Lean] = {}
    stamps: Mapping[int, str] = {}


def rows_of(count: int) -> tuple[list[int], list[int]]:
    """The seats from left to right: the far row with both ends, and the near row, which is odd
    so that the player is in the middle of it."""
    beside = 2 if count > _SEATS_WITH_THREE_NEAR else 1
    near = [n % count for n in range(beside, -beside - 1, -1)]
    return list(range(beside + 1, count - beside)), near


def room_at_turn(view: MinCityView, focus: int) -> RoomView:
    if view.over:
        return RoomView(view.seats, lit=focus)
    leans = {
        n: Lean(seat.leans, seat.pledged)
        for n, seat in enumerate(view.seats)
        if seat.leans is not None
    }
    stances = [*(each for each in view.stances if each.seat != each.target), *_threads(leans)]
    framed = view.plan.framed if view.plan else None
    stamps = _stamped([] if framed is None else [framed], "framed")
    return RoomView(view.seats, stances, view.phase == "night", focus, {}, leans, stamps)


def room_heard(staging: Staging) -> RoomView:
    last, room = staging.last, RoomView(staging.seats, staging.stances)
    match last.news:
        case Voted():
            cast = (told.news for told in staging.now if isinstance(told.news, Voted))
            votes = {vote.seat: vote.target for vote in cast}
            stamps = _stamped(_reneged(staging), "reneged")
            stamps |= _stamped(swayed(staging.now), "swayed")
            return room._replace(votes=votes, stamps=stamps)
        case Pledged(target=target) | Declined(target=target):
            hands = hands_up(staging.now)
            leans = dict.fromkeys(hands, Lean(target, is_pledged=True))
            return room._replace(leans=leans, stamps=_stamped(hands, "hand"))
        case heard:
            moved = [heard.seat] if isinstance(heard, Reacted) and heard.moved else []
            lit: int | None = getattr(heard, "seat", None)
            stamps = _stamped(moved, "swayed")
            return room._replace(is_night=last.phase == "night", lit=lit, stamps=stamps)


def _reneged(staging: Staging) -> list[int]:
    """Who is told of as having broken a pledge to the player."""
    broken = (told.news for told in staging.now if told.aside)
    return [v.seat for v in broken if isinstance(v, Voted) and staging.seats[v.seat].person]


def _threads(leans: Mapping[int, Lean]) -> list[StanceView]:
    return [StanceView(seat, lean.target, True) for seat, lean in leans.items()]


def _stamped(seats: Collection[int], word: str) -> dict[int, str]:
    return dict.fromkeys(seats, word)
