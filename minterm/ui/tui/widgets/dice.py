"""Dice with pips, set by Rich. The Unicode dice are too small to read."""

from collections.abc import Sequence
from random import Random

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from minterm.ui.tui.palette import BONE, INK, OLD_BRASS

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


class Dice(Widget):
    """A row of dice. A face of None is the outline of a die that has not been rolled."""

    DEFAULT_CSS = "Dice { width: auto; height: auto; }"

    faces: reactive[tuple[int | None, ...]] = reactive((None, None))

    def __init__(self, faces: Sequence[int | None] = (None, None), id: str | None = None) -> None:
        super().__init__(id=id)
        self.faces = tuple(faces)

    def tumble(self, frame: int) -> None:
        """Show any faces, for one frame of an animation. The game's own dice are not drawn on."""
        chance = Random(frame)
        self.faces = tuple(chance.randint(1, len(_PIPS)) for _ in self.faces)

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return (DIE_WIDTH + 1) * len(self.faces) - 1

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return DIE_HEIGHT

    def render(self) -> RenderableType:
        row = Table.grid(padding=(0, 1))
        row.add_row(*map(die, self.faces))
        return row


def die(face: int | None) -> Panel:
    if face is None:
        return Panel("", box.ROUNDED, width=DIE_WIDTH, height=DIE_HEIGHT, border_style=OLD_BRASS)
    pips = "\n".join(f" {' '.join(row)} " for row in _PIPS[face])
    bone = Text(pips, Style(color=INK, bgcolor=BONE))
    return Panel(bone, _EDGES, padding=0, width=DIE_WIDTH, border_style=BONE)
