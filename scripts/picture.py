"""Turns rows of styled text into a PNG, drawing block characters edge to edge as terminals do."""

from collections.abc import Iterable, Iterator
from html import escape

import resvg_py
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import TerminalTheme

from minterm.ui.drawing.colours import blend, rgb

CELL_WIDTH, CELL_HEIGHT = 10, 20
FONT = 'font-family="DejaVu Sans Mono" font-size="16.6"'

_VGA = """000000 aa0000 00aa00 aa7700 0000aa aa00aa 00aaaa c0c0c0
666666 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"""
_PALETTE = [rgb(f"#{colour}") for colour in _VGA.split()]
_TERMINAL = TerminalTheme(_PALETTE[0], _PALETTE[7], _PALETTE[:8], _PALETTE[8:])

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


def png(rows: Iterable[Iterable[Segment]]) -> bytes:
    grid = [[(char, style or Style()) for text, style, _ in row for char in text] for row in rows]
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


def _colours(style: Style) -> tuple[str, str]:
    """The ink and the ground, with those of an ordinary dark terminal where none is set."""
    ink = (style.color or Color.default()).get_truecolor(_TERMINAL).hex
    ground = (style.bgcolor or Color.default()).get_truecolor(_TERMINAL, foreground=False).hex
    ink = blend(ink, ground, 0.5) if style.dim else ink
    return (ground, ink) if style.reverse else (ink, ground)


def _grounds(cells: list[tuple[int, int, str, Style]]) -> Iterator[str]:
    for x, y, _, style in cells:
        yield _block(x, y, _BLOCKS["█"], _colours(style)[1])


def _glyphs(cells: list[tuple[int, int, str, Style]]) -> Iterator[str]:
    for x, y, char, style in cells:
        colour = _colours(style)[0]
        if char in _BLOCKS:
            yield _block(x, y, _BLOCKS[char], colour)
        elif char != " ":
            weight = ' font-weight="bold"' * bool(style.bold)
            slant = ' font-style="oblique"' * bool(style.italic)
            place = f'x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT + 15.5}"'
            yield f'<text {place} fill="{colour}"{weight}{slant}>{escape(char)}</text>'
