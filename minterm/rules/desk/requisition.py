"""The requisition row: boosts and result cards, for reputation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.hand import add_to_hand, require_reputation, require_room_for
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.scrutiny import markup
from minterm.rules.desk.standing import spend_reputation
from minterm.rules.history import Bought


def card_price(desk: Desk, card: str) -> int:
    return desk.scenario.dice_card(card).price + markup(desk)


@dataclass
class Buy(DeskCommand):
    verb = "buy"
    index: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return map(cls, range(len(desk.table.requisition.open)))

    def check(self, desk: Desk) -> Refusal | None:
        row = desk.table.requisition.open
        if not 0 <= self.index < len(row):
            return Refusal("no_card")
        price = card_price(desk, row[self.index])
        return require_room_for(desk, row[self.index]) or require_reputation(desk, price)

    def apply(self, desk: Desk) -> None:
        card = desk.table.requisition.take_open(self.index)
        add_to_hand(desk, card)
        bought = desk.add_event(Bought(card))
        spend_reputation(desk, card_price(desk, card), "requisition", bought)
