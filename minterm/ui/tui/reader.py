"""A screen for reading: an index at the side, and one entry at a time on a sheet of paper."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from minterm.gameplay.document import Entry, Page
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.game_screen import MainScreen
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.widgets.choices import Choices, Row
from minterm.ui.tui.widgets.entry import EntrySheet
from minterm.ui.tui.widgets.rim import Rim


class Index(Choices, can_focus=False):
    """The screen moves it, so that Enter and the paging keys are left for the sheet."""


class Reader(MainScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.UP, "step(-1)"),
        binding(Key.DOWN, "step(1)"),
        binding(Key.LEFT, "turn(-1)"),
        binding(Key.RIGHT, "turn(1)"),
        binding(Key.READ_ON, "read_on"),
        binding(Key.ENTER, "read_on"),
        binding(Key.READ_BACK, "read_back"),
        binding(Key.BACK, "close"),
        Binding("pagedown", "read_on", show=False),
        Binding("pageup", "read_back", show=False),
        *(Binding(key, f"scroll_sheet('{key}')", show=False) for key in ("home", "end")),
    ]

    def __init__(self, pages: Sequence[Page], entry: int = 0) -> None:
        super().__init__()
        self.pages = pages
        self.page_at, self.entry_at = 0, entry
        self.rim, self.index, self.sheet = Rim(), Index(numbered=False), EntrySheet()

    @property
    def page(self) -> Page:
        return self.pages[self.page_at]

    def entry(self) -> Entry:
        return self.page.entries[self.entry_at]

    def compose_body(self) -> ComposeResult:
        yield self.rim
        yield Horizontal(self.index, self.sheet, id="reading")

    def on_mount(self) -> None:
        self.open(self.page_at, self.entry_at)

    def open(self, page: int, entry: int) -> None:
        if not 0 <= page < len(self.pages):
            return
        self.page_at = page
        entries = self.page.entries
        self.entry_at = entry % len(entries)
        self.rim.heading = self.page.title
        if len(self.pages) > 1:
            self.rim.note = self.say("reader.page", page=page + 1, pages=len(self.pages))
        self.index.display = len(entries) > 1
        self.index.show((Row(each.title, dimmed=each.optional) for each in entries), self.entry_at)
        self.sheet.show(self.say.edition, self.entry())
        self.changed()

    def hints(self) -> list[Hint]:
        say = self.say
        hints = [Hint(Key.READ_ON, say("reader.key.read_on"))]
        if len(self.page.entries) > 1:
            hints.append(Hint(Key.DOWN, say("reader.key.choose"), "↑↓"))
        if len(self.pages) > 1:
            hints.append(Hint(Key.RIGHT, say("reader.key.turn"), "←→"))
        return [*hints, Hint(Key.BACK, say("reader.key.back"))]

    def action_step(self, step: int) -> None:
        if len(self.page.entries) > 1:
            self.open(self.page_at, self.entry_at + step)
        else:
            self.sheet.action_move("down" if step > 0 else "up")

    def action_turn(self, step: int) -> None:
        self.open(self.page_at + step, 0)

    def action_read_on(self) -> None:
        if not self.sheet.read_on() and (following := self.next_entry()):
            self.open(*following)

    def action_read_back(self) -> None:
        earlier = [each for each in self._in_order() if each < (self.page_at, self.entry_at)]
        if not self.sheet.read_back() and earlier:
            self.open(*earlier[-1])

    def action_scroll_sheet(self, where: str) -> None:
        self.sheet.action_move(where)

    def action_close(self) -> None:
        self.dismiss()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.open(self.page_at, message.option_index)

    def next_entry(self) -> tuple[int, int] | None:
        """The page and entry that reading straight on comes to."""
        here, entries = (self.page_at, self.entry_at), self.page.entries
        if entries[self.entry_at].optional and self.entry_at + 1 < len(entries):
            return self.page_at, self.entry_at + 1
        return next((each for each in self._in_order() if each > here), None)

    def _in_order(self) -> list[tuple[int, int]]:
        """All but the entries that are there only to be looked up."""
        return [
            (page_at, entry_at)
            for page_at, page in enumerate(self.pages)
            for entry_at, entry in enumerate(page.entries)
            if not entry.optional
        ]
