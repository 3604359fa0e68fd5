"""Thin lines at any angle, made of Braille dots: eight to a cell."""

from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.colours import Pen

Point = tuple[int, int]

_BLANK = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def thread(
    canvas: Canvas, start: Point, end: Point, colour: str, bend: tuple[float, float]
) -> None:
    """From one cell to another, pulled aside in the middle by so many columns and rows."""
    (x0, y0), (x1, y1) = ((2 * x + 1, 4 * y + 2) for x, y in (start, end))
    steps = 1 + abs(x1 - x0) + abs(y1 - y0) + int(8 * (abs(bend[0]) + abs(bend[1])))
    for step in range(steps + 1):
        along = step / steps
        pull = 4 * along * (1 - along)
        x = round(x0 + (x1 - x0) * along + 2 * bend[0] * pull)
        y = round(y0 + (y1 - y0) * along + 4 * bend[1] * pull)
        if canvas.region.contains(x // 2, y // 4):
            there = ord(canvas.rows[y // 4][x // 2][0]) - _BLANK
            dots = (there if 0 <= there <= 0xFF else 0) | _DOTS[y % 4][x % 2]
            canvas.write(x // 2, y // 4, chr(_BLANK + dots), Pen(colour, bold=True))
