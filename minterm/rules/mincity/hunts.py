"""A personal hunt earns points of its own, and never ends a game."""

from minterm.rules.mincity.events import HuntEnded
from minterm.rules.mincity.play import Meeting


def end_hunt(meeting: Meeting, hunter: int) -> None:
    meeting.seats[hunter].hunt_points += meeting.numbers.hunts.points
    meeting.add_event(HuntEnded(hunter))
