"""A practised player's feel for the risks. Each is the suspicion to be expected, roughly."""

from collections.abc import Sequence
from functools import cache
from heapq import nlargest

from minterm.gameplay.desk.views import DiceCard

MOST_RESISTANCE, FORGERY_BASE, REVIEW = 6, 6, 9
# How much more often a roll comes off with such a boost, as a number of extra throws.
_THROWS = {"mix": 3.0, "shift": 3.0, "flip": 1.7, "twice": 1.0, "pattern": 0.6, "copy": 0.3}
_LASTS = {"permanent": 1.0, "resting": 0.5, "single": 0.1}
# The shares of the frail, the ailing and the sound, under each age, and the pressure that kills.
_HEALTH = ((40, (0.05, 0.3, 0.65)), (60, (0.25, 0.3, 0.45)), (200, (0.55, 0.35, 0.1)))
_FATAL = (3, 7, 12)


def strength(boost: DiceCard) -> float:
    return _THROWS.get(boost.effect, 0) * _LASTS.get(boost.wear, 0)


def throws(boosts: Sequence[DiceCard], action: str, allowed: int = 3) -> float:
    """How many bare throws one roll is worth, with the best boosts for it."""
    best = nlargest(allowed, (strength(boost) for boost in boosts if action in boost.actions))
    total = 1.0
    for each in best:
        total *= 1 + 0.75 * each
    return total


@cache
def reaches(total: int) -> float:
    """The chance that two dice make this much or more."""
    return sum(a + b >= total for a in range(1, 7) for b in range(1, 7)) / 36


@cache
def hardening(pairs: int, resistance: int, tries: float) -> float:
    """Rolling for one of so many pairs, or with none for a false paper, until it comes off.
    Every second failure hardens them, and at the limit adds suspicion."""
    still_failing = 1.0
    for level in range(resistance, MOST_RESISTANCE + 1):
        chance = pairs / 18 if pairs else reaches(FORGERY_BASE + level)
        fails_twice = (1 - chance) ** (2 * tries)
        still_failing *= fails_twice
    return float(still_failing / (1 - fails_twice))


def backfires(tries: float) -> float:
    """Searching or linking until it comes off. A boost nearly always steers clear of one."""
    return 0.25 / tries**3


def death(age: int, pressure: int, pairs: int) -> float:
    """The chance that somebody who is pressed until they sign will have been killed by it."""
    shares, holds_out = next(each for limit, each in _HEALTH if age < limit), 1 - pairs / 18
    return sum(
        s * holds_out ** max(0, f - 1 - pressure) for s, f in zip(shares, _FATAL, strict=True)
    )
