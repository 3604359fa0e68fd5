"""An act's map as points and dotted streets, for the screen and for `minterm map` alike."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from minterm.gameplay.words import Words
from minterm.ui.shared.braille import BLANK, Point, dots

SIGNS = {
    "start": "●",
    "case": "■",
    "elite": "★",
    "unknown": "?",
    "shop": "$",
    "camp": "⌂",
    "chest": "◆",
    "boss": "▲",
}
KEYED = ("case", "elite", "unknown", "shop", "camp", "chest", "boss")
WIDEST = 7

Spot = tuple[int, int]
"""A floor, and a place on it."""


class Charted(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def next(self) -> Sequence[int]: ...


Floors = Sequence[Sequence[Charted]]


class Chart(NamedTuple):
    """`across` and `down` are the cells from one node to the next. The others are margins."""

    across: int
    down: int
    left: int = 0
    top: int = 0

    def point(self, floors: Floors, spot: Spot) -> Point:
        floor, place = spot
        return (
            self.left + floor * self.across,
            self.top + (WIDEST - len(floors[floor]) + 2 * place) * self.down // 2,
        )

    def streets(self, floors: Floors) -> Iterator[tuple[Spot, Spot, Mapping[Point, int]]]:
        """Each edge, with its dots cell by cell."""
        for floor, nodes in enumerate(floors):
            for place, node in enumerate(nodes):
                for onto in node.next:
                    here, there = (floor, place), (floor + 1, onto)
                    yield here, there, _street(self.point(floors, here), self.point(floors, there))


@lru_cache(maxsize=1024)
def _street(start: Point, end: Point) -> Mapping[Point, int]:
    cells: dict[Point, int] = {}
    for cell, dot in dots(start, end):
        if cell[0] not in (start[0], end[0]):
            cells[cell] = cells.get(cell, 0) | dot
    return cells


def chart_text(floors: Floors, seed: int, words: Words) -> str:
    chart, grid = Chart(across=5, down=2), dict[Point, int]()
    for _, _, cells in chart.streets(floors):
        for cell, dot in cells.items():
            grid[cell] = grid.get(cell, BLANK) | dot
    for floor, nodes in enumerate(floors):
        for place, node in enumerate(nodes):
            grid[chart.point(floors, (floor, place))] = ord(SIGNS[node.kind])
    width, height = (1 + max(axis) for axis in zip(*grid, strict=True))
    rows = (
        "".join(chr(grid.get((x, y), 32)) for x in range(width)).rstrip() for y in range(height)
    )
    key = "  ".join(f"{SIGNS[kind]} {words(f'route.sign.{kind}')}" for kind in KEYED)
    return "\n".join((words("route.printed", seed=seed), *rows, key, ""))


def stroke_of(start: Point, end: Point, cell: Point, dot: int) -> str:
    """A street in ASCII. A sloping one keeps off the rows of its nodes, where level ones run."""
    drop, (x, y) = end[1] - start[1], cell
    if not drop:
        return "-"
    is_between = (
        abs(2 * x - start[0] - end[0]) < 3 if abs(drop) == 1 else y not in (start[1], end[1])
    )
    return "/\\"[drop > 0] if is_between and dot.bit_count() > 1 else " "
