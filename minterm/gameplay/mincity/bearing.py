"""What anybody at the table can see of a person: which way they lean, and what they keep doing."""

from collections import Counter

from minterm.rules.mincity import events
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Finding


def leanings(meeting: Meeting) -> dict[int, int]:
    """Whom each is pledged against, or else last spoke against today, of those who can be voted
    against now."""
    ledger = meeting.ledger
    spoken: list[tuple[int, int]] = []
    for event in meeting.events:
        match event:
            case events.NightFell():
                spoken = []
            case (
                events.Accused(seat, target)
                | events.Reported(seat, target, Finding.CRIMINAL)
                | events.Reacted(seat, target, against=True, moved=True)
                | events.Declined(seat, other=int(target))
            ):
                spoken.append((seat, target))
            case events.Defended(seat, target) | events.Reacted(seat, target, False, moved=True):
                spoken = [pair for pair in spoken if pair != (seat, target)]
    among = [seat for seat in ledger.accused or ledger.free if seat in ledger.free]
    return {
        seat: target
        for seat, target in [*spoken, *ledger.pledges.items()]
        if seat in ledger.free and target in among
    }


def gestures_seen(meeting: Meeting) -> Counter[tuple[int, int]]:
    """How often each seat has made its first gesture, and its second."""
    return Counter((e.seat, e.nth) for e in meeting.events if type(e) is events.Gestured)
