"""Curved lines of Braille dots: the threads on the board, and the roads on the map."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from textual.content import Content
from textual.widget import Widget

from minterm.ui.shared.braille import BLANK, Point, dots

# The character and the style of each cell that has any.
Cells = dict[Point, tuple[str, str]]


class Curve(NamedTuple):
    start: Point
    end: Point
    bend: tuple[float, float]
    style: str


def cells_of(curves: Iterable[Curve]) -> Cells:
    """Where two cross, both show, in the style of the later."""
    bits: dict[Point, int] = {}
    cells: Cells = {}
    for curve in curves:
        for point, dot in dots(curve.start, curve.end, curve.bend):
            bits[point] = bits.get(point, 0) | dot
            cells[point] = chr(BLANK + bits[point]), curve.style
    return cells


def row_of(cells: Cells, y: int, width: int) -> Content:
    row = [cells.get((0, y), (" ", ""))]
    for x in range(1, width):
        # A space keeps the style before it, since each change of style costs some forty bytes.
        row.append(cells.get((x, y), (" ", row[-1][1])))
    runs = groupby(row, key=lambda cell: cell[1])
    return Content.assemble(*(("".join(char for char, _ in run), style) for style, run in runs))


class Thread(NamedTuple):
    first: Widget
    second: Widget
    style: str


class Threads(Widget):
    """It lies between two rows of cards, with a pin at the near edge of each."""

    def __init__(self) -> None:
        super().__init__()
        self._cards: list[Widget] = []
        self._threads: list[Thread] = []

    def show(self, cards: Iterable[Widget], threads: list[Thread]) -> None:
        if (cards := list(cards), threads) != (self._cards, self._threads):
            self._cards, self._threads = cards, threads
            self.refresh()

    def render(self) -> Content:
        width, height = self.size
        cells = cells_of(map(self._curve, self._threads))
        cells |= {self._pin(card): ("●", "$brass") for card in self._cards}
        return Content("\n").join(row_of(cells, y, width) for y in range(height))

    def _pin(self, card: Widget) -> Point:
        region, own = card.region, self.content_region
        is_above = region.y < own.y
        # Off centre, so that no thread runs straight down.
        x = region.x - own.x + region.width * (2 if is_above else 3) // 5
        return x, 0 if is_above else own.height - 1

    def _curve(self, thread: Thread) -> Curve:
        start, end = self._pin(thread.first), self._pin(thread.second)
        width, height = self.size
        sag = (height - 1) * min(0.8, 0.15 + abs(start[0] - end[0]) / max(1, width))
        if start[1] != end[1]:
            sag /= 4
        elif start[1]:  # both pins are in the lower row, and the thread has to go over it
            sag = -sag
        return Curve(start, end, (0, sag), f"bold {thread.style}")
