"""An act's map as text with dotted streets, for `minterm map`. The screen uses the same signs."""

from collections.abc import Iterator, Sequence
from typing import Protocol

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
_COLUMNS_TO_A_FLOOR = 5

Spot = tuple[int, int]
"""A floor, and a place on it."""


class Charted(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def next(self) -> Sequence[int]: ...


Floors = Sequence[Sequence[Charted]]


def _point(floors: Floors, floor: int, place: int) -> Point:
    return floor * _COLUMNS_TO_A_FLOOR, WIDEST - len(floors[floor]) + 2 * place


def _street_dots(floors: Floors) -> Iterator[tuple[Point, int]]:
    """They keep out of the columns that nodes stand in."""
    for floor, nodes in enumerate(floors):
        for place, node in enumerate(nodes):
            for onto in node.next:
                line = dots(_point(floors, floor, place), _point(floors, floor + 1, onto))
                yield from ((cell, dot) for cell, dot in line if cell[0] % _COLUMNS_TO_A_FLOOR)


def chart_text(floors: Floors, seed: int, words: Words) -> str:
    grid: dict[Point, int] = {}
    for cell, dot in _street_dots(floors):
        grid[cell] = grid.get(cell, BLANK) | dot
    for floor, nodes in enumerate(floors):
        for place, node in enumerate(nodes):
            grid[_point(floors, floor, place)] = ord(SIGNS[node.kind])
    width, height = (1 + max(axis) for axis in zip(*grid, strict=True))
    rows = (
        "".join(chr(grid.get((x, y), 32)) for x in range(width)).rstrip() for y in range(height)
    )
    key = "  ".join(f"{SIGNS[kind]} {words(f'route.sign.{kind}')}" for kind in KEYED)
    return "\n".join((words("route.printed", seed=seed), *rows, key, ""))
