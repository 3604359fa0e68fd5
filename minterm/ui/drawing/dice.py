"""Dice with pips, set by Rich. The Unicode dice are too small to read."""

from functools import cache

from rich import box
from rich.panel import Panel
from rich.style import Style
from rich.text import Text

from minterm.ui.drawing.canvas import Rows, typeset
from minterm.ui.drawing.colours import BONE, INK

DIE_WIDTH, DIE_HEIGHT = 9, 5

_PIPS = {
    1: ("   ", " ● ", "   "),
    2: ("●  ", "   ", "  ●"),
    3: ("●  ", " ● ", "  ●"),
    4: ("● ●", "   ", "● ●"),
    5: ("● ●", " ● ", "● ●"),
    6: ("● ●", "● ●", "● ●"),
}
_EDGES = box.Box("▗▄▄▖\n▐ ▐▌\n▐ ▐▌\n▐ ▐▌\n▐ ▐▌\n▐ ▐▌\n▐ ▐▌\n▝▀▀▘\n")


@cache
def die(face: int) -> Rows:
    pips = "\n".join(f" {' '.join(row)} " for row in _PIPS[face])
    bone = Text(pips, Style(color=INK, bgcolor=BONE))
    rows = typeset(Panel(bone, _EDGES, padding=0, border_style=BONE), DIE_WIDTH)
    return [
        [(char, pen._replace(is_edge=char not in " ●"), ground) for char, pen, ground in row]
        for row in rows
    ]
