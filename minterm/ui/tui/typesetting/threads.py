"""Finds a way for each thread between the cards of a grid, and draws it in line characters."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

Cell = tuple[int, int]
Path = tuple[Cell, ...]
"""From a cell of one card to a cell of the other."""

# Level, upright, and then the corners, from the top left in reading order.
THIN, HEAVY, DASHED = "─│╭╮╰╯", "━┃┏┓┗┛", "┄┆╭╮╰╯"

_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
# What a way costs, in cells. Two threads along one line could not be told apart.
_BEND, _CROSSING, _SHARED = 4, 8, 40
# Keeping clear of other threads takes too long beyond these.
_MOST_ROWS_WITH_CARE, _MOST_STEPS = 4, 1500


class Grid(NamedTuple):
    """Cards of one size, in rows. `origin` is the corner of the first."""

    columns: int
    card: Size
    gap: Size
    origin: Offset

    @property
    def pitch(self) -> Size:
        return self.card + self.gap

    def region(self, place: int) -> Region:
        row, column = divmod(place, self.columns)
        x, y = self.origin + Offset(column * self.pitch.width, row * self.pitch.height)
        return Region(x, y, *self.card)

    def bounds(self, count: int) -> Region:
        rows = -(-count // self.columns)
        width, height = self.pitch.width * self.columns, self.pitch.height * rows
        return Region(*self.origin, width - self.gap.width, height - self.gap.height)


def route(grid: Grid, count: int, ends: Sequence[tuple[int, int]]) -> list[Path]:
    """A path for each pair of places. The shortest choose their way first."""
    room = grid.bounds(count).grow((0, 1, 0, 1))
    (left, top), (across, down), (width, height) = grid.origin, grid.pitch, grid.card
    free = {
        (x, y)
        for y in room.line_range
        for x in room.column_range
        if (x - left) % across >= width or (y - top) % down >= height
    }
    regions = [(grid.region(one), grid.region(other)) for one, other in ends]
    used: set[tuple[Cell, bool]] = set()
    paths = {}
    for start, end in sorted(regions, key=lambda two: two[0].offset.get_distance_to(two[1].offset)):
        is_long = abs(start.y - end.y) > _MOST_ROWS_WITH_CARE * down
        path = () if is_long else _cheapest(start, end, free, used)
        path = paths[start, end] = path or _cheapest(start, end, free, None)
        for before, cell, after in zip(path, path[1:], path[2:], strict=False):
            used |= {(cell, cell[1] == before[1]), (cell, cell[1] == after[1])}
    return [paths[two] for two in regions]


def strokes(path: Path, pen: str) -> Iterator[tuple[Cell, str]]:
    for before, (x, y), after in zip(path, path[1:], path[2:], strict=False):
        right, down = before[0] + after[0] - 2 * x, before[1] + after[1] - 2 * y
        corner = 2 + (right < 0) + 2 * (down < 0)
        yield (x, y), pen[corner if right else before[0] == x]


def _cheapest(
    start: Region, end: Region, free: set[Cell], used: set[tuple[Cell, bool]] | None
) -> Path:
    """An A* search. `used` holds the cells of other threads, and whether they are level there.

    It gives up in a crowd. With no `used` it heads straight for the end, and always arrives.
    """
    haste, patience = (4, inf) if used is None else (1, _MOST_STEPS)
    used = used or set()
    left, top, right, bottom = end.x, end.y, end.right - 1, end.bottom - 1
    arrivals = {(cell, (-x, -y)): cost for cell, (x, y), cost in _ports(end)}

    def left_to_go(x: int, y: int) -> int:
        return haste * (max(left - x, 0, x - right) + 2 * max(top - y, 0, y - bottom))

    queue: list[tuple[int, int, Cell, Path]] = [
        (cost + left_to_go(*cell), cost, step, (cell,)) for cell, step, cost in _ports(start)
    ]
    heapify(queue)
    seen: set[tuple[Cell, Cell]] = set()
    while queue and len(seen) < patience:
        _, cost, step, path = heappop(queue)
        if (path[-1], step) in arrivals:
            return path
        cell, is_level = (path[-1][0] + step[0], path[-1][1] + step[1]), step[1] == 0
        if (cell, step) in arrivals:
            cost += arrivals[cell, step]
            heappush(queue, (cost, cost, step, (*path, cell)))
        elif cell in free and (cell, step) not in seen:
            seen.add((cell, step))
            cost += (1 if is_level else 2) + _SHARED * ((cell, is_level) in used)
            # Along the side of a card, it would seem to belong to it.
            cost += not is_level and not {(cell[0] - 1, cell[1]), (cell[0] + 1, cell[1])} <= free
            is_crossing = (cell, not is_level) in used
            for onward in _STEPS:
                if onward != (-step[0], -step[1]):
                    turning = _SHARED if is_crossing else _BEND
                    total = cost + (_CROSSING * is_crossing if onward == step else turning)
                    heappush(queue, (total + left_to_go(*cell), total, onward, (*path, cell)))
    return ()


def _ports(card: Region) -> Iterator[tuple[Cell, Cell, int]]:
    """Where a thread can leave a card, in which direction, and how far that is from the middle."""
    middle_x, middle_y = card.x + card.width // 2, card.y + (card.height - 2) // 2
    for x in range(card.x + 2, card.right - 1, 2):
        yield (x, card.y), (0, -1), abs(x - middle_x) // 2
        yield (x, card.bottom - 1), (0, 1), abs(x - middle_x) // 2
    for y in range(card.y + 1, card.bottom - 1):
        yield (card.x, y), (-1, 0), 4 * abs(y - middle_y)
        yield (card.right - 1, y), (1, 0), 4 * abs(y - middle_y)
