"""A list of choices on screen, and the cursor in it."""

from collections.abc import Sequence

from textual.geometry import Region

from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import FADED, INK, STAMP, Pen
from minterm.ui.drawing.lines import hanging, paint_lines
from minterm.ui.keys import Key, Press
from minterm.ui.shared.choices import Choice


class Chooser:
    """Which list is open, and where the cursor is in it, if anywhere."""

    def __init__(self) -> None:
        self.opened = ""
        self.chosen: int | None = None

    def open(self, name: str, chosen: int | None) -> None:
        self.opened, self.chosen = name, chosen

    def press(self, key: Press, choices: Sequence[Choice]) -> Choice | None:
        """Returns what the key picked, if it picked anything."""
        if key in (Key.UP, Key.DOWN):
            step = 1 if key is Key.DOWN else -1
            self.chosen = (min(step, 0) if self.chosen is None else self.chosen + step) % len(
                choices
            )
        elif isinstance(key, int) and 1 <= key <= len(choices):
            self.chosen = key - 1
            return choices[self.chosen]
        elif key is Key.ENTER and self.chosen is not None:
            return choices[min(self.chosen, len(choices) - 1)]
        return None

    def paint(self, canvas: Canvas, area: Region, choices: Sequence[Choice]) -> None:
        for number, each in enumerate(choices):
            is_chosen = number == self.chosen
            pen = Pen(FADED if each.why_not else STAMP if is_chosen else INK, bold=not each.why_not)
            lines = _lines(number, each, area.width, is_chosen)
            rows = area.crop_size((area.width, len(lines)))
            paint_lines(canvas, rows, [(line, pen) for line in lines])
            canvas.line(rows, 0, each.note, Pen(STAMP, italic=True), "right")
            canvas.hotspot(rows, number + 1)
            area = below(area, len(lines))


def rows_of(choices: Sequence[Choice], width: int) -> int:
    return sum(len(_lines(number, each, width)) for number, each in enumerate(choices))


def _lines(number: int, choice: Choice, width: int, is_chosen: bool = False) -> list[str]:
    beside = len(choice.note) + bool(choice.note)
    return hanging(f"{'▸' if is_chosen else ' '}{number + 1} ", choice.label, width - beside)
