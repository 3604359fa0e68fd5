"""The player's commands. Anybody may claim or report anything, so the offers hide every lie."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Self

from minterm.rules.commands import Command, Refusal, Rulebook
from minterm.rules.mincity import events, grounds, night, votes
from minterm.rules.mincity.argument import Accuse, CallClaims, Defend, Rally
from minterm.rules.mincity.favours import UseFavour
from minterm.rules.mincity.moves import SAID, Aimed, Move, Word, somebody_else
from minterm.rules.mincity.plans import PlanClaim, PlanFrame
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, FINDER, GANG, Act, Finding, Role
from minterm.rules.mincity.rounds import end_phase
from minterm.rules.mincity.settlement import PLAYER, Phase
from minterm.rules.mincity.talk import player_says

_UNKNOWN = Refusal("unknown_move")


class _Deed(Aimed):
    phases = (Phase.NIGHT,)

    def check(self, meeting: Meeting) -> Refusal | None:
        if self.target not in meeting.ledger.free:
            return Refusal("not_free")
        return night.refusal(meeting, PLAYER, Act(self.verb), self.target)

    def apply(self, meeting: Meeting) -> None:
        end_phase(meeting, deed=(Act(self.verb), self.target))


DEEDS: dict[Act, type[Aimed]] = {
    act: type(act.title(), (_Deed,), {"verb": act.value}) for act in Act
}


@dataclass
class Sleep(Move):
    verb = "sleep"
    phases = (Phase.NIGHT,)

    def check(self, meeting: Meeting) -> Refusal | None:
        return Refusal("gang_must_attack") if meeting.seats[PLAYER].role in GANG else None

    def apply(self, meeting: Meeting) -> None:
        end_phase(meeting)


class Ask(Word, Aimed):
    verb = "ask"

    def check(self, meeting: Meeting) -> Refusal | None:
        return somebody_else(meeting, self.target)

    def apply(self, meeting: Meeting) -> None:
        player_says(meeting, events.Asked(PLAYER, self.target))


@dataclass
class Deny(Word):
    verb = "deny"

    def check(self, meeting: Meeting) -> Refusal | None:
        ledger = meeting.ledger
        if not ledger.is_suspected(PLAYER):
            return Refusal("not_suspected")
        return SAID if ledger.denied_today else None

    def apply(self, meeting: Meeting) -> None:
        player_says(meeting, events.Denied(PLAYER))


def _claim(meeting: Meeting, role: Role) -> events.Claimed:
    return events.Claimed(PLAYER, role, grounds.disputed_by(meeting.ledger, PLAYER, role))


@dataclass
class Claim(Word):
    verb = "claim"
    role: str

    @classmethod
    def candidates(cls, meeting: Meeting) -> Iterable[Self]:
        return (cls(role.value) for role in Role)

    def check(self, meeting: Meeting) -> Refusal | None:
        if self.role not in CITY or not meeting.ledger.at_most[Role(self.role)]:
            return Refusal("no_such_role")
        return SAID if meeting.ledger.claims.get(PLAYER) == self.role else None

    def apply(self, meeting: Meeting) -> None:
        player_says(meeting, _claim(meeting, Role(self.role)))


@dataclass
class Report(Word):
    """Claims the role that makes such findings too, if that has not been done."""

    verb = "report"
    target: int
    finding: str

    @classmethod
    def candidates(cls, meeting: Meeting) -> Iterable[Self]:
        return (cls(seat, found.value) for seat, found in product(meeting.ledger.free, Finding))

    def check(self, meeting: Meeting) -> Refusal | None:
        ledger = meeting.ledger
        if self.finding not in FINDER:
            return _UNKNOWN
        finding = Finding(self.finding)
        if not ledger.at_most[FINDER[finding]]:
            return Refusal("no_such_role")
        if finding is Finding.SAVED and not ledger.quiet_nights:
            return Refusal("no_quiet_night")
        is_repeat = ledger.has_reported(PLAYER, self.target, finding)
        return somebody_else(meeting, self.target) or (SAID if is_repeat else None)

    def apply(self, meeting: Meeting) -> None:
        finding = Finding(self.finding)
        is_claimed = meeting.ledger.claims.get(PLAYER) is FINDER[finding]
        claim = [] if is_claimed else [_claim(meeting, FINDER[finding])]
        player_says(meeting, *claim, events.Reported(PLAYER, self.target, finding))


@dataclass
class EndTalk(Move):
    verb = "end_talk"
    phases = (Phase.MORNING,)

    def apply(self, meeting: Meeting) -> None:
        end_phase(meeting)


class Vote(Aimed):
    verb = "vote"
    phases = (Phase.VOTUM, Phase.EXILE)

    def check(self, meeting: Meeting) -> Refusal | None:
        if not meeting.seats[PLAYER].coins:
            return Refusal("no_coins")
        if refusal := somebody_else(meeting, self.target):
            return refusal
        return None if self.target in votes.candidates(meeting, PLAYER) else Refusal("not_accused")

    def apply(self, meeting: Meeting) -> None:
        end_phase(meeting, vote=self.target)


@dataclass
class Abstain(Move):
    verb = "abstain"
    phases = (Phase.VOTUM, Phase.EXILE)

    def apply(self, meeting: Meeting) -> None:
        end_phase(meeting)


@dataclass
class LookOn(Command[Meeting]):
    verb = "look_on"

    @classmethod
    def gate(cls, meeting: Meeting) -> Refusal | None:
        return Refusal("still_in") if meeting.player_is_in else None

    def apply(self, meeting: Meeting) -> None:
        end_phase(meeting)


class Skip(LookOn):
    verb = "skip"

    def apply(self, meeting: Meeting) -> None:
        while not meeting.settlement.verdict:
            end_phase(meeting)


_BY_NIGHT: list[type[Move]] = [*DEEDS.values(), Sleep, PlanFrame, PlanClaim]
_WORDS: list[type[Move]] = [Accuse, Defend, Ask, Deny, Claim, Report, Rally, CallClaims]
MINCITY = Rulebook[Meeting](*_BY_NIGHT, *_WORDS, UseFavour, EndTalk, Vote, Abstain, LookOn, Skip)
