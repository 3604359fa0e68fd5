"""Sending for somebody from the register, which takes a warrant."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.hand import require_reputation
from minterm.rules.desk.knowing import sit_down
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.scrutiny import markup
from minterm.rules.desk.standing import spend_reputation
from minterm.rules.history import BoughtWarrant, SentFor


def warrant_price(desk: Desk) -> int:
    return desk.tuning.mystery.warrant_price + markup(desk)


@dataclass
class _WarrantCommand(DeskCommand):
    @classmethod
    def gate(cls, desk: Desk) -> Refusal | None:
        return Refusal("docket_only") if desk.summons else super().gate(desk)


@dataclass
class SendFor(_WarrantCommand):
    """They come out of the deck or the market, to the first free slot."""

    verb = "send_for"
    citizen: str

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return map(cls, desk.scenario.cast)

    def check(self, desk: Desk) -> Refusal | None:
        if self.citizen not in desk.scenario.cast:
            return Refusal("not_registered")
        if person := desk.city.met.get(self.citizen):
            return Refusal(f"already_{person.whereabouts}", {"citizen": self.citizen})
        if desk.table.has_room and not desk.state.notebook.warrants:
            return Refusal("no_warrant", {"price": warrant_price(desk)})
        return desk.require_room()

    def apply(self, desk: Desk) -> None:
        desk.state.notebook.warrants -= 1
        desk.table.citizens.withdraw(self.citizen)
        desk.seat(self.citizen)
        sit_down(desk, self.citizen, desk.add_event(SentFor(self.citizen)))


@dataclass
class BuyWarrant(_WarrantCommand):
    verb = "buy_warrant"

    def check(self, desk: Desk) -> Refusal | None:
        return require_reputation(desk, warrant_price(desk))

    def apply(self, desk: Desk) -> None:
        desk.state.notebook.warrants += 1
        bought = desk.add_event(BoughtWarrant())
        spend_reputation(desk, warrant_price(desk), "requisition", bought)
