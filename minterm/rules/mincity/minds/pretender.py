"""Somebody with a role to hide. They reason aloud as a Resident would, and lie when it pays."""

from collections.abc import Sequence

from minterm.rules.mincity.events import Denied, Reported, Statement
from minterm.rules.mincity.grounds import lie_of
from minterm.rules.mincity.minds.reasoner import Reasoner
from minterm.rules.mincity.roles import Finding, Role

DISGUISES = (Role.DOCTOR, Role.WATCHMAN, Role.MARKSMAN, Role.ONEIL)


class Pretender(Reasoner):
    @property
    def cover(self) -> Role:
        return Role.RESIDENT

    def private_odds(self) -> list[float]:
        return [float(seat != self.me) for seat in range(self.ledger.size)]

    def should_come_out(self) -> bool:
        return False

    def can_pose_as(self, role: Role) -> bool:
        """Not when its holder is known to be gone, nor as a third who claims it."""
        ledger = self.ledger
        return not self.has_come_out and ledger.is_open(role) and len(ledger.claimants(role)) < 2

    @property
    def owes_a_finding(self) -> bool:
        """A false O'Neil has to have something to tell each morning."""
        ledger = self.ledger
        told = sum(report.seat == self.me for report in ledger.reports)
        is_posing = ledger.claims.get(self.me) is Role.ONEIL and not lie_of(ledger, self.me)
        return is_posing and told < ledger.nights and bool(self.unreported)

    @property
    def unreported(self) -> list[int]:
        told = [report.target for report in self.ledger.reports if report.seat == self.me]
        return [seat for seat in self.others if seat not in told]

    def frame(self, target: int) -> list[Statement]:
        return [self.claim(Role.ONEIL), Reported(self.me, target, Finding.CRIMINAL)]

    def answer_call(self, caller: int, role: Role) -> Sequence[Statement]:
        """An open invitation to pass for somebody, unless one of their own has taken it."""
        is_taken = any(seat in self.outlook.gang for seat in self.ledger.claimants(role))
        is_open = role in DISGUISES and self.can_pose_as(role) and not is_taken
        return self.pose_as(role) if is_open and self.maybe(self.manner.dares // 3) else ()

    def pose_as(self, role: Role) -> list[Statement]:
        return [self.claim(role)]

    def last_word(self) -> Sequence[Statement]:
        """A false claim may save them, and at worst it brings the true holder into the open."""
        if self.me in self.ledger.claims:
            return (Denied(self.me),)
        unclaimed = [r for r in DISGUISES if self.can_pose_as(r) and not self.ledger.claimants(r)]
        is_bold = bool(unclaimed) and self.maybe(self.manner.dares)
        return (self.claim(self.pick(unclaimed) if is_bold else Role.RESIDENT),)
