"""What there is to see round the table: at the player's turn, or as something is being told."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from minterm.gameplay.mincity.news import Voted
from minterm.gameplay.mincity.views import MinCityView, SeatView, StanceView
from minterm.ui.shared.mincity.staging import Staging


class RoomView(NamedTuple):
    """`lit` is the speaker, or the seat in focus. `votes` has each voter's target, if any, while
    a vote is being counted."""

    seats: Sequence[SeatView]
    stances: Sequence[StanceView] = ()
    is_night: bool = False
    lit: int | None = None
    votes: Mapping[int, int | None] = {}


def room_at_turn(view: MinCityView, focus: int) -> RoomView:
    if view.over:
        return RoomView(view.seats, lit=focus)
    return RoomView(view.seats, view.stances, view.phase == "night", focus)


def room_heard(staging: Staging) -> RoomView:
    last = staging.now[-1]
    if isinstance(last.news, Voted):
        cast = (told.news for told in staging.now if isinstance(told.news, Voted))
        return RoomView(staging.seats, staging.stances, votes={v.seat: v.target for v in cast})
    about: int | None = getattr(last.news, "seat", None)
    return RoomView(staging.seats, staging.stances, last.phase == "night", about)
