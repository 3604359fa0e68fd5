"""The top edge of the notebook: its name, a tab for each page, and a note."""

from collections.abc import Mapping
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style

from minterm.ui.shared.keys import Key
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.notebook.pages import Page
from minterm.ui.tui.widgets.choices import CURSOR
from minterm.ui.tui.widgets.rim import Rim


class PageTabs(Rim, can_focus=True):
    """It has the focus only when the cursor has come up to it, so that arrows can turn pages."""

    FOCUS_ON_CLICK = False
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.LEFT, "screen.next_page(-1)"),
        binding(Key.RIGHT, "screen.next_page(1)"),
        binding(Key.DOWN, "screen.enter_page"),
        binding(Key.ENTER, "screen.enter_page"),
    ]

    class Clicked(Message):
        def __init__(self, page: Page) -> None:
            super().__init__()
            self.page = page

    page = reactive(Page.PEOPLE)

    def __init__(self, heading: str, note: str, titles: Mapping[Page, str]) -> None:
        super().__init__(heading, note)
        self._titles = titles

    def render(self) -> Content:
        """Short of room it does without the note, and then the name."""
        tabs = Content().join(map(self._tab, self._titles))
        line = Content.styled(f"{self.heading.upper()}  ", "bold $brass") + tabs
        room = self.size.width - line.cell_length
        note = Content(f" {self.note}")
        return tabs if room < 0 else line + note.right(room) if note.cell_length <= room else line

    def watch_has_focus(self, has_focus: bool) -> None:
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        if page := event.style.meta.get("page"):
            self.post_message(self.Clicked(Page(page)))

    def _tab(self, page: Page) -> Content:
        before, after, style = " ", " ", "$chalk"
        if page is self.page:
            before, after = "←→" if self.has_focus else (CURSOR, " ")
            style = "bold $ink on $brass"
        tab = Content.styled(f"{before}{self._titles[page]}{after}", style)
        return tab.stylize(Style.from_meta({"page": page.value}))
