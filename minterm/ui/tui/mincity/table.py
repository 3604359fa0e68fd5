"""The table, with a thread from each person to whomever they have spoken or voted against."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip

from minterm.gameplay.mincity.views import StanceView
from minterm.ui.shared.braille import BLANK, dots
from minterm.ui.shared.mincity.room import RoomView
from minterm.ui.tui import palette
from minterm.ui.tui.mincity.table_top import is_lamp, table_top
from minterm.ui.tui.widgets.picture import Picture

# Threads are drawn towards the middle, so that one between neighbours leaves the edge.
_PULL = 0.35


class Mark(NamedTuple):
    """One cell that lies on the table. With no `ground`, the wood shows behind it."""

    char: str
    ink: str
    ground: str = ""


class Table(Picture):
    class Resized(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._marks: dict[tuple[int, int], Mark] = {}

    def show(self, room: RoomView, places: Sequence[Offset]) -> None:
        """`places` are the cells in front of each seat."""
        self.pixels = table_top(*self.size, room.is_night, self.app.filter.has_shades)
        marks = self._threads(room, places) | _ends(room, places)
        changed = {cell for cell, _ in marks.items() ^ self._marks.items()}
        self._marks = marks
        if changed:
            self.refresh(*(Region(x, y, 1, 1) for x, y in changed))

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        if not any(row == y for _, row in self._marks):
            return line
        cells = list(line)
        for (x, row), mark in self._marks.items():
            if row == y and 0 <= x < len(cells):
                ground = mark.ground or self._wood(x, y) or palette.LEATHER
                cells[x] = Segment(mark.char, Style(color=mark.ink, bgcolor=ground, bold=True))
        return Strip(cells)

    def _wood(self, x: int, y: int) -> str:
        """The colour under a cell, or nothing if it is off the table or the lamp stands there."""
        pixels = self.pixels
        if not (0 <= 2 * y < len(pixels) and 0 <= x < len(pixels[0])):
            return ""
        halves = pixels[2 * y][x], pixels[2 * y + 1][x]
        return (
            min(halves, key=palette.lightness)
            if all(halves) and not any(map(is_lamp, halves))
            else ""
        )

    def _threads(self, room: RoomView, places: Sequence[Offset]) -> dict[tuple[int, int], Mark]:
        """Those of whoever is lit are bright, and lie on top. Where two cross, both show."""
        marks: dict[tuple[int, int], Mark] = {}
        middle_x, middle_y = self.size.region.center
        for stance in sorted(room.stances, key=lambda stance: room.lit in stance[:2]):
            start, end = places[stance.seat], places[stance.target]
            bend = middle_x - (start.x + end.x) / 2, middle_y - (start.y + end.y) / 2
            ink = _ink(stance) if room.lit in (None, *stance[:2]) else palette.OLD_BRASS
            for cell, dot in dots(start, end, (bend[0] * _PULL, bend[1] * _PULL)):
                if cell in marks or self._wood(*cell):
                    there = ord(marks[cell].char) if cell in marks else BLANK
                    marks[cell] = Mark(chr(there | dot), ink)
        return marks


def _ends(room: RoomView, places: Sequence[Offset]) -> dict[tuple[int, int], Mark]:
    """What lies in front of each target: a count against them, or a sign of against or for.
    The count is stamped once it holds a vote or a pledge."""
    stances = sorted(room.stances, key=lambda stance: (room.lit == stance.seat, stance.against))
    marks: dict[tuple[int, int], Mark] = {
        places[s.target]: Mark("◆" if s.against else "◇", _ink(s)) for s in stances
    }
    votes = [target for target in room.votes.values() if target is not None]
    firm = {*votes, *(lean.target for lean in room.leans.values() if lean.is_pledged)}
    for target, count in Counter(votes or (lean.target for lean in room.leans.values())).items():
        inks = (palette.BONE, palette.STAMP) if target in firm else (palette.INK, palette.PAPER)
        for x, char in enumerate(f"{count:^3}", places[target].x - 1):
            marks[x, places[target].y] = Mark(char, *inks)
    return marks


def _ink(stance: StanceView) -> str:
    return palette.ALARM if stance.against else palette.MOSS
