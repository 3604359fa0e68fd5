"""Staking reputation on a link. It is spent when the dice are thrown."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.hand import require_reputation
from minterm.rules.desk.link import Link
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.table import Stage, Stake
from minterm.rules.dice import ALL_ROLLS, Dice, Needs, Outcome


class _StakeCommand(DeskCommand):
    stages = (Stage.PREPARED,)

    @classmethod
    def gate(cls, desk: Desk) -> Refusal | None:
        if refusal := super().gate(desk):
            return refusal
        return None if desk.attempt.takes_a_stake else Refusal("stake_on_link")


@dataclass
class PlaceStake(_StakeCommand):
    """One card stands in for `number` in `pair`."""

    verb = "stake"
    pair: Dice
    number: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return (cls(pair, number) for pair in desk.tuning.rolls.link for number in pair)

    def check(self, desk: Desk) -> Refusal | None:
        if desk.attempt.stake:
            return Refusal("already_staked")
        if self.pair not in desk.tuning.rolls.link or self.number not in self.pair:
            return Refusal("unknown_move")
        return require_reputation(desk, 1)

    def apply(self, desk: Desk) -> None:
        desk.attempt.stake = Stake(self.pair, self.number)


@dataclass
class GuardStake(_StakeCommand):
    """A second card turns the negative result into a plain failure."""

    verb = "guard"

    def check(self, desk: Desk) -> Refusal | None:
        if desk.attempt.stake is None:
            return Refusal("no_stake")
        if desk.attempt.stake.guarded:
            return Refusal("already_staked")
        return require_reputation(desk, 2)

    def apply(self, desk: Desk) -> None:
        assert desk.attempt.stake is not None
        desk.attempt.stake.guarded = True


@dataclass
class LiftStake(_StakeCommand):
    verb = "unstake"

    def check(self, desk: Desk) -> Refusal | None:
        return None if desk.attempt.stake else Refusal("no_stake")

    def apply(self, desk: Desk) -> None:
        desk.attempt.stake = None


def suggested_stake(desk: Desk) -> Stake:
    """The number whose covering lets the most rolls through."""
    return Stake(*_widest_cover(Link.needs(desk, desk.attempt)))


@cache
def _widest_cover(needs: Needs) -> tuple[Dice, int]:
    def successes(cover: tuple[Dice, int]) -> int:
        staked = replace(needs, face=Stake(*cover).face_needed)
        return sum(staked.judge(dice) is Outcome.SUCCESS for dice in ALL_ROLLS)

    return max(((pair, number) for pair in needs.pairs for number in pair), key=successes)
