"""The top edge of the notebook: its name, a tab for each page, and a note."""

from collections.abc import Mapping

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style

from minterm.ui.tui.notebook.pages import Page
from minterm.ui.tui.widgets.choices import CURSOR
from minterm.ui.tui.widgets.rim import Rim


class PageTabs(Rim):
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

    def on_click(self, event: events.Click) -> None:
        if page := event.style.meta.get("page"):
            self.post_message(self.Clicked(Page(page)))

    def _tab(self, page: Page) -> Content:
        lead, style = (CURSOR, "bold $ink on $brass") if page is self.page else (" ", "$chalk")
        tab = Content.styled(f"{lead}{self._titles[page]} ", style)
        return tab.stylize(Style.from_meta({"page": page.value}))
