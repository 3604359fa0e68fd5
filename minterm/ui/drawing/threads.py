"""A thread laid across the canvas. Where two cross, both show."""

from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.colours import Pen
from minterm.ui.shared.braille import BLANK, Point, dots


def thread(
    canvas: Canvas, start: Point, end: Point, colour: str, bend: tuple[float, float]
) -> None:
    for (x, y), dot in dots(start, end, bend):
        if canvas.region.contains(x, y):
            there = ord(canvas.rows[y][x][0]) - BLANK
            dot |= there if 0 <= there <= 0xFF else 0
            canvas.write(x, y, chr(BLANK + dot), Pen(colour, bold=True))
