"""Release: let a citizen go, or shelve a loose material. No roll."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.knowing import spread_the_news
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.speech import Own, say
from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.desk.table import Stage
from minterm.rules.history import Released, Shelved
from minterm.rules.officer_and_city import Whereabouts


@dataclass
class Release(DeskCommand):
    verb = "release"
    stages = (Stage.OPEN, Stage.DECISION)
    slot: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return (cls(index) for index, slot in enumerate(desk.table.slots) if not slot.free)

    def check(self, desk: Desk) -> Refusal | None:
        if desk.table.attempt and desk.table.attempt.slot != self.slot:
            return Refusal("stage_decision")
        if not 0 <= self.slot < len(desk.table.slots) or desk.table.slots[self.slot].free:
            return Refusal("slot_empty")
        return None

    def apply(self, desk: Desk) -> None:
        if material := desk.table.slots[self.slot].material:
            desk.table.clear(self.slot)
            desk.table.discard.append(material)
            desk.add_event(Shelved(material))
            return
        citizen = desk.citizen_in(self.slot)
        spread_the_news(desk, citizen, let_go(desk, self.slot))


def let_go(desk: Desk, slot: int, cause: int | None = None) -> int:
    """Returns the place of the release in the history. With a `cause` it is somebody else's
    doing, and does not count as the officer's leniency."""
    is_cleared, is_witness = _is_cleared(desk, slot), _is_a_witness(desk, slot)
    is_noticed = would_be_noticed(desk, slot)
    citizen = send_home(desk, slot)
    released = desk.add_event(Released(citizen, cause=cause))
    say(desk, citizen, Own.RELEASE, released)
    if is_cleared and desk.tuning.terms.cleared:
        gain_reputation(desk, desk.tuning.terms.cleared, "cleared", released)
    limits = desk.tuning.citizens
    was_pressed = desk.city.met[citizen].pressure > 0
    if was_pressed and desk.chance.below("complaints", 100) < limits.complaint_percent:
        raise_suspicion(desk, 1, "complaint", released)
    if cause is None and not is_witness:
        desk.officer.releases += 1
        if is_noticed:
            raise_suspicion(desk, 1, "leniency", released)
    return released


def would_be_noticed(desk: Desk, slot: int) -> bool:
    """Whether this release would be the one too many."""
    is_due = (desk.officer.releases + 1) % desk.tuning.citizens.releases_noticed == 0
    return is_due and not _is_a_witness(desk, slot)


def _is_a_witness(desk: Desk, slot: int) -> bool:
    """A docket is there to be read, so somebody who has only been heard is not counted."""
    person, file = desk.person_in(slot), desk.table.slots[slot].file
    return desk.summons is not None and not (person.rolls or person.searched or file)


def _is_cleared(desk: Desk, slot: int) -> bool:
    person, file = desk.person_in(slot), desk.table.slots[slot].file
    return person.searched and not person.pressure and not any(p.falsified for p in file)


def send_home(desk: Desk, slot: int) -> str:
    """The citizen and the file go to the discard, and any action against them stops."""
    citizen = desk.citizen_in(slot)
    file = desk.table.clear(slot).file
    desk.table.discard += [citizen, *(piece.material for piece in file)]
    desk.table.attempt = None
    desk.city.met[citizen].whereabouts = Whereabouts.RELEASED
    return citizen
