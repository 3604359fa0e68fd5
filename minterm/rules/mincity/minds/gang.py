"""The Criminals: whom they kill, whom they frame, and when they give up one of their own."""

from collections.abc import Iterable, Sequence

from minterm.rules.mincity.events import (
    Accused,
    Declined,
    Defended,
    Ground,
    Pledged,
    Reported,
    Statement,
)
from minterm.rules.mincity.grounds import lie_of
from minterm.rules.mincity.minds.city import WORTH, targets
from minterm.rules.mincity.minds.listener import LIKELY
from minterm.rules.mincity.minds.mind import Ballot, Deed
from minterm.rules.mincity.minds.pretender import DISGUISES, Pretender
from minterm.rules.mincity.roles import Act, Finding, Role
from minterm.rules.mincity.settlement import PLAYER

# What each of these adds to the wish to see somebody dead, or takes from it.
A_SURE_KILL, A_MATES_SAY, A_CONTRACT, AN_ENEMY, NO_POWER = 1.0, 0.7, 0.4, 0.15, 0.2
# A mate is shielded by this much, which is little enough that they are sometimes voted against.
LOYALTY = 0.18
HOPELESS = 0.08
# More than any suspicion or loyalty can come to.
THE_PLAN = 3.0


class Criminal(Pretender):
    @property
    def mates(self) -> list[int]:
        """Those of the gang whom this one still protects."""
        gang = [seat for seat in self.others if seat in self.outlook.gang]
        return [seat for seat in gang if seat != PLAYER or not self.is_sold]

    @property
    def is_sold(self) -> bool:
        """Whether the player is a partner, and has spoken or voted against this one."""
        return PLAYER in self.outlook.gang and (PLAYER, self.me) in self.ledger.ever_opposed

    @property
    def framed(self) -> int | None:
        """Whom the gang has agreed to turn on today, while the agreement stands. A partner's
        rally overrules the night's plan."""
        framed, promised = self.outlook.framed, self.ledger.promised.get(self.me)
        if framed is not None and PLAYER in self.mates and promised not in (None, *self.mates):
            framed = promised
        return framed if framed in self.others and not self.is_sold else None

    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        threats = {seat: self._threat(seat) for seat in targets(deeds, Act.ATTACK)}
        if (Act.PIERCE, self.best(threats)) not in deeds:
            threats = {seat: 0.0 if self._is_guarded(seat) else t for seat, t in threats.items()}
        victim = self.best(threats)
        pierces = (Act.PIERCE, victim) in deeds and self._is_guarded(victim)
        return Act.PIERCE if pierces else Act.ATTACK, victim

    def _threat(self, seat: int) -> float:
        """How much the gang wants a seat dead. The suspected are left for the table to exile."""
        ledger, outlook = self.ledger, self.outlook
        threat = 1 - self.suspicion[seat]
        if seat == self.framed:
            return 0.0
        if seat == outlook.contract:
            threat += A_CONTRACT
        # Killing one of two rivals for a role would prove the other a liar.
        if not lie_of(ledger, seat) and not set(ledger.rivals_of(seat)) & set(outlook.gang):
            threat += WORTH.get(ledger.claims.get(seat, Role.RESIDENT), 0)
        # Whoever was shielded last night cannot be shielded tonight.
        if seat == outlook.last_struck:
            threat += A_SURE_KILL
        if ledger.claims.get(seat) is Role.RESIDENT:
            threat -= NO_POWER
        recent = ledger.votes[-2 * len(ledger.free) :]
        threat += AN_ENEMY * sum(v.seat == seat and v.target in outlook.gang for v in recent)
        return threat + A_MATES_SAY * sum(say.target == seat for say in outlook.says_tonight)

    def _is_guarded(self, seat: int) -> bool:
        """Whether the Doctor is likely to shield a seat, which cannot be done twice running."""
        ledger = self.ledger
        if any(say.act is Act.PIERCE and say.target == seat for say in self.outlook.says_tonight):
            return False
        if ledger.claims.get(seat) is not Role.ONEIL or not ledger.is_open(Role.DOCTOR):
            return False
        if seat == self.outlook.last_struck:
            return False
        return (ledger.nights - ledger.claimed_on[seat]) % 2 == 0

    def leanings(self, among: Iterable[int]) -> dict[int, float]:
        leanings = super().leanings(among)
        for mate in self.mates:
            if mate in leanings:
                leanings[mate] -= 1 if self._can_carry_a_vote else LOYALTY
        if self._can_carry_a_vote and (mark := self._common_mark) in leanings:
            leanings[mark] += 1
        if (framed := self.framed) in leanings:
            leanings[framed] += THE_PLAN
        return leanings

    def free_vote(self, among: Sequence[int]) -> Ballot:
        if (framed := self.framed) is not None and framed in among:
            return framed, self.reason_against(framed)
        return super().free_vote(among)

    def answer_rally(self, caller: int, target: int) -> Pledged | Declined:
        if caller in self.mates and target not in self.outlook.gang and self.ledger.coins[self.me]:
            return Pledged(self.me, target)
        return super().answer_rally(caller, target)

    def is_saving(self, chosen: int) -> bool:
        return self.framed is None and super().is_saving(chosen)

    def answer_confession(self, confession: Accused) -> Statement | None:
        return None if confession.target in self.mates else super().answer_confession(confession)

    def would_join(self, caller: int, target: int) -> bool:
        """They follow a partner. A promise against one costs nothing, and looks well."""
        if target in self.mates:
            return self.suspicion[target] > self.par and self.has_heard_a_case(target)
        if self.framed in self.choices and caller not in self.mates:
            return target == self.framed
        return caller in self.mates or super().would_join(caller, target)

    def keeps_pledge(self, target: int) -> bool:
        """A broken promise is remembered, so it is broken only to save a partner from exile, or
        when the gang has the votes to do as it likes."""
        if self._can_carry_a_vote:
            return PLAYER in self.mates and target not in self.mates
        return target not in self.mates or not self.ledger.accused

    def checks(self, said: Accused | Defended) -> bool:
        return said.seat not in self.mates and super().checks(said)

    @property
    def _common_mark(self) -> int:
        """The target that every one of the gang will choose, without conferring."""
        ledger, gang = self.ledger, self.outlook.gang
        named = [s.target for s in ledger.today if s.seat in gang and type(s) is Accused]
        suspicion = self.odds.chances([1.0] * ledger.size)
        likeliest = sorted(ledger.free, key=lambda seat: -suspicion[seat])
        return next(seat for seat in (*ledger.accused, *named, *likeliest) if seat not in gang)

    @property
    def _can_carry_a_vote(self) -> bool:
        """Until then, a mate who is lost anyway is worth more as proof of one's own good faith."""
        return 2 * (len(self.mates) + 1) + 1 >= len(self.ledger.free) and bool(self.mates)

    def would_defend(self, target: int) -> bool:
        if target in self.mates:
            return self.suspicion[target] < LIKELY and self.maybe(self.manner.dares // 2)
        return super().would_defend(target)

    def remark(self, asked: bool = False) -> Statement | None:
        said = super().remark(asked)
        return said if asked else self._unless_disloyal(said)

    def opinion(self, subject: int) -> Statement | None:
        return self._unless_disloyal(super().opinion(subject))

    def _unless_disloyal(self, said: Statement | None) -> Statement | None:
        """A Criminal may join in against a mate, but never begins it."""
        if isinstance(said, Accused) and said.target in self.mates:
            return said if self.ledger.accusers(said.target) else None
        return said

    def last_word(self) -> Sequence[Statement]:
        return self._giving_away() or self._bluff_for_life() or super().last_word()

    def _giving_away(self) -> Sequence[Statement]:
        """A confession that names a partner: the one who sold them or, in spite, an accuser."""
        ledger = self.ledger
        if self.me in ledger.confessed:
            return ()
        if self.is_sold and ledger.has_opposed_today(PLAYER, self.me):
            named, percent = PLAYER, self.sway.gives_away
        else:
            accusers = [s for s in ledger.accusers(self.me) if s not in self.outlook.gang]
            # A confession is the end of them, so it is only for the lost, with a gang to go on.
            if not accusers or not self.mates or not lie_of(ledger, self.me):
                return ()
            named, percent = accusers[0], self.manner.dares // 4
        return (Accused(self.me, named, Ground.BETRAYED),) if self.maybe(percent) else ()

    def opening(self) -> Sequence[Statement]:
        part = self.outlook.parts.get(self.me)
        if part and not self.has_come_out and self.ledger.is_open(part):
            return self.pose_as(part)
        return self._own_bluff()

    def pose_as(self, role: Role) -> list[Statement]:
        findings = [self._made_up_finding()] if role is Role.ONEIL and self.unreported else []
        return [self.claim(role), *findings]

    def _own_bluff(self) -> Sequence[Statement]:
        ledger = self.ledger
        if self.owes_a_finding:
            return (self._made_up_finding(),)
        first_to_pose = self.can_pose_as(Role.ONEIL) and not ledger.claimants(Role.ONEIL)
        first_to_pose &= Role.ONEIL not in self.outlook.parts.values()
        dares = self.manner.dares if self.is_last_stand else self.manner.dares // 8
        if first_to_pose and self.maybe(dares):
            outsiders = [seat for seat in self.others if seat not in self.mates]
            return self.frame(self.best(self.leanings(outsiders)))
        return ()

    def _made_up_finding(self) -> Reported:
        target = self.best(self.leanings(self.unreported))
        is_planned = target == self.framed and self.outlook.parts.get(self.me) is Role.ONEIL
        frames = is_planned or (self.is_last_stand and target not in self.mates)
        return Reported(self.me, target, Finding.CRIMINAL if frames else Finding.NATIVE)

    def pressing(self) -> Sequence[Statement]:
        if self.me in self.ledger.confessed:
            return ()
        return super().pressing() or self._bluff_for_life() or self._framing()

    def _framing(self) -> Sequence[Statement]:
        framed = self.framed
        if framed is None or self.me in self.ledger.accusers(framed):
            return ()
        accusation = self.accusation(framed)
        return () if accusation.ground is Ground.FOUND else (accusation,)

    def _bluff_for_life(self) -> Sequence[Statement]:
        """With the other accused the more believed, there is nothing left to lose."""
        ledger = self.ledger
        others = [seat for seat in ledger.accused if seat != self.me and seat not in self.mates]
        has_just_spoken = ledger.claimed_on.get(self.me) == ledger.nights
        if self.me not in ledger.accused or not others or has_just_spoken:
            return ()
        suspicion = self.odds.chances([1.0] * ledger.size)
        theirs = ledger.claims.get(others[0], Role.RESIDENT)
        poses = [role for role in DISGUISES if self.can_pose_as(role)]
        if not poses or suspicion[self.me] < suspicion[others[0]] + HOPELESS:
            return ()
        role = theirs if theirs in poses else self.pick(poses)
        return self.frame(others[0]) if role is Role.ONEIL else (self.claim(role),)

    def protest(self) -> Sequence[Statement]:
        """Named by O'Neil, the boldest answer is to be O'Neil."""
        answer = super().protest()
        said = answer[0] if answer else None
        if isinstance(said, Accused) and self.ledger.claims.get(said.target) is Role.ONEIL:
            can_counter = said.target not in self.mates and self.can_pose_as(Role.ONEIL)
            if can_counter and self.maybe(2 * self.manner.dares):
                return self.frame(said.target)
        return answer
