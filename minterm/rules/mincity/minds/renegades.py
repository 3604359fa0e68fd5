"""Those who care nothing for either side."""

from collections.abc import Iterable, Sequence

from minterm.rules.mincity.events import Denied, Ground, Reported, Statement
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.minds.city import WORTH, targets
from minterm.rules.mincity.minds.mind import Ballot, Deed
from minterm.rules.mincity.minds.pretender import DISGUISES, Pretender
from minterm.rules.mincity.roles import Act, Finding, Role


class Maniac(Pretender):
    """Needs a long game, so kills from whichever side is ahead, and keeps clear of the shield."""

    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        sign, claims = 1 if self.is_last_stand else -1, self.ledger.claims
        appeal = {
            seat: sign * self.suspicion[seat] - (1 if claims.get(seat) in WORTH else 0)
            for seat in targets(deeds, Act.KILL)
        }
        return (Act.KILL, self.best(appeal)) if appeal else None


class Madman(Pretender):
    """Wins by being exiled, so tells a Criminal's lies and makes sure of being caught."""

    def leanings(self, among: Iterable[int]) -> dict[int, float]:
        """He turns the evidence on its head, and keeps to his friends and his word as anybody."""
        leanings = super().leanings(among)
        return {seat: leaning - 2 * self.suspicion[seat] for seat, leaning in leanings.items()}

    def would_defend(self, target: int) -> bool:
        return self.suspicion[target] > 2 * self.par

    def opening(self) -> Sequence[Statement]:
        if self.owes_a_finding:
            trusted = self.best(self.leanings(self.unreported))
            return (Reported(self.me, trusted, Finding.CRIMINAL),)
        poses = [role for role in DISGUISES if self.can_pose_as(role)]
        if not poses or not self.maybe(self.manner.dares):
            return ()
        role = self.pick([role for role in poses if self.ledger.claimants(role)] or poses)
        if role is Role.ONEIL:
            return self.frame(self.best(self.leanings(self.others)))
        return (self.claim(role),)

    def last_word(self) -> Sequence[Statement]:
        return (Denied(self.me),) if self.ledger.accused else super().last_word()

    def keeps_pledge(self, target: int) -> bool:
        return self.me not in self.ledger.accused

    def free_vote(self, among: Sequence[int]) -> Ballot:
        if self.me in self.ledger.accused:
            return None, Reason(Ground.DOUBT)
        return super().free_vote(among)


class Survivor(Pretender):
    """Wins if nothing is ever settled, so makes no enemies and exiles nobody."""

    def can_pose_as(self, role: Role) -> bool:
        return False

    def remark(self, asked: bool = False) -> Statement | None:
        return super().remark(asked) if asked else None

    @property
    def is_reluctant(self) -> bool:
        return True

    def free_vote(self, among: Sequence[int]) -> Ballot:
        if self.ledger.accused and self.me not in self.ledger.accused:
            return None, Reason(Ground.DOUBT)
        return super().free_vote(among)
