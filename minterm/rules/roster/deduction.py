"""Solving a roster as a person would, one sure step at a time. It grades puzzles and gives hints.

Every step follows from the clues, so a roster that these steps complete has exactly one solution.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, permutations
from typing import NamedTuple

from minterm.rules.roster.puzzle import CATEGORIES, HOURS, Clue, Relation


class Step(NamedTuple):
    """`a` and `b` are in one row, or are not. `because` is a clue's place, or other names."""

    method: str
    a: int
    b: int
    same: bool
    because: tuple[int, ...] = ()


class Grid:
    """For each name, as bits: whom it is known to go with, and whom it still might."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.names = range(len(CATEGORIES) * size)
        self.groups = [((1 << size) - 1) << (size * category) for category in CATEGORIES]
        everybody = (1 << len(self.names)) - 1
        self.sure = [1 << name for name in self.names]
        self.may = [everybody & ~self.groups[name // size] | 1 << name for name in self.names]

    def mark(self, a: int, b: int, same: bool) -> None:
        for one, other in ((a, b), (b, a)):
            if same:
                self.sure[one] |= 1 << other
            else:
                self.may[one] &= ~(1 << other)

    def open_to(self, name: int) -> int:
        return self.may[name] & ~self.sure[name]

    @property
    def is_complete(self) -> bool:
        return all(sure.bit_count() == len(CATEGORIES) for sure in self.sure)


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def _plain(grid: Grid, clues: Sequence[Clue]) -> Iterator[Step]:
    for place, clue in enumerate(clues):
        if clue.relation is not Relation.BEFORE and grid.open_to(clue.a) >> clue.b & 1:
            yield Step("stated", clue.a, clue.b, clue.relation is Relation.SAME, (place,))
    for a in grid.names:
        for group in grid.groups:
            if not (undecided := grid.open_to(a) & group):
                continue
            if taken := grid.sure[a] & group:
                yield from (Step("taken", a, b, False, (*_bits(taken),)) for b in _bits(undecided))
            elif undecided.bit_count() == 1:
                yield Step("last_left", a, undecided.bit_length() - 1, True)
        for via in _bits(grid.sure[a]):
            joined = grid.sure[via] & grid.open_to(a)
            yield from (Step("joined", a, b, True, (via,)) for b in _bits(joined))


def _carried(grid: Grid, _: Sequence[Clue]) -> Iterator[Step]:
    for a in grid.names:
        for via in _bits(grid.sure[a]):
            barred = grid.open_to(a) & ~grid.may[via]
            yield from (Step("carried", a, b, False, (via,)) for b in _bits(barred))


def _orders(clues: Sequence[Clue]) -> list[tuple[int, Clue]]:
    return [(place, clue) for place, clue in enumerate(clues) if clue.relation is Relation.BEFORE]


def _ordered(grid: Grid, clues: Sequence[Clue]) -> Iterator[Step]:
    """What a clue of order says by itself."""
    first, last = HOURS * grid.size, len(grid.names) - 1
    for place, clue in _orders(clues):
        for method, a, b in (
            ("apart", clue.a, clue.b),
            ("not_first", clue.b, first),
            ("not_last", clue.a, last),
        ):
            if grid.open_to(a) >> b & 1:
                yield Step(method, a, b, False, (place,))


def _bounded(grid: Grid, clues: Sequence[Clue]) -> Iterator[Step]:
    """What it says once some hours have been ruled out."""
    hours = grid.groups[HOURS]
    for place, clue in _orders(clues):
        early, late = grid.may[clue.a] & hours, grid.may[clue.b] & hours
        too_early = grid.open_to(clue.b) & hours & ((early & -early) * 2 - 1)
        too_late = grid.open_to(clue.a) & hours & -(1 << late.bit_length() >> 1)
        yield from (Step("too_early", clue.b, b, False, (place,)) for b in _bits(too_early))
        yield from (Step("too_late", clue.a, b, False, (place,)) for b in _bits(too_late))


def _counted(grid: Grid, clues: Sequence[Clue]) -> Iterator[Step]:
    """Two clues of order that meet at one person or place."""
    hours = list(_bits(grid.groups[HOURS]))
    for (one, first), (other, second) in permutations(_orders(clues), 2):
        steps = []
        if grid.sure[first.b] >> second.a & 1:
            steps.append(Step("chained", first.a, second.b, False, (one, other)))
        if grid.sure[first.b] >> second.b & 1 and not grid.may[first.a] >> second.a & 1:
            steps.append(Step("two_before", first.b, hours[1], False, (one, other)))
        if grid.sure[first.a] >> second.a & 1 and not grid.may[first.b] >> second.b & 1:
            steps.append(Step("two_after", first.a, hours[-2], False, (one, other)))
        yield from (step for step in steps if grid.open_to(step.a) >> step.b & 1)


def _unshared(grid: Grid, _: Sequence[Clue]) -> Iterator[Step]:
    for a in grid.names:
        for b in _bits(grid.open_to(a) >> a << a):
            third = sum(CATEGORIES) - a // grid.size - b // grid.size
            if not grid.may[a] & grid.may[b] & grid.groups[third]:
                yield Step("unshared", a, b, False, (third * grid.size,))


def _paired(grid: Grid, _: Sequence[Clue]) -> Iterator[Step]:
    for own in grid.groups:
        for first, second in combinations(_bits(own), 2):
            for group in grid.groups:
                both = (grid.may[first] | grid.may[second]) & group
                if group != own and both.bit_count() == 2:
                    for a in _bits(own & ~(1 << first | 1 << second)):
                        barred = _bits(grid.open_to(a) & both)
                        yield from (Step("paired", a, b, False, (first, second)) for b in barred)


def _combined(grid: Grid, clues: Sequence[Clue]) -> Iterator[Step]:
    """Each of these holds several open possibilities in mind at once."""
    return chain(_counted(grid, clues), _unshared(grid, clues), _paired(grid, clues))


# A roster's level is the first of these, counting from 1, with which it can be completed.
METHODS: tuple[Callable[[Grid, Sequence[Clue]], Iterable[Step]], ...] = (
    _plain,
    _carried,
    _ordered,
    _bounded,
    _combined,
)


def next_step(grid: Grid, clues: Sequence[Clue]) -> Step | None:
    """The easiest deduction that can be made now."""
    return next((step for method in METHODS for step in method(grid, clues)), None)


def deduce(grid: Grid, clues: Sequence[Clue], up_to: int = len(METHODS)) -> int | None:
    """Fills in what it can. If that is everything, returns the hardest level that it had to use."""
    hardest = level = 1
    while level <= up_to and not grid.is_complete:
        steps = list(METHODS[level - 1](grid, clues))
        for step in steps:
            grid.mark(step.a, step.b, step.same)
        hardest, level = (max(hardest, level), 1) if steps else (hardest, level + 1)
    return hardest if grid.is_complete else None
