"""The things in the office: the lit leather, a card, a stamp, a photograph."""

from functools import lru_cache
from math import hypot

from rich.style import Style
from rich.text import Text
from textual.geometry import Region

from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import HEIGHT, WIDTH
from minterm.ui.drawing.canvas import NO_PEN, Canvas, Rows, shortened
from minterm.ui.drawing.colours import BONE, LEATHER, LIT_PAPER, STAMP, TOOLING, Pen

PHOTO_WIDTH, PHOTO_HEIGHT = WIDTH, HEIGHT // 2


@lru_cache(2)
def leather(width: int, height: int) -> Rows:
    """A pool of lamplight, brightest a little above the middle."""

    def shade(x: int, y: int) -> str:
        distance = hypot((x - width / 2) / width, (y - height * 0.45) / height) / 0.62
        return LEATHER[max(0, min(len(LEATHER) - 1, round((1 - distance) * len(LEATHER))))]

    return [[(" ", NO_PEN, shade(x, y)) for x in range(width)] for y in range(height)]


def card(
    canvas: Canvas, area: Region, stock: str, glow: str | None = None, top: bool = True
) -> Region:
    """Lay a card and return its face. Its edges take half a cell, and `glow` the other half.

    Where rows are short, a card goes without its `top` edge.
    """
    x, y, width, height = area
    pen, across = Pen(stock, is_edge=True), width - 2
    side = [("▐", pen, glow), *[(" ", NO_PEN, stock)] * across, ("▌", pen, glow)]
    face = Region(x + 1, y + top, across, height - 1 - top)
    canvas.paste(x, face.y, [side] * face.height)
    if top:
        canvas.write(x, y, f"▗{'▄' * across}▖", pen, glow)
    canvas.write(x, face.bottom, f"▝{'▀' * across}▘", pen, glow)
    return face


def outline(canvas: Canvas, area: Region, colour: str = TOOLING, heavy: bool = False) -> Region:
    """A place for a card, tooled into the leather."""
    x, y, width, height = area
    pen, across = Pen(colour), width - 2
    top, middle, bottom = ("┏━┓", "┃ ┃", "┗━┛") if heavy else ("╭─╮", "│ │", "╰─╯")
    for row, edge in enumerate([top, *[middle] * (height - 2), bottom]):
        canvas.write(x, y + row, edge[0] + edge[1] * across + edge[2], pen)
    return area.shrink((1, 1, 1, 1))


def stamp(canvas: Canvas, area: Region, row: int, text: str, colour: str = STAMP) -> None:
    """A word struck across the middle of a row."""
    text = shortened(text.upper(), area.width)
    text = f" {text} " if len(text) + 2 <= area.width else text
    left = area.x + (area.width - len(text)) // 2
    canvas.write(left, area.y + row % area.height, text, Pen(BONE, bold=True), colour)


def stamp_beside(canvas: Canvas, face: Region, taken: tuple[int, int], text: str) -> None:
    """On a card's last row, between the columns `taken` at each end, or else on the edge below."""
    gap = face.shrink((0, taken[1], 0, taken[0]))
    if len(text) > gap.width:
        gap = Region(face.right + 1 - len(text), face.bottom, len(text), 1)
    stamp(canvas, gap, -1, text)


def corner_tag(canvas: Canvas, area: Region, text: str) -> None:
    """A word such as `more`, at the right of an area's last row, which is the edge of a card."""
    tag = f" {text} "
    canvas.write(area.right - len(tag), area.bottom - 1, tag, Pen(STAMP, bold=True), LIT_PAPER)


def photograph_text(edition: Edition, citizen: str) -> Text:
    """For pages that Rich sets."""
    rows = (
        Text.assemble(
            *((char, Style(color=pen.colour, bgcolor=ground)) for char, pen, ground in row)
        )
        for row in photograph(edition, citizen)
    )
    return Text("\n").join(rows)


@lru_cache(64)
def photograph(edition: Edition, citizen: str) -> Rows:
    """Two pixels to a cell: the upper is the pen and the lower the ground."""
    pixels = edition.picture(citizen)
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return [[("▀", Pen(up), down) for up, down in zip(*pair, strict=True)] for pair in pairs]
