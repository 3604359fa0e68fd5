"""An entry of a document on paper: one sheet, or two side by side where there is room."""

from rich.segment import Segment
from rich.style import Style
from textual import events, getters
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from minterm.gameplay.document import Entry
from minterm.gameplay.edition import Edition
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.palette import OLD_BRASS
from minterm.ui.tui.typesetting.sheets import Line, spread_from, spread_tops
from minterm.ui.tui.typesetting.typesetter import Typesetter

LONGEST_LINE = 72
NARROWEST_SPREAD = 112
# On each side of a sheet's text, in a spread.
LEAST_MARGIN = 3


class EntrySheet(ScrollView, can_focus=False):
    """It scrolls by lines, and turns by whole sheets. Its edge says whether there is more."""

    app = getters.app(BaseApp)

    class Clicked(Message):
        pass

    class Moved(Message):
        """Other lines are in sight."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._shown: tuple[Edition, Entry] | None = None
        self._last_word = self._mark = ""
        self._set_lines: list[Line] = []
        self._tops = [0]
        self._spread = [range(0)]

    @property
    def has_more(self) -> bool:
        return self._spread[-1].stop < len(self._set_lines)

    def show(self, edition: Edition, entry: Entry, last_word: str = "") -> None:
        """`last_word` stands on the edge once there is no more."""
        self._shown, self._last_word = (edition, entry), last_word
        self._typeset(0)

    def read_on(self) -> bool:
        """Turn to the next sheet. False if this was the last."""
        return self.has_more and self._go(self._spread[-1].stop)

    def read_back(self) -> bool:
        return self._go(max((top for top in self._tops if top < self.scroll_y), default=0))

    def action_move(self, where: str) -> bool:
        """`home`, `end`, `pageup`, `pagedown`, `up` or `down`. False if it was there already."""
        if where in ("pageup", "pagedown"):
            return self.read_on() if where == "pagedown" else self.read_back()
        top = self.scroll_offset.y
        return self._go({"home": 0, "end": self._tops[-1], "up": top - 1, "down": top + 1}[where])

    def on_resize(self) -> None:
        self._typeset(self.scroll_y / max(1, len(self._set_lines)))

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked())

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._lay_open()

    def render_line(self, y: int) -> Strip:
        paper, width = Style(bgcolor=self._stock), self.size.width // len(self._spread)
        margin = Strip.blank((width - self._text_width) // 2, paper)
        sheets = [
            Strip.join(
                [margin, self._set_lines[sheet[y]].strip] if y < len(sheet) else [margin]
            ).adjust_cell_length(width, paper)
            for sheet in self._spread
        ]
        if len(sheets) > 1:
            fold = Strip([Segment("│", paper + Style(color=OLD_BRASS))])
            sheets = [sheets[0], fold, sheets[1]]
        return Strip.join(sheets).adjust_cell_length(self.size.width, paper)

    @property
    def _stock(self) -> str:
        return self.styles.background.hex6.lower()

    @property
    def _sheets(self) -> int:
        return 2 if self.size.width >= NARROWEST_SPREAD else 1

    @property
    def _text_width(self) -> int:
        width = self.size.width
        return min(LONGEST_LINE, width // 2 - 2 * LEAST_MARGIN if self._sheets > 1 else width)

    def _typeset(self, share_read: float) -> None:
        if self._shown is None or not self.size:
            return
        (edition, entry), height = self._shown, self.size.height
        size = Size(self._text_width, height)
        typesetter = Typesetter(self.app.console, self.app.filter, edition, size, self._stock)
        self._set_lines = typesetter.entry(entry, has_facing_sheet=self._sheets > 1)
        self._tops = spread_tops(self._set_lines, height, self._sheets)
        self.virtual_size = Size(self.size.width, self._tops[-1] + height)
        self._go(max(top for top in self._tops if top <= round(share_read * len(self._set_lines))))
        self._lay_open()

    def _go(self, top: int) -> bool:
        before = self.scroll_y
        self.scroll_to(y=top, animate=False, force=True, immediate=True)
        return self.scroll_y != before

    def _lay_open(self) -> None:
        self._spread = spread_from(
            self._set_lines, self.scroll_offset.y, self.size.height, self._sheets
        )
        mark = self.app.say("reader.more") if self.has_more else self._last_word
        if mark != self._mark:
            self._mark = mark
            self.border_subtitle = Content(mark)
        self.refresh()
        self.post_message(self.Moved())
