"""Stitch the case: secure one material in a citizen's file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.action import ActionCard
from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import Own, Shared, say_first
from minterm.rules.desk.table import Attempt
from minterm.rules.dice import Needs
from minterm.rules.history import Secured
from minterm.rules.officer_and_city import Piece


def piece_at_stake(desk: Desk, attempt: Attempt) -> Piece | None:
    return None if attempt.piece is None else desk.table.slots[attempt.slot].file[attempt.piece]


@dataclass
class Stitch(ActionCard):
    verb = "stitch"
    piece: int = 0

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        slots = enumerate(desk.table.slots)
        return (cls(index, piece) for index, slot in slots for piece in range(len(slot.file)))

    def check(self, desk: Desk) -> Refusal | None:
        if refusal := desk.require_citizen(self.slot):
            return refusal
        file = desk.table.slots[self.slot].file
        if not 0 <= self.piece < len(file):
            return Refusal("nothing_to_stitch", {"citizen": desk.citizen_in(self.slot)})
        if file[self.piece].secured:
            loose = sum(not piece.secured for piece in file)
            about: dict[str, str | int] = {"citizen": desk.citizen_in(self.slot), "count": loose}
            return Refusal("already_secured", about)
        return None

    def apply(self, desk: Desk) -> None:
        super().apply(desk)
        desk.attempt.piece = self.piece

    @staticmethod
    def needs(desk: Desk, attempt: Attempt) -> Needs:
        piece = piece_at_stake(desk, attempt)
        assert piece is not None
        if not piece.falsified:
            return Needs(desk.scenario.material(piece.material).pairs)
        rolls, resistance = desk.tuning.rolls, desk.city.met[attempt.citizen].resistance
        return Needs(threshold=min(rolls.forgery_cap, rolls.forgery_base + resistance))

    @staticmethod
    def succeed(desk: Desk, attempt: Attempt, cause: int) -> None:
        piece = piece_at_stake(desk, attempt)
        assert piece is not None
        piece.secured = True
        secured = desk.add_event(Secured(attempt.citizen, piece.material, cause=cause))
        say_first(desk, attempt.citizen, Own.SUCCESS, Shared.STITCHED, secured)
