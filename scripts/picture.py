"""Turns rows of styled text into a PNG, drawing block characters edge to edge as terminals do."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

import resvg_py
from rich.segment import Segment
from rich.style import Style

from tests.ui.proofreading import colours_of

CELL_WIDTH, CELL_HEIGHT = 10, 20
FONT = 'font-family="DejaVu Sans Mono" font-size="16.6"'

# Left, top, width and height, in halves of a cell.
_BLOCKS = {
    "▀": (0, 0, 2, 1),
    "▄": (0, 1, 2, 1),
    "▌": (0, 0, 1, 2),
    "▐": (1, 0, 1, 2),
    "▘": (0, 0, 1, 1),
    "▝": (1, 0, 1, 1),
    "▖": (0, 1, 1, 1),
    "▗": (1, 1, 1, 1),
    "█": (0, 0, 2, 2),
}
_CORNERS = {"▛": "▀▌", "▜": "▀▐", "▙": "▄▌", "▟": "▄▐"}


def png(rows: Iterable[Iterable[Segment]]) -> bytes:
    """Each segment is one cell."""
    grid = [[(text, style or Style()) for text, style, _ in row] for row in rows]
    cells = [(x, y, *cell) for y, row in enumerate(grid) for x, cell in enumerate(row)]
    size = f'width="{len(grid[0]) * CELL_WIDTH}" height="{len(grid) * CELL_HEIGHT}"'
    shapes = "".join((*_grounds(cells), *_glyphs(cells)))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {FONT}>{shapes}</svg>'
    return bytes(resvg_py.svg_to_bytes(svg_string=svg))


def _block(x: int, y: int, halves: tuple[int, int, int, int], colour: str) -> str:
    left, top, width, height = halves
    return (
        f'<rect x="{(x + left / 2) * CELL_WIDTH}" y="{(y + top / 2) * CELL_HEIGHT}" '
        f'width="{width * CELL_WIDTH / 2}" height="{height * CELL_HEIGHT / 2}" fill="{colour}"/>'
    )


def _grounds(cells: list[tuple[int, int, str, Style]]) -> Iterator[str]:
    for (y, ground), run in groupby(cells, lambda cell: (cell[1], colours_of(cell[3])[1])):
        columns = [x for x, *_ in run]
        yield _block(columns[0], y, (0, 0, 2 * len(columns), 2), ground)


def _glyphs(cells: list[tuple[int, int, str, Style]]) -> Iterator[str]:
    for x, y, char, style in cells:
        colour = colours_of(style)[0]
        if char in _BLOCKS:
            yield _block(x, y, _BLOCKS[char], colour)
        elif char in _CORNERS:
            yield from (_block(x, y, _BLOCKS[half], colour) for half in _CORNERS[char])
        elif char.strip():
            weight = ' font-weight="bold"' if style.bold else ""
            slant = ' font-style="oblique"' if style.italic else ""
            place = f'x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT + 15.5}"'
            yield f'<text {place} fill="{colour}"{weight}{slant}>{escape(char)}</text>'
