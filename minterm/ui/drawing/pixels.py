"""Pictures made of half-cells: two pixels to a cell, one above the other."""

from collections.abc import Mapping, Sequence

from minterm.ui.drawing.canvas import NO_PEN, Cell, Rows
from minterm.ui.drawing.colours import Pen


def pixel_art(rows: Sequence[str], inks: Mapping[str, str]) -> Rows:
    """A letter with no ink lets what is beneath show through."""

    def cell(upper: str, lower: str) -> Cell:
        if upper in inks:
            return "▀", Pen(inks[upper]), inks.get(lower)
        return ("▄", Pen(inks[lower]), None) if lower in inks else (" ", NO_PEN, None)

    return [list(map(cell, *pair)) for pair in zip(rows[::2], rows[1::2], strict=True)]
