"""Putting a material in a citizen's file. Falsifying is allowed, and remembered."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.cards import Provenance, find_owner, version_on
from minterm.rules.commands import Refusal
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.speech import Own, Shared, say, say_first
from minterm.rules.desk.strain import harden
from minterm.rules.history import Attached, Protested
from minterm.rules.officer_and_city import Piece


def provenance(material: str, citizen: str) -> Provenance:
    if version_on(material):
        return Provenance.VERSION
    owner = find_owner(material)
    if owner is None:
        return Provenance.GENERAL
    return Provenance.OWN if owner == citizen else Provenance.PLANTED


@dataclass
class Attach(DeskCommand):
    """Move the loose material in slot `source` to the citizen in `slot`, for good."""

    verb = "attach"
    source: int
    slot: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        slots = desk.table.citizen_slots()
        return (cls(source, slot) for source in desk.table.material_slots() for slot in slots)

    def check(self, desk: Desk) -> Refusal | None:
        if refusal := desk.require_material(self.source) or desk.require_citizen(self.slot):
            return refusal
        if len(desk.table.slots[self.slot].file) >= desk.tuning.table.file_places:
            return Refusal("file_full", {"citizen": desk.citizen_in(self.slot)})
        return None

    def apply(self, desk: Desk) -> None:
        attach(desk, self.source, self.slot, None)


def attach(desk: Desk, source: int, slot: int, cause: int | None) -> None:
    citizen, material = desk.citizen_in(slot), desk.table.clear(source).material
    assert material is not None
    piece = Piece(material, provenance(material, citizen))
    desk.table.slots[slot].file.append(piece)
    attached = desk.add_event(Attached(citizen, material, piece.provenance, cause=cause))
    if piece.falsified:
        say_first(desk, citizen, Own.ATTACH_FALSE, Shared.ATTACHED, attached)
        _hear_protest(desk, citizen, piece, attached)
    else:
        say(desk, citizen, Own.ATTACH_OWN, attached)


def _hear_protest(desk: Desk, citizen: str, piece: Piece, cause: int) -> None:
    person = desk.city.met[citizen]
    force = sum(desk.chance.dice("protests")) + person.resistance - person.fear
    piece.protest_upheld = force >= desk.tuning.rolls.protest
    protested = desk.add_event(
        Protested(citizen, piece.material, piece.protest_upheld, cause=cause)
    )
    if piece.protest_upheld:
        harden(desk, citizen, protested)
