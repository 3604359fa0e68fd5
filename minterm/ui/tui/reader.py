"""A screen for reading: the contents at the side, and one entry at a time on paper."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList

from minterm.gameplay.document import Entry, Page
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.game_screen import MainScreen
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.widgets.choices import Choices, Row
from minterm.ui.tui.widgets.entry import EntrySheet
from minterm.ui.tui.widgets.rim import Rim


class Index(Choices, can_focus=False):
    """The screen moves it, so that Enter and the paging keys are left for the sheet."""

    def _typeset(self, number: int, row: Row) -> Content:
        """The stylesheet indents it, so that a long title hangs. Some themes have no italics."""
        return Content.styled(f"· {row.label}", "italic") if row.dimmed else Content(row.label)


class Parts(Choices, can_focus=False):
    """The titles of the pages. It is shown where the window is tall enough."""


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
        *(Binding(key, f"go_to_edge('{key}')", show=False) for key in ("home", "end")),
        *digits("go_to_part"),
    ]

    def __init__(self, pages: Sequence[Page], entry: int = 0) -> None:
        super().__init__()
        self.pages = [page for page in pages if page.entries]
        self.page_at, self.entry_at = 0, entry
        self.rim, self.sheet = Rim(), EntrySheet()
        self.parts, self.index = Parts(), Index(numbered=False)
        self.set_class(len(self.pages) > 1, "-in-parts")

    @property
    def page(self) -> Page:
        return self.pages[self.page_at]

    @property
    def is_at_the_end(self) -> bool:
        return not self.sheet.has_more and self.next_entry() is None

    def entry(self) -> Entry:
        return self.page.entries[self.entry_at]

    def compose_body(self) -> ComposeResult:
        yield self.rim
        with Horizontal(id="reading"):
            if len(self.pages) > 1 or len(self.page.entries) > 1:
                yield Vertical(self.parts, self.index, id="contents")
            yield self.sheet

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
            self.parts.show((Row(each.title) for each in self.pages), page)
        if len(self.pages) > 1 or len(entries) > 1:
            rows = (Row(each.title, dimmed=each.optional) for each in entries)
            self.index.show(rows, self.entry_at)
        self.sheet.show(self.say.edition, self.entry(), self.last_word())
        self.changed()

    def last_word(self) -> str:
        """What the foot of an entry's last sheet says: the title that comes next, or the end."""
        if (following := self.next_entry()) is None:
            return self.say("reader.end")
        page = self.pages[following[0]]
        title = page.entries[following[1]].title if page is self.page else page.title
        return self.say("reader.next", title=title)

    def hints(self) -> list[Hint]:
        say = self.say
        hints = [] if self.is_at_the_end else [Hint(Key.READ_ON, say("reader.key.read_on"))]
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

    def action_go_to_part(self, number: int) -> None:
        if len(self.pages) > 1:
            self.open(number - 1, 0)

    def action_read_on(self) -> None:
        if not self.sheet.read_on() and (following := self.next_entry()):
            self.open(*following)

    def action_read_back(self) -> None:
        here = self.page_at, self.entry_at
        if self.sheet.read_back():
            return
        if self.entry().optional and self.entry_at:
            self.open(self.page_at, self.entry_at - 1)
        elif earlier := [each for each in self._in_order() if each < here]:
            self.open(*earlier[-1])

    def action_go_to_edge(self, edge: str) -> None:
        """Of the entry, and then of the index."""
        entry = 0 if edge == "home" else len(self.page.entries) - 1
        if not self.sheet.action_move(edge) and entry != self.entry_at:
            self.open(self.page_at, entry)

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if message.option_list is self.parts:
            self.open(message.option_index, 0)
        else:
            self.open(self.page_at, message.option_index)

    def on_entry_sheet_clicked(self) -> None:
        self.action_read_on()

    def on_entry_sheet_moved(self) -> None:
        self.show_hints()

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
