"""Which way each person is seen to lean, going by the latest of what they have said and done."""

from itertools import takewhile

from minterm.rules.history import Event
from minterm.rules.mincity import events
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Finding


def leanings(meeting: Meeting) -> dict[int, int]:
    """Whom each is pledged against, or else last spoke or voted against today and has not let off
    since, of those who can be voted against now."""
    ledger = meeting.ledger
    today = [*takewhile(lambda e: type(e) is not events.NightFell, reversed(meeting.events))]
    freed = {id(news): seats for news, seats in ledger.lapses}
    shown: list[tuple[int, int]] = []
    pledged: dict[int, int] = {}
    for event in reversed(today):
        lapsed = [(seat, pledged.pop(seat, None)) for seat in freed.get(id(event), ())]
        shown = _after(event, [pair for pair in shown if pair not in lapsed])
        match event:
            case events.Pledged(seat, target) | events.Rallied(seat, target):
                pledged[seat] = target
            case events.Voted(seat, target=int(target)) if target != pledged.get(seat):
                pledged.pop(seat, None)
    binding = [(seat, target) for seat, target in ledger.pledges.items() if seat in pledged]
    among = [seat for seat in ledger.accused or ledger.free if seat in ledger.free]
    return {
        seat: target for seat, target in shown + binding if seat in ledger.free and target in among
    }


def _after(event: Event, shown: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Pairs of somebody and a person whom they are against, the latest last."""
    match event:
        case (
            events.Accused(seat, target)
            | events.Reported(seat, target, Finding.CRIMINAL)
            | events.Reacted(seat, target, against=True, moved=True)
            | events.Voted(seat, target=int(target))
        ):
            return [*shown, (seat, target)]
        case events.Voted(seat, ground=Ground.DOUBT | Ground.BOND):
            return [pair for pair in shown if pair[0] != seat]
        case events.Declined(seat, target, other=other):
            rest = [pair for pair in shown if pair != (seat, target)]
            return rest if other is None else [*rest, (seat, other)]
        case (
            events.Defended(seat, target)
            | events.Reacted(seat, target, against=False, moved=True)
            | events.Reacted(seat, target, against=True, moved=False)
        ):
            return [pair for pair in shown if pair != (seat, target)]
    return shown
