"""Thin lines at any angle, made of Braille dots: eight to a cell."""

from collections.abc import Iterator

Point = tuple[int, int]

BLANK = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def dots(
    start: Point, end: Point, bend: tuple[float, float] = (0, 0)
) -> Iterator[tuple[Point, int]]:
    """Each dot as its cell and its bit. The line is pulled aside by so many columns and rows."""
    (x0, y0), (x1, y1) = ((2 * x + 1, 4 * y + 2) for x, y in (start, end))
    steps = max(1, abs(x1 - x0), abs(y1 - y0)) + int(8 * (abs(bend[0]) + abs(bend[1])))
    for step in range(steps + 1):
        along = step / steps
        pull = 4 * along * (1 - along)
        x = round(x0 + (x1 - x0) * along + 2 * bend[0] * pull)
        y = round(y0 + (y1 - y0) * along + 4 * bend[1] * pull)
        yield (x // 2, y // 4), _DOTS[y % 4][x % 2]


def stroke(cell: int) -> str:
    """The ASCII character that runs the same way as a cell's dots."""
    left, right = ([y for y, row in enumerate(_DOTS) if cell & row[x]] for x in (0, 1))
    if not (left and right):
        return " .||"[min(3, max(0, len(left + right) - 1))]
    slope = sum(right) / len(right) - sum(left) / len(left)
    if abs(slope) > 0.75:
        return "\\" if slope > 0 else "/"
    return "'" if max(left + right) == 0 else "_" if min(left + right) == 3 else "-"
