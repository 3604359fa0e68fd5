"""The people of the City who have a power, and when each gives it away."""

from collections.abc import Sequence

from minterm.rules.mincity.events import Ground, Statement
from minterm.rules.mincity.grounds import Reason, has_night_business
from minterm.rules.mincity.minds.listener import LIKELY, SUSPECT
from minterm.rules.mincity.minds.mind import Ballot, Deed
from minterm.rules.mincity.minds.reasoner import Reasoner
from minterm.rules.mincity.roles import Act, Finding, Role

SURE = 0.8
ROUNDS_WORTH_WAITING = 2
# How much more the gang wants to kill somebody for what they claim to be.
WORTH = {Role.ONEIL: 3.0, Role.DOCTOR: 1.6, Role.WATCHMAN: 1.0, Role.MARKSMAN: 0.8}


def targets(deeds: Sequence[Deed], act: Act) -> list[int]:
    return [target for each, target in deeds if each is act]


class Doctor(Reasoner):
    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        """Guards whomever the gang would most like dead."""
        claims = self.ledger.claims
        danger = {
            seat: (1 - self.suspicion[seat]) * (1 + WORTH.get(claims.get(seat, Role.RESIDENT), 0))
            for seat in targets(deeds, Act.SHIELD)
        }
        return Act.SHIELD, self.best(danger)

    def should_come_out(self) -> bool:
        saved = [target for target, _ in self.outlook.findings if target in self.others]
        is_needed = self.is_last_stand or any(seat in self.ledger.accused for seat in saved)
        return super().should_come_out() or (bool(saved) and is_needed)


class Watchman(Reasoner):
    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        """Watches the likeliest Criminal who would have no excuse for being out."""
        doors = {
            seat: self.suspicion[seat] - has_night_business(self.ledger, seat)
            for seat in targets(deeds, Act.WATCH)
        }
        return Act.WATCH, self.best(doors)

    def should_come_out(self) -> bool:
        # Honest people go out too, so a careful Watchman waits for something more.
        least = (SUSPECT - self.manner.dares / 100) * self.par
        return super().should_come_out() or any(
            finding is Finding.OUT and target in self.others and self.suspicion[target] > least
            for target, finding in self.outlook.findings
        )


class ONeil(Reasoner):
    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        suspects = {seat: self.suspicion[seat] for seat in targets(deeds, Act.CHECK)}
        worst = self.best(suspects)
        least = self.par if self.is_last_stand else SURE
        if (Act.JAIL, worst) in deeds and suspects[worst] >= least:
            return Act.JAIL, worst
        checked = [target for target, _ in self.outlook.findings]
        unchecked = {seat: chance for seat, chance in suspects.items() if seat not in checked}
        return Act.CHECK, self.best(unchecked or suspects)

    def should_come_out(self) -> bool:
        living = {seat: found for seat, found in self.outlook.findings if seat in self.others}
        has_enough = len(living) > 1 or self.is_last_stand
        must_vouch = any(seat in self.ledger.accused for seat in living)
        is_time = Finding.CRIMINAL in living.values() or has_enough or must_vouch
        return super().should_come_out() or (bool(living) and is_time)


class Marksman(Reasoner):
    @property
    def can_be_spared(self) -> bool:
        return True

    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        suspects = {seat: self.suspicion[seat] for seat in targets(deeds, Act.SHOOT)}
        if not suspects:
            return None
        worst = self.best(suspects)
        return (Act.SHOOT, worst) if suspects[worst] > LIKELY or self.is_last_stand else None


class BlackSwan(Reasoner):
    """Wants the case still open when the troops come, so is in no hurry over the last Criminal."""

    @property
    def can_be_spared(self) -> bool:
        return not self.is_waiting

    @property
    def is_reluctant(self) -> bool:
        return self.is_waiting

    @property
    def is_waiting(self) -> bool:
        ledger = self.ledger
        is_near = self.limits.last_round - ledger.round <= ROUNDS_WORTH_WAITING
        return is_near and ledger.criminals_hidden == 1 and self.me not in ledger.accused

    def remark(self, asked: bool = False) -> Statement | None:
        return None if self.is_waiting and not asked else super().remark(asked)

    def free_vote(self, among: Sequence[int]) -> Ballot:
        if self.is_waiting:
            return None, Reason(Ground.DOUBT if self.ledger.accused else Ground.THRIFT)
        return super().free_vote(among)
