"""How anybody at the table thinks, talks and votes. By itself, this is a plain Resident."""

from collections.abc import Sequence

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
    Reported,
    Statement,
)
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.minds.listener import (
    LIKELY,
    NO_CASE,
    SUSPECT,
    TRUSTED,
    WITHOUT_FACTS,
    Listener,
)
from minterm.rules.mincity.minds.mind import Ballot, Deed
from minterm.rules.mincity.roles import FINDER, Finding, Role
from minterm.rules.mincity.settlement import PLAYER, Feeling

ON_TRUST = (Ground.NAMED, Ground.WENT_OUT, Ground.RIVAL, Ground.FOLLOWS)
# The table does not need to hear a third person say the same thing.
ECHOES = 2
# Below this, somebody's word is not worth a vote.
LEAST_TRUST = 0.35


class Reasoner(Listener):
    # Talking

    def reason_against(self, target: int) -> Reason:
        """The weightiest that can be said aloud, and that rests on nobody less trusted."""
        reason = self._impersonal_reason(target)
        if reason.ground in NO_CASE:
            if target == self.ties.feud:
                return Reason(Ground.FEUD)
            if target == PLAYER and self.ties.feeling is Feeling.BITTER:
                return Reason(Ground.BITTER)
        return reason

    def _impersonal_reason(self, target: int) -> Reason:
        suspicion = self.suspicion
        for reason in grounds.against(self.ledger, target, self.me):
            # Somebody who is attacked for nothing takes it as a grudge, which comes later.
            if reason == (Ground.BASELESS, self.me):
                continue
            if reason.ground not in ON_TRUST or reason.other is None:
                return reason
            if self._takes_word_of(reason.other, target):
                return reason
        if suspicion[target] > SUSPECT * self.par and self.ledger.nights > 1:
            return Reason(Ground.LEFT_OVER)
        return Reason(Ground.QUIET if target in self.ledger.quiet else Ground.HUNCH)

    def _takes_word_of(self, witness: int, target: int) -> bool:
        """Not if they have been heard today to turn against the one, or to warm to the other."""
        ledger = self.ledger
        for seat, against in ((witness, True), (target, False)):
            reaction = ledger.reactions.get((self.me, seat))
            if reaction and reaction.moved and reaction.against is against:
                return False
        is_likelier = self.suspicion[witness] < self.suspicion[target] + 0.05
        return is_likelier and witness not in (self.me, ledger.promised.get(self.me))

    def accusation(self, target: int) -> Accused:
        return Accused(self.me, target, *self.reason_against(target))

    def defence(self, target: int) -> Defended:
        reasons = (r for r in grounds.in_favour(self.ledger, target) if r.other != self.me)
        bare = Reason(Ground.BOND, target) if target == self.ties.bond else Reason(Ground.FAITH)
        return Defended(self.me, target, *next(reasons, bare))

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
        is_owed = target == PLAYER and self.ties.feeling is Feeling.GRATEFUL
        if (target == self.ties.bond or is_owed) and self.ledger.accusers(target):
            return self.suspicion[target] < LIKELY
        return target != self.ties.feud and self.suspicion[target] < TRUSTED * self.par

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
        """Whoever is accused has most cause to look, and whoever is defended has none."""
        if said.target == self.me:
            return type(said) is Accused and self.maybe(self.sway.accused_checks)
        return self.maybe(self.manner.checks)

    def answer_rally(self, caller: int, target: int) -> Pledged | Declined:
        if target == self.me:
            return super().answer_rally(caller, target)
        ledger, chosen = self.ledger, self.best(self.leanings(self.choices))
        wary = Declined(self.me, target, Demur.DISTRUSTS)
        if chosen == caller:
            wary = Declined(self.me, target, Demur.PREFERS, caller)
        if not self.trust(caller):
            return wary
        if not ledger.coins[self.me]:
            return Declined(self.me, target, Demur.PENNILESS)
        if self.is_saving(chosen):
            return Declined(self.me, target, Demur.THRIFT)
        is_unmoved = ledger.is_unmoved(self.me, target) and not ledger.accused
        if not is_unmoved and (self.would_join(caller, target) or self._is_set_on(target)):
            return Pledged(self.me, target)
        if target == self.ties.bond:
            return Declined(self.me, target, Demur.BOND)
        if chosen == caller or self.trust(caller) < LEAST_TRUST:
            return wary
        why = Demur.UNCONVINCED if is_unmoved else self._demur(target, chosen)
        return Declined(self.me, target, why, chosen if why is Demur.PREFERS else None)

    def _is_set_on(self, target: int) -> bool:
        """Whether their vote will be against the target anyway, so that no refusal would be true.
        A morning's pledge binds at the exile too, which is no place for the Madman."""
        ledger = self.ledger
        if not ledger.accused and ledger.may_be_mad(target):
            return False
        return self.me in ledger.accused or self.free_vote(self.choices)[0] == target

    def _demur(self, target: int, chosen: int) -> Demur:
        """Why they will not join. It is the same for every role, and goes back on nothing that
        they have said today."""
        ledger = self.ledger
        if ledger.may_be_mad(target):
            return Demur.FEARS_MADMAN
        if self.believes_claim(target):
            return Demur.BELIEVES_CLAIM
        if not self._is_known_to_oppose(target):
            if not self.has_heard_a_case(target):
                return Demur.UNCONVINCED
            if self.suspicion[target] < TRUSTED * self.par:
                return Demur.TRUSTS
        spared = target, self.ties.bond, *ledger.said_today(Defended, self.me)
        return Demur.UNCONVINCED if chosen in spared else Demur.PREFERS

    def _is_known_to_oppose(self, target: int) -> bool:
        ledger = self.ledger
        reaction = ledger.reactions.get((self.me, target))
        has_come_round = reaction is not None and reaction.against and reaction.moved
        return (
            target == self.ties.feud or has_come_round or ledger.has_opposed_today(self.me, target)
        )

    def is_saving(self, chosen: int) -> bool:
        """Whether they would sit out this votum, even against their own first choice."""
        is_short = not self.ledger.accused and self.ledger.coins[self.me] <= self.exiles_to_come
        return is_short and not self._can_afford_votum(chosen)

    def answer_confession(self, confession: Accused) -> Statement | None:
        """The first to speak holds them to it. The next says whether the rest is believed."""
        confessor, named = confession.seat, confession.target
        if not any(
            s.ground is Ground.CONFESSED and s.target == confessor for s in self.ledger.today
        ):
            return Accused(self.me, confessor, Ground.CONFESSED)
        if self.suspicion[named] > SUSPECT * self.par:
            return Accused(self.me, named, Ground.GIVEN_AWAY, confessor)
        return self.defence(named)

    def answer_call(self, caller: int, role: Role) -> Sequence[Statement]:
        """A power is shown to the gang too, so it takes a trusted caller and something to gain."""
        if self.cover is not role or self.trust(caller) < LEAST_TRUST:
            return ()
        is_needed = self.is_last_stand or self.me in self.ledger.accused
        is_suspected = bool(self.ledger.accusers(self.me))
        return self.coming_out() if is_needed or is_suspected or self.can_be_spared else ()

    @property
    def can_be_spared(self) -> bool:
        """Whether the City gains more by hearing from this seat than by keeping it hidden."""
        return any(target in self.others for target, _ in self.outlook.findings)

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

    def own_up(self) -> Sequence[Statement]:
        return self.coming_out()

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
        pledged = self.ledger.pledges.get(self.me)
        if pledged is not None and pledged in among and self.keeps_pledge(pledged):
            return pledged, self.reason_against(pledged)
        target, reason = self.free_vote(among)
        friend = self.ties.bond
        if friend is not None and friend in among and target not in (None, friend):
            lead = self.lead_of(friend)
            if lead < 0 < lead + self.sway.bond / 100:
                return target, Reason(Ground.BOND, friend)
        return target, reason

    def keeps_pledge(self, target: int) -> bool:
        return True

    def free_vote(self, among: Sequence[int]) -> Ballot:
        """The vote of somebody who has promised nothing."""
        ledger = self.ledger
        target = self.best(self.leanings(among))
        reason, belief = self.reason_against(target), self.suspicion[target]
        if target == self.ties.bond and belief < LIKELY and self.me not in ledger.accused:
            return self._sparing(target, among)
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

    def _sparing(self, friend: int, among: Sequence[int]) -> Ballot:
        """A friend is helped by a vote against somebody else, if there is anybody."""
        if rest := [seat for seat in among if seat != friend and seat not in self.outlook.gang]:
            target, reason = self.free_vote(rest)
            return target, reason if target is None else Reason(Ground.BOND, friend)
        return None, Reason(Ground.DOUBT) if len(among) > 1 else Reason(Ground.BOND, friend)

    @property
    def exiles_to_come(self) -> int:
        return (len(self.ledger.free) - self.ledger.criminals_hidden) // 2

    def _can_afford_votum(self, target: int) -> bool:
        """A few votes are enough to accuse. Coins are needed most for the exiles to come."""
        ledger, coins = self.ledger, self.ledger.coins[self.me]
        accusers = [seat for seat in ledger.accusers(target) if ledger.coins[seat]]
        if coins > self.exiles_to_come + self.manner.keeps or accusers[:1] == [self.me]:
            return True
        is_urgent = not accusers and (self.suspicion[target] > LIKELY or self.is_last_stand)
        return coins > 1 and (self.me in accusers or is_urgent)
