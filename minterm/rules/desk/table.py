"""What lies on the card table. Its decks, slots and quota are its own, so a case can be small."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from minterm.rules.cards import Action
from minterm.rules.dice import Dice
from minterm.rules.officer_and_city import Piece


@dataclass(slots=True)
class Market:
    deck: list[str]
    open: list[str]

    def __len__(self) -> int:
        return len(self.deck) + len(self.open)

    def take_open(self, index: int) -> str:
        """The top of the deck fills the gap at once."""
        card = self.open[index]
        if self.deck:
            self.open[index] = self.deck.pop()
        else:
            del self.open[index]
        return card

    def withdraw(self, card: str) -> None:
        if card in self.open:
            self.take_open(self.open.index(card))
        elif card in self.deck:
            self.deck.remove(card)


@dataclass(slots=True)
class Slot:
    """Free, or one loose material, or one citizen with a file."""

    citizen: str | None = None
    material: str | None = None
    file: list[Piece] = field(default_factory=list)

    @property
    def free(self) -> bool:
        return self.citizen is None and self.material is None

    @property
    def secured(self) -> list[Piece]:
        return [piece for piece in self.file if piece.secured]


class Stage(StrEnum):
    OPEN = "open"
    DECISION = "decision"
    PREPARED = "prepared"
    ROLLED = "rolled"


@dataclass(slots=True)
class Stake:
    """One reputation card covers `number` in `pair`; a second one guards against the negative."""

    pair: Dice
    number: int
    guarded: bool = False

    @property
    def cards(self) -> int:
        return 2 if self.guarded else 1

    @property
    def face_needed(self) -> int:
        return sum(self.pair) - self.number


@dataclass(slots=True)
class Attempt:
    """An action on its way from Prepare to Finalize. `boosts` index the officer's hand."""

    action: Action
    citizen: str
    slot: int
    stage: Stage
    prepared_at: int
    piece: int | None = None
    boosts: list[int] = field(default_factory=list)
    stake: Stake | None = None
    dice: Dice | None = None
    result_card: str | None = None

    @property
    def takes_a_stake(self) -> bool:
        return self.action is Action.LINK


@dataclass(slots=True)
class Order:
    """The assignment in hand."""

    assignment: str
    progress: int = 0


@dataclass(slots=True)
class Table:
    kind: Literal["desk"]
    quota: int
    citizens: Market
    materials: Market
    requisition: Market
    slots: list[Slot]
    assignments: list[str]
    discard: list[str] = field(default_factory=list)
    order: Order | None = None
    attempt: Attempt | None = None

    @property
    def stage(self) -> Stage:
        return self.attempt.stage if self.attempt else Stage.OPEN

    @property
    def has_room(self) -> bool:
        return any(slot.free for slot in self.slots)

    def place(self, card: Slot, index: int | None = None) -> None:
        """In the slot at `index`, or the first that is free."""
        if index is None:
            index = next(n for n, slot in enumerate(self.slots) if slot.free)
        self.slots[index] = card

    def clear(self, index: int) -> Slot:
        slot, self.slots[index] = self.slots[index], Slot()
        return slot

    def citizen_slots(self) -> list[int]:
        return [index for index, slot in enumerate(self.slots) if slot.citizen]

    def material_slots(self) -> list[int]:
        return [index for index, slot in enumerate(self.slots) if slot.material]
