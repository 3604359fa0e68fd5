"""Taking citizens and materials: one of the open cards, or blind from the deck."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.knowing import sit_down
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.table import Market, Slot
from minterm.rules.history import TookCitizen, TookMaterial


@dataclass
class _Take(DeskCommand):
    """`index` picks an open card, or the draw is blind. It goes to `slot`, or the first free."""

    index: int | None = None
    slot: int | None = None

    @staticmethod
    @abstractmethod
    def market(desk: Desk) -> Market: ...

    @classmethod
    def gate(cls, desk: Desk) -> Refusal | None:
        return super().gate(desk) or desk.require_room()

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return map(cls, (*range(len(cls.market(desk).open)), None))

    def check(self, desk: Desk) -> Refusal | None:
        market, slots = self.market(desk), desk.table.slots
        if self.slot is not None and not (0 <= self.slot < len(slots) and slots[self.slot].free):
            return Refusal("slot_not_free")
        if self.index is None:
            return None if market.deck else Refusal("deck_empty")
        return None if 0 <= self.index < len(market.open) else Refusal("no_card")

    def draw(self, desk: Desk) -> str:
        market = self.market(desk)
        if self.index is None:
            return market.deck.pop(desk.chance.below("decks", len(market.deck)))
        return market.take_open(self.index)


class TakeCitizen(_Take):
    verb = "take_citizen"

    @staticmethod
    def market(desk: Desk) -> Market:
        return desk.table.citizens

    def apply(self, desk: Desk) -> None:
        citizen = self.draw(desk)
        desk.seat(citizen, self.slot)
        sit_down(desk, citizen, desk.add_event(TookCitizen(citizen)))


class TakeMaterial(_Take):
    verb = "take_material"

    @staticmethod
    def market(desk: Desk) -> Market:
        return desk.table.materials

    def apply(self, desk: Desk) -> None:
        material = self.draw(desk)
        desk.table.place(Slot(material=material), self.slot)
        desk.add_event(TookMaterial(material))
