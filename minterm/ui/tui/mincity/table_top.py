"""The picture of the table: planks, a miner's lamp, and the pool of its light."""

from functools import lru_cache

from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.tui import palette

# The rim and its side, then planks and their joints from the edge in to the lamp.
_DAY = ("#8a622c", "#2b1c11"), ("#33241a", "#3f2d1c", "#4c3720", "#5b4325")
_NIGHT = ("#5c6e84", "#131820"), ("#161c25", "#1a212c", "#1f2834", "#26313f")
# Each part of the lamp, by day and turned down for the night.
_LAMP_INKS = {
    "B": (palette.BRASS, "#7c8794"),
    "b": ("#8f6f38", "#4c5663"),
    "m": ("#8a8270", "#46505c"),
    "n": ("#1c1712", "#0c0f14"),
    "G": ("#f2a93b", "#2f3b4a"),
    "F": ("#fff6d8", "#c8963c"),
    "s": ("#241810", "#10141a"),
}
_LAMP_COLOURS = {colour for both in _LAMP_INKS.values() for colour in both}
_SMALL_LAMP = ".b. BBb GFG GFG BBb .s."
_LAMP = """
...b...
..b.b..
.BBBbb.
..mmn..
..mmn..
.BBBbb.
.nGGGn.
.nGFGn.
.nGFGn.
.BBBbb.
.BBBbb.
sssssss
"""
# A table of so many rows has room for the larger lamp.
_ROOMY = 18
_PLANK = 6


def reach(x: float, y: float, width: int, height: int) -> float:
    """How far out on the table a cell is: 0 in the middle and 1 at the edge."""
    across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
    return float((abs(across) ** 3 + abs(down) ** 3) ** (1 / 3))


@lru_cache(8)
def table_top(width: int, height: int, is_night: bool, has_shades: bool) -> Pixels:
    """`width` and `height` are in cells. Without shades, the top is one flat colour."""
    (rim, side), woods = _NIGHT if is_night else _DAY
    if not has_shades:
        rim = palette.TRODDEN if is_night else palette.OLD_BRASS
    rows = 2 * height - 1  # the last row of pixels is for the table's thickness

    def is_on(x: int, y: int) -> bool:
        return reach(x, y, width, rows) <= 1

    def ink(x: int, y: int) -> str:
        if not is_on(x, y):
            return side if is_on(x, y - 1) else ""
        if not all(is_on(x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))):
            return rim
        if not has_shades:
            return woods[0]
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / rows - 1
        light = sum((across**2 + down**2) ** 0.5 < ring for ring in (0.82, 0.56, 0.3))
        is_joint = y % _PLANK == _PLANK - 1
        return palette.blend(woods[light], side, 0.35) if is_joint else woods[light]

    pixels = [[ink(x, y) for x in range(width)] for y in range(2 * height)]
    lamp = (_LAMP if height >= _ROOMY else _SMALL_LAMP).split()
    left, top = (width - len(lamp[0])) // 2, height - len(lamp) // 2 - 1
    for y, row in enumerate(lamp, top):
        for x, letter in enumerate(row, left):
            if letter in _LAMP_INKS and 0 <= x < width and 0 <= y < 2 * height:
                pixels[y][x] = _LAMP_INKS[letter][is_night]
    return tuple(map(tuple, pixels))


def is_lamp(colour: str) -> bool:
    return colour in _LAMP_COLOURS
