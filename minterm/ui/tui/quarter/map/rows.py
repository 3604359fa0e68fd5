"""Which of the map's seven rows each node stands in, and so how each street must bend."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from minterm.ui.export.chart import WIDEST

Rows = tuple[int, ...]
Ways = tuple[tuple[int, ...], ...]
"""For each node of a floor, the places on the next floor that it leads to."""

# Wider floors are packed in the middle, where no street between two of them passes a row.
_MOST_SPREAD = 4


class Bend(Enum):
    """Where a street changes its row."""

    NOWHERE = auto()
    AT_START = auto()
    AT_END = auto()
    BETWEEN_ROWS = auto()
    IN_A_LANE = auto()


class Link(NamedTuple):
    """A street between two floors. Its `lane` is counted leftwards from the second."""

    place: int
    onto: int
    start_row: int
    end_row: int
    is_only_way_out: bool
    is_only_way_in: bool
    bend: Bend
    lane: int = 0

    @property
    def slope(self) -> int:
        return (self.end_row > self.start_row) - (self.end_row < self.start_row)


@lru_cache(4)
def rows_of(floors: tuple[Ways, ...]) -> list[Rows]:
    """A narrow floor is spread out so that its streets are short and keep apart."""
    rows = [_centred(len(ways)) for ways in floors]

    def cost(floor: int, trial: Rows) -> int:
        before = links(floors[floor - 1], rows[floor - 1], trial)
        return _untidiness(before) + _untidiness(links(floors[floor], trial, rows[floor + 1]))

    for floor in range(1, len(floors) - 1):
        if 1 < len(floors[floor]) <= _MOST_SPREAD:
            trials = combinations(range(WIDEST), len(floors[floor]))
            rows[floor] = min((cost(floor, trial), trial) for trial in trials)[1]
    return rows


def links(ways: Ways, starts: Rows, ends: Rows) -> list[Link]:
    """The streets from one floor to the next, from the top down."""
    found = []
    for place, onward in enumerate(ways):
        for onto in onward:
            only_in = sum(onto in each for each in ways) == 1
            start, end = starts[place], ends[onto]
            bend = _bend(start, end, starts, ends, only_in)
            found.append(Link(place, onto, start, end, len(onward) == 1, only_in, bend))
    with_lanes = {link[:2]: link for slope in (1, -1) for link in _in_lanes(found, slope)}
    return [with_lanes.get(link[:2], link) for link in found]


def _centred(width: int) -> Rows:
    first = (WIDEST - width) // 2
    return tuple(range(first, first + width))


def _bend(start: int, end: int, starts: Rows, ends: Rows, is_only_way_in: bool) -> Bend:
    if start == end:
        return Bend.NOWHERE
    passed = range(min(start, end), max(start, end) + 1)
    start_is_clear = all(row == start or row not in starts for row in passed)
    end_is_clear = all(row == end or row not in ends for row in passed)
    if start_is_clear and (is_only_way_in or not end_is_clear):
        return Bend.AT_START
    if end_is_clear:
        return Bend.AT_END
    return Bend.BETWEEN_ROWS if len(passed) == 2 else Bend.IN_A_LANE


def _in_lanes(streets: Sequence[Link], slope: int) -> Iterator[Link]:
    """Streets that run side by side each take the lane to the left of the last."""
    sharing: list[Link] = []
    lane = 0
    for link in streets[::slope]:
        if link.bend is not Bend.IN_A_LANE or link.slope != slope:
            continue
        together = [*sharing, link]
        if sharing and slope * (link.start_row - sharing[-1].end_row) >= 0:
            lane, together = 0, [link]
        elif len({each.place for each in together}) > 1 < len({each.onto for each in together}):
            lane, together = lane + 1, [link]
        sharing = together
        yield link._replace(lane=lane)


def _untidiness(streets: Sequence[Link]) -> int:
    """Worst is a street that parts from one and joins another, which seems to link all three."""
    total = 0
    for link in streets:
        beside = [each for each in streets if each.slope == link.slope and each is not link]
        parts = any(each.place == link.place for each in beside)
        if parts and any(each.onto == link.onto for each in beside):
            total += 1000
        if link.bend is Bend.IN_A_LANE:
            total += 100
        total += (link.end_row - link.start_row) ** 2
    return total
