"""Lines that follow the state of play: what became of a contact, and what the officer did before.

A person's own line comes first. A shared one never speaks of a link that the officer has not found.
"""

from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import Own, Shared, say, say_first, times_heard
from minterm.rules.officer_and_city import Whereabouts

_ON_HEARING = {
    Whereabouts.JAILED: (Own.CONTACT_JAILED, Shared.JAILED),
    Whereabouts.RELEASED: (Own.CONTACT_RELEASED, Shared.RELEASED),
    Whereabouts.WARNED: (Own.CONTACT_WARNED, Shared.WARNED),
}


def sit_down(desk: Desk, citizen: str, cause: int, *, was_named: bool = False) -> None:
    """A newcomer has heard what became of each of their contacts."""
    written = desk.scenario.cast[citizen]
    if was_named:
        say(desk, citizen, Own.NAMED if written.lines.named else Shared.NAMED, cause)
    for contact in written.contacts:
        _speak_of(desk, citizen, contact.id, cause)


def spread_the_news(desk: Desk, about: str, cause: int) -> None:
    """Those at the table hear at once. Nobody leaves in the same way twice, so nothing repeats."""
    for slot in desk.table.citizen_slots():
        _speak_of(desk, desk.citizen_in(slot), about, cause)


def _speak_of(desk: Desk, citizen: str, about: str, cause: int) -> None:
    contact, other = desk.scenario.cast[citizen].contact(about), desk.city.met.get(about)
    if contact and other and other.whereabouts in _ON_HEARING:
        own, shared = _ON_HEARING[other.whereabouts]
        if getattr(contact, other.whereabouts):
            say(desk, citizen, own, cause, about)
        elif citizen in other.links:
            say(desk, citizen, shared, cause, about)


def react_to_action(desk: Desk, slot: int, cause: int) -> None:
    """The next action after an upheld protest, or after a refused deal, is remarked on once."""
    citizen, file = desk.citizen_in(slot), desk.table.slots[slot].file
    protested = Own.PROTESTED if desk.scenario.cast[citizen].lines.protested else Shared.PROTESTED
    if any(piece.protest_upheld for piece in file) and not times_heard(desk, citizen, protested):
        say(desk, citizen, protested, cause)
    elif times_heard(desk, citizen, Own.REFUSED) and not times_heard(desk, citizen, Shared.REFUSED):
        say(desk, citizen, Shared.REFUSED, cause)
    else:
        say_first(desk, citizen, Own.PREPARE, None, cause)
