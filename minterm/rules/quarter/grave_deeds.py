"""The deeds that stay on the officer's record, and raise the floor under their suspicion."""

from minterm.rules.desk.hand_over import is_prominent, is_public_protest
from minterm.rules.history import Event, HandedOver, SuspicionRose, Warned
from minterm.rules.quarter import fortunes
from minterm.rules.quarter.events import DiedInCustody
from minterm.rules.quarter.play import Journey


def note_grave_deed(journey: Journey, place: int) -> None:
    if _is_grave(journey, journey.state.history[place]):
        fortunes.move_floor(journey, journey.terms.terms.grave_deed, place)


def _is_grave(journey: Journey, event: Event) -> bool:
    """A death in custody, a warning, a public protest, several forgeries noticed in one file, or
    an act's plan left short."""
    match event:
        case DiedInCustody() | Warned() | SuspicionRose(reason="plan"):
            return True
        case SuspicionRose(amount, reason="review"):
            return amount > 1
        case HandedOver(citizen):
            file = next(case.pieces for case in journey.officer.cases if case.citizen == citizen)
            return is_public_protest(is_prominent(journey.scenario.cast[citizen]), file)
    return False
