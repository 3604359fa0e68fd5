"""Bots for the player's seat. They think as an opponent does, and have only the player's moves."""

from collections.abc import Iterator

from minterm.rules.commands import Command, Refusal
from minterm.rules.mincity import events, grounds, night, votes
from minterm.rules.mincity.argument import Accuse, CallClaims, Defend, Rally
from minterm.rules.mincity.plans import PlanFrame, partners
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.rulebook import (
    DEEDS,
    MINCITY,
    Abstain,
    Claim,
    EndTalk,
    Report,
    Skip,
    Sleep,
    Vote,
)
from minterm.rules.mincity.settlement import PLAYER, Phase

Wishes = Iterator[Command[Meeting]]


class Silent:
    """Acts and votes as a reasoner does, and says nothing."""

    def __init__(self, meeting: Meeting) -> None:
        self.meeting = meeting
        meeting.is_watched = False
        self.ledger = meeting.ledger
        self.mind = meeting.reasoner_for(PLAYER)

    def play_out(self) -> None:
        """Makes the first of its wishes that the rules allow, until the game ends."""
        while not self.meeting.finished:
            tried = (MINCITY.run(self.meeting, wish) for wish in self._wishes())
            next(result for result in tried if not isinstance(result, Refusal))

    def _wishes(self) -> Wishes:
        yield Skip()
        settlement = self.meeting.settlement
        if settlement.phase is Phase.NIGHT:
            yield from self.plans()
            deeds = night.open_deeds(self.meeting, PLAYER)
            if deeds and (deed := self.mind.night(deeds)):
                act, target = deed
                yield DEEDS[act](target)
            yield Sleep()
        if settlement.words_left:
            yield from self.words()
        yield EndTalk()
        if (among := votes.candidates(self.meeting, PLAYER)) and self.ledger.coins[PLAYER]:
            choice = self.vote(among)
            yield Abstain() if choice is None else Vote(choice)
        yield Abstain()

    def plans(self) -> Wishes:
        yield from ()

    def words(self) -> Wishes:
        yield from ()

    def vote(self, among: list[int]) -> int | None:
        return self.mind.vote(among)[0]


class Arguer(Silent):
    """Tells what it must, asks O'Neil for findings, answers a charge, accuses and rallies."""

    def words(self) -> Wishes:
        for said in self.mind.pressing():
            if isinstance(said, events.Claimed):
                yield Claim(said.role)
            elif isinstance(said, events.Reported):
                yield Report(said.target, said.finding)
        if not self.ledger.accused and not self.ledger.claimants(Role.ONEIL):
            yield from self._call()
        # The last word is kept for the rally.
        has_spare = self.meeting.settlement.words_left > 1
        if has_spare and PLAYER not in self.ledger.said_today(events.Defended, PLAYER):
            for ground, other in grounds.in_favour(self.ledger, PLAYER):
                yield Defend(PLAYER, ground, other)
        if (target := self.mark()) is not None:
            if has_spare:
                yield Accuse(target)
            yield Rally(target)
        defended = self.ledger.said_today(events.Defended, PLAYER)
        yield from (
            Defend(n) for n in self.mind.others if self.would_defend(n) and n not in defended
        )

    def _call(self) -> Wishes:
        if self.mind.outlook.role is not Role.ONEIL and self.ledger.nights > 1:
            yield CallClaims(Role.ONEIL)

    def mark(self) -> int | None:
        """Whom it argues against."""
        if self.ledger.has_rallied:
            return None
        return self.mind.best(self.mind.leanings(self.mind.choices))

    def would_defend(self, seat: int) -> bool:
        return bool(self.ledger.accusers(seat)) and self.mind.would_defend(seat)


class Loyal(Arguer):
    """Plans with the gang, defends a partner, and never speaks or votes against one."""

    def plans(self) -> Wishes:
        if (target := self._likeliest(self.mind.others)) is not None:
            yield PlanFrame(target)

    def mark(self) -> int | None:
        return self._likeliest(self.mind.choices)

    def would_defend(self, seat: int) -> bool:
        return bool(self.ledger.accusers(seat)) and seat in self.mind.outlook.gang

    def vote(self, among: list[int]) -> int | None:
        outsiders = [seat for seat in among if seat not in self.mind.outlook.gang]
        return super().vote(outsiders) if outsiders else None

    def _likeliest(self, among: list[int]) -> int | None:
        outsiders = [seat for seat in among if seat not in self.mind.outlook.gang]
        return self.mind.best(self.mind.leanings(outsiders)) if outsiders else None


class Traitor(Arguer):
    """Buys the table's trust by speaking and voting against its most suspected partner."""

    def mark(self) -> int | None:
        partner = self._partner(self.mind.choices)
        return super().mark() if partner is None else partner

    def would_defend(self, seat: int) -> bool:
        return seat not in self.mind.outlook.gang and super().would_defend(seat)

    def vote(self, among: list[int]) -> int | None:
        partner = self._partner(among)
        return super().vote(among) if partner is None else partner

    def _partner(self, among: list[int]) -> int | None:
        exposed = [seat for seat in partners(self.meeting, PLAYER) if seat in among]
        return max(exposed, key=self.mind.suspicion.__getitem__, default=None)


STAND_INS = {"silent": Silent, "reasoner": Arguer, "loyal": Loyal, "traitor": Traitor}
FOR_A_CRIMINAL = ("loyal", "traitor")
