"""The requisition row: boosts and result cards, for reputation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.standing import spend_reputation
from minterm.rules.history import Bought
from minterm.rules.records import HeldBoost


@dataclass
class Buy(DeskCommand):
    verb = "buy"
    index: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return map(cls, range(len(desk.table.requisition.open)))

    def check(self, desk: Desk) -> Refusal | None:
        row, officer, limits = desk.table.requisition.open, desk.officer, desk.tuning.table
        if not 0 <= self.index < len(row):
            return Refusal("no_card")
        if row[self.index] in desk.scenario.boosts:
            held, limit = len(officer.boosts), limits.boosts_held
        else:
            held, limit = len(officer.result_cards), limits.result_cards_held
        if held >= limit:
            return Refusal("hand_full", {"count": limit})
        return desk.require_reputation(desk.scenario.dice_card(row[self.index]).price)

    def apply(self, desk: Desk) -> None:
        card = desk.table.requisition.take_open(self.index)
        if card in desk.scenario.boosts:
            desk.officer.boosts.append(HeldBoost(card))
        else:
            desk.officer.result_cards.append(card)
        bought = desk.record(Bought(card))
        spend_reputation(desk, desk.scenario.dice_card(card).price, "requisition", bought)
