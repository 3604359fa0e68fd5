"""What moved the floor under the officer's suspicion, deed by deed."""

from typing import NamedTuple

from minterm.gameplay.edition import Edition
from minterm.gameplay.quarter.teller import firing_words
from minterm.rules.history import HandedOver, SuspicionRose, Warned
from minterm.rules.quarter import events
from minterm.rules.quarter.play import Journey


class Deed(NamedTuple):
    """`amount` is what it added to the floor, and is negative if it took something off."""

    text: str
    amount: int


def deeds_on_record(journey: Journey, edition: Edition) -> tuple[Deed, ...]:
    return tuple(
        Deed(_told(journey, edition, moved), moved.amount)
        for moved in journey.events_of(events.FloorMoved)
    )


def _told(journey: Journey, edition: Edition, moved: events.FloorMoved) -> str:
    cause = None if moved.cause is None else journey.state.history[moved.cause]
    words, key = edition.words, "quarter.on_record"
    match cause:
        case events.DiedInCustody(citizen) | Warned(citizen) | HandedOver(citizen):
            return words(f"{key}.{cause.type}", citizen=edition.name(citizen))
        case SuspicionRose(reason=reason):
            return words(f"{key}.review" if reason == "review" else f"{key}.plan")
        case events.KeepsakeFired() | events.OpponentAnswered():
            return words(f"{key}.{cause.type}", **firing_words(journey, edition, cause))
    return words(f"{key}.story")
