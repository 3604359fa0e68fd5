"""What moved the floor under the officer's suspicion, deed by deed."""

from collections.abc import Mapping
from typing import NamedTuple

from minterm.gameplay.edition import Edition
from minterm.gameplay.quarter.teller import firing_words
from minterm.rules.commands import Play
from minterm.rules.history import HandedOver, SuspicionRose, Warned
from minterm.rules.quarter import events
from minterm.rules.quarter.play import Journey


class Deed(NamedTuple):
    """`amount` is what it added to the floor, and is negative if it took something off."""

    text: str
    amount: int


def deeds_on_record(journey: Journey, edition: Edition) -> tuple[Deed, ...]:
    deeds = []
    for moved in journey.events_of(events.FloorMoved):
        kind, names = deed_behind(journey, edition, moved)
        deeds.append(Deed(edition.words(f"quarter.on_record.{kind}", **names), moved.amount))
    return tuple(deeds)


def deed_behind(
    play: Play, edition: Edition, moved: events.FloorMoved
) -> tuple[str, Mapping[str, object]]:
    """The kind of deed, and the names that fill in its wording."""
    cause = None if moved.cause is None else play.state.history[moved.cause]
    match cause:
        case events.DiedInCustody(citizen) | Warned(citizen) | HandedOver(citizen):
            return cause.type, {"citizen": edition.name(citizen)}
        case SuspicionRose(reason=reason):
            return "review" if reason == "review" else "plan", {}
        case events.KeepsakeFired() | events.OpponentAnswered():
            return cause.type, firing_words(play, edition, cause)
    return "story", {}
