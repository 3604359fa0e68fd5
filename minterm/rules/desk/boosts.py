"""Boost cards: laying them before a roll, and the best roll that they allow."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from minterm.rules.cards import Action, Boost, BoostEffect, Wear
from minterm.rules.commands import Refusal
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.stitch import piece_at_stake
from minterm.rules.desk.table import Attempt, Stage
from minterm.rules.dice import FACES, Dice, Needs, with_face


@dataclass
class _BoostCommand(DeskCommand):
    """`index` is the card's place in the officer's hand."""

    stages = (Stage.PREPARED,)
    index: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return map(cls, range(len(desk.officer.boosts)))


class LayBoost(_BoostCommand):
    verb = "boost"

    def check(self, desk: Desk) -> Refusal | None:
        attempt = desk.attempt
        if attempt.action is Action.CONFESS:
            return Refusal("bare_hands")
        if not 0 <= self.index < len(desk.officer.boosts) or self.index in attempt.boosts:
            return Refusal("no_card")
        held = desk.officer.boosts[self.index]
        if not _suits(desk, desk.scenario.boosts[held.card], attempt):
            return Refusal("boost_unsuited", {"card": held.card})
        if held.resting:
            return Refusal("boost_resting", {"card": held.card})
        if len(attempt.boosts) >= desk.tuning.table.boosts_per_roll:
            return Refusal("boosts_full", {"count": desk.tuning.table.boosts_per_roll})
        return None

    def apply(self, desk: Desk) -> None:
        desk.attempt.boosts.append(self.index)


class LiftBoost(_BoostCommand):
    verb = "unboost"

    def check(self, desk: Desk) -> Refusal | None:
        return None if self.index in desk.attempt.boosts else Refusal("no_card")

    def apply(self, desk: Desk) -> None:
        desk.attempt.boosts.remove(self.index)


def _suits(desk: Desk, boost: Boost, attempt: Attempt) -> bool:
    if attempt.action not in boost.actions:
        return False
    return boost.effect is not BoostEffect.PATTERN or bool(pairs_added(desk, boost, attempt))


def laid_boosts(desk: Desk, attempt: Attempt) -> list[Boost]:
    return [desk.scenario.boosts[desk.officer.boosts[index].card] for index in attempt.boosts]


def pairs_added(desk: Desk, boost: Boost, attempt: Attempt) -> tuple[Dice, ...]:
    if boost.effect is not BoostEffect.PATTERN or boost.pairs:
        return boost.pairs
    piece = piece_at_stake(desk, attempt)
    return (desk.scenario.material(piece.material).pair,) if piece and piece.falsified else ()


def _shifted(dice: Dice) -> Iterator[Dice]:
    for die, face in enumerate(dice):
        yield from (with_face(dice, die, near) for near in (face - 1, face + 1) if near in FACES)


def _flipped(dice: Dice) -> Iterator[Dice]:
    return (with_face(dice, die, 7 - face) for die, face in enumerate(dice))


def _copied(dice: Dice) -> Iterator[Dice]:
    return ((face, face) for face in dice)


_ALTERATIONS: dict[BoostEffect, Callable[[Dice], Iterator[Dice]]] = {
    BoostEffect.SHIFT: _shifted,
    BoostEffect.FLIP: _flipped,
    BoostEffect.COPY: _copied,
}


def best_roll(throw: Callable[[], Dice], effects: list[BoostEffect], needs: Needs) -> Dice:
    """The best outcome that the effects allow; among equals, the least changed roll.

    The lucky pair earns no preference here, or boosts could be used to farm reputation.
    """
    first = throw()
    changes = {first: 0}
    for effect in effects:
        if effect is BoostEffect.TWICE:
            changes.setdefault(throw(), 1)
        elif effect is BoostEffect.MIX:
            for mixed in combinations(first + throw(), 2):
                changes.setdefault(mixed, 1)
    for effect, alter in _ALTERATIONS.items():
        for _ in range(effects.count(effect)):
            for dice, made in list(changes.items()):
                for altered in alter(dice):
                    changes[altered] = min(made + 1, changes.get(altered, made + 1))
    return min(changes, key=lambda dice: (needs.rank(dice), changes[dice]))


def wear_boosts(desk: Desk, attempt: Attempt) -> None:
    """After an action, the boosts that sat it out wake, and those used rest or are spent."""
    kept = []
    for index, held in enumerate(desk.officer.boosts):
        wear = desk.scenario.boosts[held.card].wear if index in attempt.boosts else None
        held.resting = wear is Wear.RESTING
        if wear is Wear.SINGLE:
            desk.table.discard.append(held.card)
        else:
            kept.append(held)
    desk.officer.boosts = kept
