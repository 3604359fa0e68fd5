"""A Criminal's plan for the next day, agreed with the gang before the night's victim is named."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.mincity import events
from minterm.rules.mincity.minds.pretender import DISGUISES
from minterm.rules.mincity.moves import SAID, Aimed, Move, somebody_else
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.settlement import PLAYER, Phase


def partners(meeting: Meeting, seat: int) -> list[int]:
    gang = meeting.outlooks[seat].gang
    return [other for other in meeting.ledger.free if other in gang and other != seat]


def agree(meeting: Meeting, plan: events.Framed | events.Cast) -> None:
    """Whoever has a part in it says that they will keep to it."""
    meeting.add_event(plan)
    for partner in [plan.target] if type(plan) is events.Cast else partners(meeting, plan.seat):
        meeting.add_event(events.Agreed(partner))


class _Plan(Move):
    phases = (Phase.NIGHT,)

    @classmethod
    def gate(cls, meeting: Meeting) -> Refusal | None:
        is_alone = not partners(meeting, PLAYER)
        return super().gate(meeting) or (Refusal("no_partner") if is_alone else None)


class PlanFrame(_Plan, Aimed):
    """The gang will speak and vote against `target` tomorrow."""

    verb = "plan_frame"

    def check(self, meeting: Meeting) -> Refusal | None:
        outlook = meeting.outlooks[PLAYER]
        if self.target in outlook.gang and self.target != PLAYER:
            return Refusal("one_of_yours")
        is_settled = outlook.framed is not None
        return somebody_else(meeting, self.target) or (SAID if is_settled else None)

    def apply(self, meeting: Meeting) -> None:
        agree(meeting, events.Framed(PLAYER, self.target))


@dataclass
class PlanClaim(_Plan):
    """The partner in seat `target` will claim `role` tomorrow."""

    verb = "plan_claim"
    target: int
    role: str

    @classmethod
    def candidates(cls, meeting: Meeting) -> Iterable[Self]:
        return (cls(n, role.value) for n, role in product(partners(meeting, PLAYER), DISGUISES))

    def check(self, meeting: Meeting) -> Refusal | None:
        ledger, parts = meeting.ledger, meeting.outlooks[PLAYER].parts
        if self.target not in partners(meeting, PLAYER):
            return Refusal("no_partner")
        if self.role not in DISGUISES or not ledger.is_open(Role(self.role)):
            return Refusal("no_such_role")
        if ledger.claims.get(self.target, Role.RESIDENT) is not Role.RESIDENT:
            return Refusal("has_claimed")
        return SAID if self.target in parts or self.role in parts.values() else None

    def apply(self, meeting: Meeting) -> None:
        agree(meeting, events.Cast(PLAYER, self.target, Role(self.role)))
