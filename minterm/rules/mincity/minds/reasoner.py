"""How anybody at the table thinks, talks and votes. By itself, this is a plain Resident."""

from collections.abc import Iterable, Sequence

from minterm.rules.chance import Chance
from minterm.rules.mincity import grounds
from minterm.rules.mincity.events import (
    Accused,
    Claimed,
    Declined,
    Defended,
    Demur,
    Denied,
    Ground,
    Pledged,
    Reacted,
    Reported,
    Statement,
)
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.minds.mind import Ballot, Deed, Mind
from minterm.rules.mincity.minds.odds import Odds
from minterm.rules.mincity.outlook import Outlook
from minterm.rules.mincity.roles import FINDER, Finding, Role
from minterm.rules.mincity.script import Limits, Manner

# As multiples of the chance that a stranger is in the gang.
SUSPECT, TRUSTED = 1.25, 0.6
LIKELY = 0.55
CERTAIN = 1e6
# A word for or against somebody counts for less when no fact is behind it.
BARE_WORD = 0.6
WITHOUT_FACTS = (Ground.FOLLOWS, Ground.GRUDGE, Ground.QUIET, Ground.HUNCH, Ground.FAITH)
ON_TRUST = (Ground.NAMED, Ground.WENT_OUT, Ground.RIVAL, Ground.FOLLOWS)
# What has been said aloud is not lightly gone back on.
COMMITMENT = 0.08
# The table does not need to hear a third person say the same thing.
ECHOES = 2


class Reasoner(Mind):
    def __init__(
        self, outlook: Outlook, chance: Chance, odds: Odds, manner: Manner, limits: Limits
    ) -> None:
        super().__init__(outlook, chance)
        self.limits = limits
        self.odds = odds
        self.manner = manner
        self._news = -1
        self._suspicion: list[float] = []
        # Without likes and dislikes, the whole table would follow whoever spoke first.
        self._dislike = [
            chance.fixed(f"{self.me}/dislikes/{seat}", 100) / 100 * manner.fancies / 100
            for seat in range(self.ledger.size)
        ]

    # Believing

    @property
    def suspicion(self) -> list[float]:
        """How likely each seat is to be in the gang."""
        if self._news != self.ledger.news:
            self._news, self._suspicion = self.ledger.news, self.odds.chances(self.private_odds())
        return self._suspicion

    def private_odds(self) -> list[float]:
        ledger, evidence = self.ledger, self.odds.evidence
        odds = [1.0] * ledger.size
        for target, finding in self.outlook.findings:
            if finding is Finding.CRIMINAL:
                odds[target] *= CERTAIN
            elif not ledger.has_reported(self.me, target, finding):
                sort = self.odds.sort_of(Reported(self.me, target, finding))
                if_innocent, if_criminal, _, _ = evidence.reports[sort]
                odds[target] *= if_criminal / if_innocent
        for liar in self.outlook.known_liars:
            odds[liar] *= evidence.liar / 100
        odds[self.me] = 0.0
        return odds

    @property
    def par(self) -> float:
        """The chance that a stranger is in the gang."""
        ledger = self.ledger
        return ledger.criminals_hidden / max(1, ledger.size - len(ledger.shown) - 1)

    @property
    def is_last_stand(self) -> bool:
        """Whether one more wrong exile may lose the game for the City."""
        return len(self.ledger.free) <= 2 * self.ledger.criminals_hidden + 1

    def leanings(self, among: Iterable[int]) -> dict[int, float]:
        """What is believed of each, bent by what the room has said today."""
        suspicion, manner = self.suspicion, self.manner
        leaning = {seat: suspicion[seat] + self._dislike[seat] for seat in among}
        for said in self.ledger.today:
            sign = 1 if type(said) is Accused else -1
            if said.seat == self.me and said.ground is Ground.RIVAL and said.other in leaning:
                leaning[said.other] -= COMMITMENT
            if said.target == self.me and said.seat in leaning:
                leaning[said.seat] += sign * manner.resents / 100
            elif said.target in leaning and said.seat == self.me:
                leaning[said.target] += sign * COMMITMENT
            elif said.target in leaning:
                weight = BARE_WORD if said.ground in WITHOUT_FACTS else 1.0
                trust = 1 - suspicion[said.seat]
                leaning[said.target] += sign * weight * trust * manner.follows / 100
        for vote in self.ledger.votes_today:
            if vote.seat == self.me and vote.target in leaning:
                leaning[vote.target] += COMMITMENT
        return leaning

    def best(self, scores: dict[int, float]) -> int:
        highest = max(scores.values())
        return self.pick([seat for seat, score in scores.items() if score > highest - 0.005])

    def reason_against(self, target: int) -> Reason:
        """The weightiest that can be said aloud, and that rests on nobody less trusted."""
        suspicion = self.suspicion
        for reason in grounds.against(self.ledger, target, self.me):
            if reason.ground not in ON_TRUST or reason.other is None:
                return reason
            if reason.other != self.me and suspicion[reason.other] < suspicion[target] + 0.05:
                return reason
        if suspicion[target] > SUSPECT * self.par and self.ledger.nights > 1:
            return Reason(Ground.LEFT_OVER)
        is_quiet = target not in self.ledger.spoke and self.ledger.nights > 1
        return Reason(Ground.QUIET if is_quiet else Ground.HUNCH)

    # Talking

    def accusation(self, target: int) -> Accused:
        return Accused(self.me, target, *self.reason_against(target))

    def defence(self, target: int) -> Defended:
        reasons = (r for r in grounds.in_favour(self.ledger, target) if r.other != self.me)
        return Defended(self.me, target, *next(reasons, Reason(Ground.FAITH)))

    def remark(self, asked: bool = False) -> Statement | None:
        accusation = self.accusation(self.best(self.leanings(self.others)))
        if asked:
            return accusation
        if accusation.ground in WITHOUT_FACTS and not self.maybe(self.manner.talks):
            return None
        under_fire = [said.target for said in self.ledger.today if type(said) is Accused]
        defended = [said.target for said in self.ledger.today if type(said) is Defended]
        for target in under_fire:
            if target != self.me and target not in defended and self.would_defend(target):
                return self.defence(target)
        return accusation if self._is_worth_saying(accusation) else None

    def _is_worth_saying(self, accusation: Accused) -> bool:
        voices = self.ledger.accusers(accusation.target)
        is_new = self.me not in voices and len(voices) < ECHOES
        return is_new and accusation.ground is not Ground.FOUND

    def would_defend(self, target: int) -> bool:
        return self.suspicion[target] < TRUSTED * self.par

    def opinion(self, subject: int) -> Statement | None:
        ledger = self.ledger
        if self.would_defend(subject):
            is_repeat = subject in ledger.said_today(Defended, self.me)
            return None if is_repeat else self.defence(subject)
        if self.me in ledger.accusers(subject) or len(ledger.accusers(subject)) > ECHOES:
            return None
        is_chief_suspect = self.best(self.leanings(self.others)) == subject
        return self.accusation(subject) if is_chief_suspect else None

    def checks(self, said: Accused | Defended) -> bool:
        return self.maybe(self.manner.checks)

    def reaction(self, said: Accused | Defended) -> Reacted | None:
        is_against = type(said) is Accused
        is_chief_suspect = self.best(self.leanings(self.others)) == said.target
        return Reacted(self.me, said.target, is_against, is_chief_suspect == is_against)

    def answer_rally(self, caller: int, target: int) -> Pledged | Declined:
        if target == self.me or caller in self.ledger.bluffers:
            return super().answer_rally(caller, target)
        if not self.ledger.coins[self.me]:
            return Declined(self.me, target, Demur.PENNILESS)
        among = [seat for seat in self.ledger.accused if seat != self.me] or self.others
        if (chosen := self.best(self.leanings(among))) == target:
            return Pledged(self.me, target)
        if self.would_defend(target):
            return Declined(self.me, target, Demur.TRUSTS)
        return Declined(self.me, target, Demur.PREFERS, chosen)

    def answer_call(self, role: Role) -> Sequence[Statement]:
        return self.coming_out() if self.cover is role else ()

    def retort(self, accusation: Accused) -> Sequence[Statement]:
        accuser = accusation.seat
        if accuser not in self.ledger.said_today(Accused, self.me):
            leanings = self.leanings(self.others)
            if leanings[accuser] >= max(leanings.values()):
                return (self.accusation(accuser),)
        return super().retort(accusation)

    def pressing(self) -> Sequence[Statement]:
        if self.has_come_out or self.should_come_out():
            return self.coming_out() or self.protest()
        return self.protest()

    def protest(self) -> Sequence[Statement]:
        """An answer to a report that names this seat, given once."""
        ledger = self.ledger
        for report in ledger.reports:
            if report.target == self.me and report.finding in grounds.DAMNING:
                owes_a_role = report.finding is Finding.OUT and self.me not in ledger.claims
                # A bare denial would leave the role owing, and so be made again for ever.
                if owes_a_role and list(answer := self.last_word()) != [Denied(self.me)]:
                    return answer
                if report.seat in ledger.free and not self._has_ever_accused(report.seat):
                    accusation = self.accusation(report.seat)
                    if accusation.ground not in (*WITHOUT_FACTS, Ground.FOUND):
                        return (accusation,)
        return ()

    def _has_ever_accused(self, target: int) -> bool:
        talk = self.ledger.weighed_talk + self.ledger.today
        return any(s.seat == self.me and s.target == target and type(s) is Accused for s in talk)

    def last_word(self) -> Sequence[Statement]:
        return self.coming_out() or (Denied(self.me),)

    @property
    def cover(self) -> Role:
        """The role that this seat gives out when it has to."""
        return self.outlook.role

    @property
    def has_come_out(self) -> bool:
        return self.ledger.claims.get(self.me, Role.RESIDENT) is not Role.RESIDENT

    def should_come_out(self) -> bool:
        return any(seat in self.ledger.free for seat in self.outlook.impostors)

    def coming_out(self) -> list[Statement]:
        """The claim, if it is not yet made, and whatever findings are still untold."""
        said: list[Statement] = [] if self.me in self.ledger.claims else [self.claim(self.cover)]
        for target, finding in dict.fromkeys(self.outlook.findings):
            is_news = target in self.others and FINDER[finding] is self.cover
            if is_news and not self.ledger.has_reported(self.me, target, finding):
                said.append(Reported(self.me, target, finding))
        return said

    def claim(self, role: Role) -> Claimed:
        return Claimed(self.me, role, grounds.disputed_by(self.ledger, self.me, role))

    # Choosing

    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        return None

    def vote(self, among: Sequence[int]) -> Ballot:
        ledger = self.ledger
        target = self.best(self.leanings(among))
        reason, belief = self.reason_against(target), self.suspicion[target]
        if self.me in ledger.accused:
            return target, Reason(Ground.OWN_SKIN) if reason.ground in WITHOUT_FACTS else reason
        if ledger.accused:
            eager = next(filter(ledger.may_be_mad, among), None)
            if eager is not None and (eager != target or belief < self.par):
                is_idle = eager == target or belief < TRUSTED * self.par
                return None if is_idle else target, Reason(Ground.TOO_EAGER, eager)
            if belief < TRUSTED * self.par and not self.is_last_stand:
                return None, Reason(Ground.DOUBT)
            is_idle = reason.ground in (Ground.HUNCH, Ground.QUIET) and len(among) > 1
            return target, Reason(Ground.LESSER_RISK) if is_idle else reason
        return (target, reason) if self._can_afford_votum(target) else (None, Reason(Ground.THRIFT))

    def _can_afford_votum(self, target: int) -> bool:
        """A few votes are enough to accuse. Coins are needed most for the exiles to come."""
        ledger, coins = self.ledger, self.ledger.coins[self.me]
        exiles_to_come = (len(ledger.free) - ledger.criminals_hidden) // 2
        accusers = [seat for seat in ledger.accusers(target) if ledger.coins[seat]]
        if coins > exiles_to_come + self.manner.keeps or accusers[:1] == [self.me]:
            return True
        is_urgent = not accusers and (self.suspicion[target] > LIKELY or self.is_last_stand)
        return coins > 1 and (self.me in accusers or is_urgent)
