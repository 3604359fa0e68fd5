"""What anybody at the table can see of a person: what they keep doing."""

from collections import Counter

from minterm.rules.mincity import events
from minterm.rules.mincity.play import Meeting


def gestures_seen(meeting: Meeting) -> Counter[tuple[int, int]]:
    """How often each seat has made its first gesture, and its second."""
    return Counter((e.seat, e.nth) for e in meeting.events if type(e) is events.Gestured)
