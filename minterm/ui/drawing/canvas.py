"""A grid of cells to paint a whole frame on. Text is only ever text: nothing here reads markup."""

import io
import textwrap
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len
from rich.color import Color
from rich.console import Console, RenderableType
from textual.geometry import Offset, Region

from minterm.ui.drawing.colours import INK, Pen, shadowed

Cell = tuple[str, Pen, str | None]
"""A character, its pen, and its ground. With no ground, what lies beneath shows through."""

Rows = Sequence[Sequence[Cell]]
Align = Literal["left", "centre", "right"]

NO_PEN = Pen(INK)
# On a card this narrow, a long word is cut short rather than broken across lines.
CARD_MEASURE = 12

_CONSOLE = Console(
    file=io.StringIO(), color_system="truecolor", markup=False, emoji=False, highlight=False
)


class Canvas:
    def __init__(self, backdrop: Rows) -> None:
        self._backdrop = backdrop
        self.rows = [list(row) for row in backdrop]
        self.region = Region(0, 0, len(backdrop[0]) if backdrop else 0, len(backdrop))
        self._hotspots: list[tuple[Region, object]] = []

    def paste(self, x: int, y: int, rows: Rows) -> None:
        for row_y, cells in enumerate(rows, y):
            if 0 <= row_y < self.region.height and x < self.region.width:
                left, row = max(x, 0), self.rows[row_y]
                shown = [
                    cell if cell[2] else (cell[0], cell[1], beneath[2])
                    for cell, beneath in zip(cells[left - x :], row[left:], strict=False)
                ]
                row[left : left + len(shown)] = shown

    def wipe(self, area: Region) -> None:
        """Clear an area back to the backdrop."""
        self.paste(
            area.x,
            area.y,
            [row[area.x : area.right] for row in self._backdrop[area.y : area.bottom]],
        )

    def shade(self, area: Region) -> None:
        """Put an area in shadow, for a sheet to lie over it."""
        for row in self.rows[area.y : area.bottom]:
            row[area.x : area.right] = map(_in_shadow, row[area.x : area.right])

    def fill(self, area: Region, ground: str | None, char: str = " ", pen: Pen = NO_PEN) -> None:
        self.paste(area.x, area.y, [[(char, pen, ground)] * area.width] * area.height)

    def write(self, x: int, y: int, text: str, pen: Pen, ground: str | None = None) -> int:
        """Returns the column after the text."""
        text = _one_cell_each(text)
        self.paste(x, y, [[(char, pen, ground) for char in text]])
        return x + len(text)

    def line(self, area: Region, row: int, text: str, pen: Pen, align: Align = "left") -> None:
        """One row of an area, cut with an ellipsis if need be. Negative rows count from the end."""
        if -area.height <= row < area.height:
            text = shortened(text, area.width)
            slack = area.width - len(text)
            indent = {"left": 0, "centre": slack // 2, "right": slack}[align]
            self.write(area.x + indent, area.y + row % area.height, text, pen)

    def paragraph(self, area: Region, text: str, pen: Pen, align: Align = "left") -> Region:
        """Returns what is left of the area below the text."""
        lines = wrapped(text, area.width)
        if 0 < area.height < len(lines):
            lines = (*lines[: area.height - 1], " ".join(lines[area.height - 1 :]))
        for row, line in enumerate(lines):
            self.line(area, row, line, pen, align)
        return below(area, len(lines))

    def hotspot(self, area: Region, meaning: object) -> None:
        """What a click here means. Later ones lie on top."""
        self._hotspots.append((area, meaning))

    def meaning_at(self, point: Offset) -> object:
        return next(
            (what for area, what in reversed(self._hotspots) if area.contains(*point)), None
        )


def below(area: Region, rows: int) -> Region:
    rows = min(rows, area.height)
    return Region(area.x, area.y + rows, area.width, area.height - rows)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(0, width - 1)].rstrip() + "…"


@lru_cache(512)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    return tuple(textwrap.wrap(text, max(1, width), break_long_words=width > CARD_MEASURE))


def typeset(renderable: RenderableType, width: int) -> list[list[Cell]]:
    """Let Rich lay something out, and take the result as cells."""
    rows = []
    for segments in _CONSOLE.render_lines(
        renderable, _CONSOLE.options.update_width(width), pad=False
    ):
        row: list[Cell] = []
        for text, style, _ in segments:
            pen, ground = NO_PEN, None
            if style:
                pen = Pen(_hex(style.color) or INK, bool(style.bold), bool(style.italic))
                ground = _hex(style.bgcolor)
            row += [(char, pen, ground) for char in _one_cell_each(text)]
        rows.append(row)
    return rows


@lru_cache(4096)
def _in_shadow(cell: Cell) -> Cell:
    char, pen, ground = cell
    return char, pen._replace(colour=shadowed(pen.colour)), ground and shadowed(ground)


def _hex(colour: Color | None) -> str | None:
    return colour.get_truecolor().hex if colour else None


@lru_cache(2048)
def _one_cell_each(text: str) -> str:
    """A control, wide or combining character would break the grid, or drive the terminal."""
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    return "".join(char if char.isprintable() and cell_len(char) == 1 else "?" for char in text)
