"""A list of any length, one row an item. Textual's own would measure every row at each change."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.text import Text
from textual import events, getters
from textual.content import Content
from textual.geometry import Region, clamp
from textual.message import Message
from textual.strip import Strip

from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.widgets.cached_lines import CachedLines
from minterm.ui.tui.widgets.choices import CURSOR, Row

# So many rows beyond the cursor are kept in sight.
_LOOK_AHEAD = 2
# A narrower list would have only scraps of its notes, so it has none.
_NARROWEST_WITH_NOTES = 30


class LongList(CachedLines):
    """The keys stay with its owner, who moves the cursor. A note gives way to its label."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"long-list--note", "long-list--cursor"}

    app = getters.app(BaseApp)

    class Pointed(Message):
        """The mouse asks for the cursor to be here. `is_again` is a click where it is already."""

        def __init__(self, place: int, is_again: bool) -> None:
            super().__init__()
            self.place, self.is_again = place, is_again

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.cursor = self._top = 0
        self._rows: Sequence[Row] = ()
        self._mark = ""

    def show(self, rows: Sequence[Row], cursor: int = 0) -> None:
        self._rows = rows
        self.point_at(cursor)
        self.refresh()

    def move(self, where: str) -> bool:
        """As `keymap.list_keys` asks. False if the cursor was there already."""
        before, page, all_ = self.cursor, self.size.height, len(self._rows)
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -all_, "end": all_}
        self.point_at(before + rows[where])
        return self.cursor != before

    def point_at(self, place: int) -> None:
        before, top, (width, height) = self.cursor, self._top, self.size
        self.cursor = clamp(place, 0, max(0, len(self._rows) - 1))
        ahead = min(_LOOK_AHEAD, height // 3)
        self._top = clamp(top, self.cursor + ahead + 1 - max(1, height), self.cursor - ahead)
        self._top = clamp(self._top, 0, max(0, len(self._rows) - height)) if height else 0
        if self._top != top:
            self.refresh()
        else:
            self.refresh(*(Region(0, row - top, width, 1) for row in (before, self.cursor)))
        mark = self.app.say("reader.more") if self._top + height < len(self._rows) else ""
        if mark != self._mark:
            self._mark, self.border_subtitle = mark, Content(mark)

    def render_line(self, y: int) -> Strip:
        place, width = self._top + y, self.size.width
        style = self.rich_style
        if place >= len(self._rows):
            return Strip.blank(width, style)
        row, faint = self._rows[place], self.get_component_rich_style("long-list--note")
        if place == self.cursor:
            style = faint = self.get_component_rich_style("long-list--cursor")
        label = _cut(f"{CURSOR if place == self.cursor else ' '}{row.label}", width)
        note = _cut(row.note, width - cell_len(label) - 2 if width >= _NARROWEST_WITH_NOTES else 0)
        gap = " " * (width - cell_len(label) - cell_len(note) - bool(note))
        line = Strip([Segment(label + gap, style), Segment(note, faint)])
        return line.adjust_cell_length(width, style)

    def on_resize(self) -> None:
        self.point_at(self.cursor)

    def on_click(self, event: events.Click) -> None:
        if (at := event.get_content_offset(self)) is not None:
            self._point(self._top + at.y)

    def on_mouse_scroll_down(self) -> None:
        self._point(self.cursor + 1)

    def on_mouse_scroll_up(self) -> None:
        self._point(self.cursor - 1)

    def _point(self, place: int) -> None:
        if 0 <= place < len(self._rows):
            self.post_message(self.Pointed(place, place == self.cursor))


def _cut(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    shortened = Text(text if width > 3 else "")
    shortened.truncate(max(0, width), overflow="ellipsis")
    return shortened.plain
