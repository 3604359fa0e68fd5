"""Two six-sided dice, and what an action needs them to show."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product

Dice = tuple[int, int]

FACES = range(1, 7)
ALL_ROLLS: tuple[Dice, ...] = tuple(product(FACES, FACES))


class Outcome(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    NEGATIVE = "negative"


BEST_FIRST = tuple(Outcome)


def unordered(dice: Dice) -> Dice:
    return dice if dice[0] <= dice[1] else (dice[1], dice[0])


def with_face(dice: Dice, die: int, face: int) -> Dice:
    return (face, dice[1]) if die == 0 else (dice[0], face)


@dataclass(frozen=True, slots=True)
class Needs:
    """A roll succeeds on one of `pairs`, on a total of `threshold`, or on showing `face`."""

    pairs: tuple[Dice, ...] = ()
    threshold: int | None = None
    face: int | None = None
    negative: Dice | None = None
    guarded: bool = False

    def judge(self, dice: Dice) -> Outcome:
        pair = unordered(dice)
        if pair == self.negative:
            return Outcome.FAILURE if self.guarded else Outcome.NEGATIVE
        reached = self.threshold is not None and sum(dice) >= self.threshold
        if reached or pair in self.pairs or self.face in dice:
            return Outcome.SUCCESS
        return Outcome.FAILURE

    def rank(self, dice: Dice) -> int:
        """Lower is better."""
        return BEST_FIRST.index(self.judge(dice))
