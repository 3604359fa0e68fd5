"""The player's commands for arguing: grounds, bluffs, a rally and a call for claims."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from minterm.rules.commands import Refusal
from minterm.rules.mincity import events, grounds, talk, votes
from minterm.rules.mincity.events import Ground
from minterm.rules.mincity.grounds import Reason
from minterm.rules.mincity.moves import SAID, Aimed, Word, somebody_else
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import CITY, Role
from minterm.rules.mincity.settlement import PLAYER


@dataclass
class _Plea(Word, Aimed):
    """With no `ground`, it gives the weightiest in the ledger that has not been given today."""

    event: ClassVar[type[events.Accused | events.Defended]]
    bare: ClassVar[Ground]
    ground: str | None = None
    other: int | None = None
    bluff: bool | None = None

    @classmethod
    def candidates(cls, meeting: Meeting) -> Iterable[Self]:
        others = [seat for seat in meeting.ledger.free if seat != PLAYER]
        yield from map(cls, others)
        for target in meeting.ledger.free:
            for (ground, other), bluff in cls._arguments(meeting, target).items():
                yield cls(target, ground.value, other, bluff or None)

    @classmethod
    def _arguments(cls, meeting: Meeting, target: int) -> dict[Reason, bool]:
        """Each reason that can be given, and whether it is a bluff."""
        true = dict.fromkeys(cls._true(meeting, target), False)
        given = cls._given(meeting, target)
        # A plea with no ground would give one of them, so giving none must be asked for.
        if true and not given and target != PLAYER:
            true[Reason(cls.bare)] = False
        made_up = grounds.bluffs(meeting.ledger, target, against=cls.event is events.Accused)
        return true | {r: True for r in made_up if r.other != PLAYER and r not in given}

    @classmethod
    def _true(cls, meeting: Meeting, target: int) -> Iterator[Reason]:
        if cls.event is events.Defended:
            held = grounds.in_favour(meeting.ledger, target)
        else:
            # Whatever somebody's sheet shows can be said, even by a player who did the same.
            against = grounds.against(meeting.ledger, target, PLAYER, is_brazen=True)
            held = (r for r in against if r.other != PLAYER or r.ground is Ground.BASELESS)
        given = cls._given(meeting, target)
        return (reason for reason in held if reason not in given)

    @classmethod
    def _given(cls, meeting: Meeting, target: int) -> list[Reason]:
        """The player's reasons for the same plea, earlier today."""
        return [
            Reason(said.ground, said.other)
            for said in meeting.ledger.today
            if (type(said), said.seat, said.target) == (cls.event, PLAYER, target)
        ]

    def check(self, meeting: Meeting) -> Refusal | None:
        if refusal := self._check_target(meeting):
            return refusal
        given = self._given(meeting, self.target)
        if (self.ground, self.other, self.bluff or None) == (None, None, None):
            return SAID if given and not any(self._true(meeting, self.target)) else None
        if given and (self.ground, self.other) in (*given, (self.bare, None)):
            return SAID
        known = {(g.value, o): b for (g, o), b in self._arguments(meeting, self.target).items()}
        is_open = known.get((self.ground or "", self.other)) is bool(self.bluff)
        return None if is_open else Refusal("no_such_ground")

    def _check_target(self, meeting: Meeting) -> Refusal | None:
        return somebody_else(meeting, self.target)

    def apply(self, meeting: Meeting) -> None:
        if self.ground:
            reason = Reason(Ground(self.ground), self.other)
        else:
            reason = next(self._true(meeting, self.target), Reason(self.bare))
        talk.player_says(meeting, self.event(PLAYER, self.target, *reason, self.bluff or None))


class Accuse(_Plea):
    verb = "accuse"
    event, bare = events.Accused, Ground.HUNCH


class Defend(_Plea):
    """Once suspected, the player may defend themselves with a reason. With none, that is `deny`."""

    verb = "defend"
    event, bare = events.Defended, Ground.FAITH

    def _check_target(self, meeting: Meeting) -> Refusal | None:
        if self.target != PLAYER or not self.ground:
            return super()._check_target(meeting)
        return None if meeting.ledger.is_suspected(PLAYER) else Refusal("not_suspected")


def can_bluff(meeting: Meeting) -> bool:
    """Whether there is a reason that the player could make up now."""
    pleas = (*Accuse.candidates(meeting), *Defend.candidates(meeting))
    bluffs = (plea for plea in pleas if plea.bluff)
    return not Word.gate(meeting) and any(not plea.check(meeting) for plea in bluffs)


class Rally(Word, Aimed):
    """Asks the table to vote against somebody, once before each vote."""

    verb = "rally"

    def check(self, meeting: Meeting) -> Refusal | None:
        if refusal := somebody_else(meeting, self.target):
            return refusal
        if self.target not in votes.candidates(meeting, PLAYER):
            return Refusal("not_accused")
        return Refusal("already_rallied") if meeting.ledger.has_rallied else None

    def apply(self, meeting: Meeting) -> None:
        talk.rally(meeting, PLAYER, self.target)


@dataclass
class CallClaims(Word):
    """Asks whoever holds a role to come forward."""

    verb = "call_claims"
    role: str

    @classmethod
    def candidates(cls, meeting: Meeting) -> Iterable[Self]:
        return (cls(role.value) for role in Role)

    def check(self, meeting: Meeting) -> Refusal | None:
        ledger = meeting.ledger
        if self.role not in CITY - {Role.RESIDENT} or not ledger.is_open(Role(self.role)):
            return Refusal("no_such_role")
        if self.role == meeting.seats[PLAYER].role:
            return Refusal("own_role")
        is_own = ledger.claims.get(PLAYER) == self.role
        return SAID if is_own or self.role in ledger.called_today else None

    def apply(self, meeting: Meeting) -> None:
        talk.call_claims(meeting, PLAYER, Role(self.role))
