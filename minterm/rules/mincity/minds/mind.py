"""What the table asks of an opponent, and the one that answers at random."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from minterm.rules.chance import Chance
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
from minterm.rules.mincity.outlook import Outlook
from minterm.rules.mincity.roles import Act, Role

T = TypeVar("T")

Deed = tuple[Act, int]
Ballot = tuple[int | None, Reason]


class Mind(ABC):
    """An opponent's decisions. It holds no state, so loading a save does not change it."""

    def __init__(self, outlook: Outlook, chance: Chance) -> None:
        self.outlook = outlook
        self.ledger = outlook.ledger
        self.me = outlook.seat
        self._chance = chance
        self._stream = f"seat-{self.me}"

    @abstractmethod
    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        """One of the deeds, or None to stay in bed. The gang has to choose."""

    @abstractmethod
    def vote(self, among: Sequence[int]) -> Ballot:
        """Asked only of somebody with a coin."""

    @abstractmethod
    def remark(self, asked: bool = False) -> Statement | None:
        """An opinion that nothing forces. If `asked`, there must be one."""

    def opening(self) -> Sequence[Statement]:
        """A bluff to begin the morning with."""
        return ()

    def pressing(self) -> Sequence[Statement]:
        """What cannot wait: a finding, or an answer to one."""
        return ()

    def opinion(self, subject: int) -> Statement | None:
        """For or against somebody whom the player has brought up."""
        return None

    def retort(self, accusation: Accused) -> Sequence[Statement]:
        return (Denied(self.me, accusation.ground, accusation.other),)

    def checks(self, said: Accused | Defended) -> bool:
        """Whether they look up a reason in the ledger, and so catch it if it is a bluff."""
        return False

    def lead_of(self, target: int) -> float:
        """How far they lean to voting against `target` sooner than anybody else. It is below
        zero unless that is their first choice."""
        return 0.0

    def reaction(self, said: Accused | Defended, lead_before: float) -> Reacted | None:
        return None

    def answer_rally(self, caller: int, target: int) -> Pledged | Declined:
        return Declined(self.me, target, Demur.ONESELF if target == self.me else Demur.DISTRUSTS)

    def answer_confession(self, confession: Accused) -> Statement | None:
        return None

    def answer_call(self, caller: int, role: Role) -> Sequence[Statement]:
        return ()

    def own_up(self) -> Sequence[Statement]:
        """A claim, from somebody who has made none and is not let off."""
        return (Claimed(self.me, self.outlook.role),)

    def is_lying(self, said: Statement) -> bool:
        """By their own role and their own gang, and no other secret."""
        role, gang = self.outlook.role, self.outlook.gang
        match said:
            case Claimed(role=claimed):
                return claimed is not role
            case Reported(target=target, finding=finding):
                return (target, finding) not in self.outlook.findings
            case Accused(target=target):
                return bool(gang) and target not in gang
            case Defended(target=target):
                return target in gang
        return bool(gang)

    def last_word(self) -> Sequence[Statement]:
        return (Denied(self.me),)

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.ledger.free if seat != self.me]

    @property
    def choices(self) -> list[int]:
        """Whom the next vote can be against."""
        return [seat for seat in self.ledger.accused if seat != self.me] or self.others

    def pick(self, things: Sequence[T]) -> T:
        return things[0] if len(things) == 1 else self._chance.pick(self._stream, things)

    def maybe(self, percent: int) -> bool:
        return self._chance.below(self._stream, 100) < percent


class RandomMind(Mind):
    """An opponent that chooses at random, and never lies."""

    def night(self, deeds: Sequence[Deed]) -> Deed | None:
        return self.pick(deeds if self.outlook.gang else [*deeds, None])

    def vote(self, among: Sequence[int]) -> Ballot:
        target = self.pick([*among, None])
        return target, Reason(Ground.DOUBT if target is None else Ground.HUNCH)

    def remark(self, asked: bool = False) -> Statement | None:
        target = self.pick(self.others)
        if asked or self.maybe(50):
            return Accused(self.me, target, Ground.HUNCH)
        return Defended(self.me, target, Ground.FAITH)
