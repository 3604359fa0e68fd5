"""A list to choose from, with an arrow at the cursor."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.table import Table
from rich.text import Text
from textual import getters
from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.strip import Strip
from textual.widgets import OptionList

from minterm.ui.shared.keys import LAST_DIGIT
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.settle import after_layout
from minterm.ui.tui.widgets.more_mark import mark_more

CURSOR = "▸"


class Row(NamedTuple):
    """A `dimmed` row can still be chosen, so that it can say why not. A `cap` is its key.
    A `digit` stands in place of its number in the list."""

    label: str
    note: str = ""
    dimmed: bool = False
    cap: str = ""
    digit: int | None = None


class Choices(OptionList):
    """It posts OptionList's own messages. Bind the digits to `pick`."""

    app = getters.app(BaseApp)
    # OptionList's own would send the whole list for every step of the cursor.
    highlighted: reactive[int | None] = reactive(None, repaint=False)

    def __init__(self, numbered: bool = True, id: str | None = None, classes: str = "") -> None:
        super().__init__(markup=False, id=id, classes=classes or None)
        self._numbered = numbered
        self._rows: list[Row] = []
        # For each line, its option and whether that was highlighted.
        self._drawn_on: dict[int, tuple[int | None, bool]] = {}

    def show(self, rows: Iterable[Row], cursor: int | None = 0) -> None:
        """With no `cursor`, Enter chooses nothing until an arrow has been pressed."""
        if (rows := list(rows)) != self._rows:
            self._rows = rows
            self.set_options(self._typeset(number, row) for number, row in enumerate(rows, 1))
            after_layout(self, self.scroll_to_highlight)
        self.highlighted = None if cursor is None or not rows else min(cursor, len(rows) - 1)

    def pick(self, number: int) -> bool:
        """Choose by number, but only what is in sight."""
        in_sight = {self._option_at(y) for y in range(self.size.height)}
        digits = [n if row.digit is None else row.digit for n, row in enumerate(self._rows, 1)]
        if number not in digits or digits.index(number) not in in_sight:
            return False
        self.highlighted = digits.index(number)
        self.action_select()
        return True

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        option = _option_on(line)
        self._drawn_on[y] = option, option == self.highlighted
        if option is None or option != self.highlighted or (y and self._option_at(y - 1) == option):
            return line
        first = next(iter(line))
        return Strip([Segment(CURSOR, first.style), *line.crop(1)], line.cell_length)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        width = self.size.width
        for y, (option, was_lit) in self._drawn_on.items():
            if was_lit != (option == highlighted):
                self.refresh(Region(0, y, width, 1))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._mark_more()

    def watch_virtual_size(self, size: Size) -> None:
        self.call_later(self._mark_more)

    def on_resize(self) -> None:
        self._mark_more()

    def _mark_more(self) -> None:
        # An emptied list keeps the size that it last had.
        below, above = (self.app.say(f"reader.{key}") for key in ("more", "more_above"))
        mark_more(self, *((below, above) if self.option_count else ("", "")))

    def _option_at(self, y: int) -> int | None:
        return _option_on(super().render_line(y))

    def _typeset(self, number: int, row: Row) -> "_Columns | Content":
        number = number if row.digit is None else row.digit
        lead = f" {number if number <= LAST_DIGIT else ' '} " if self._numbered else "  "
        lead = f" {row.cap:>3}  " if row.cap else lead
        style = "italic" if row.dimmed else ""
        if not (self._numbered or row.note or row.cap):
            return Content.assemble(lead, (row.label, style))
        return _Columns(lead, row.label, style, row.note)


@dataclass(frozen=True)
class _Columns:
    """A row as a Rich table. The list asks for each row several times, and a table is slow."""

    lead: str
    label: str
    style: str
    note: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return _segments(self, console, options.max_width)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement.get(console, options, self.grid())

    def grid(self) -> Table:
        grid = Table.grid(expand=True)
        grid.add_column(width=len(self.lead))
        grid.add_column(ratio=1, overflow="fold")
        grid.add_column(justify="right", no_wrap=True)
        note = f" {self.note}" if self.note else ""
        grid.add_row(Text(self.lead), Text(self.label, self.style), Text(note))
        return grid


@lru_cache(256)
def _segments(row: _Columns, console: Console, width: int) -> list[Segment]:
    return list(console.render(row.grid(), console.options.update_width(width)))


def _option_on(line: Strip) -> int | None:
    """OptionList marks each of its lines with the option, so that a click can find it."""
    first = next(iter(line), None)
    return first.style.meta.get("option") if first and first.style else None
