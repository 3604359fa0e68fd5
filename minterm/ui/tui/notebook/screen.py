"""The notebook, lying open at one of its pages."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.document import Entry
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.topics import rule, topic
from minterm.ui.tui.base_screen import BaseScreen
from minterm.ui.tui.help import keys_entry, rules_help
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.details_page import DetailsPage
from minterm.ui.tui.notebook.folder_page import FolderPage
from minterm.ui.tui.notebook.page_widget import PageWidget
from minterm.ui.tui.notebook.pages import Errand, Page
from minterm.ui.tui.notebook.people_page import PeoplePage
from minterm.ui.tui.notebook.questions_page import QuestionsPage
from minterm.ui.tui.notebook.quoting import heading
from minterm.ui.tui.notebook.tabs import PageTabs
from minterm.ui.tui.notebook.versions_page import VersionsPage
from minterm.ui.tui.register.screen import RegisterScreen
from minterm.ui.tui.widgets.marked_line import marked_line

_WIDGETS: dict[Page, Callable[[Casebook], PageWidget]] = {
    Page.FOLDER: FolderPage,
    Page.DETAILS: DetailsPage,
    Page.VERSIONS: VersionsPage,
    Page.PEOPLE: PeoplePage,
    Page.QUESTIONS: QuestionsPage,
}


class NotebookScreen(BaseScreen[Errand]):
    """Its result is what the player wants done at the table, or None.

    `open_at` is the id of a person, an exhibit, a detail or a version. `hold` is a detail to pin at
    once, in place of any other. With no `page`, it opens at the people, or at the folder until
    somebody has been met. `coach` says where the guided first case has got to.
    """

    CSS_PATH = "notebook.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.NEXT, "next_page(1)"),
        Binding("shift+tab", "next_page(-1)", show=False),
        binding(Key.PIN, "details"),
        binding(Key.REGISTER, "register"),
        binding(Key.STITCH, "same_subject"),
        binding(Key.SEARCH, "find"),
        binding(Key.BACK, "step_back"),
        binding(Key.NOTEBOOK, "close"),
        binding(Key.HELP, "help"),
    ]

    def __init__(
        self,
        game: AnyNotebook,
        open_at: str | None = None,
        page: Page | str | None = None,
        hold: str | None = None,
        coach: Callable[[], Stage | None] = lambda: None,
    ) -> None:
        super().__init__()
        self.book = book = Casebook(game, self.say, coach)
        if hold and hold != game.pinned:
            game.do("unpin")
            book.pin(hold)
        self._order = [page for page in Page if book.exhibits or page is not Page.FOLDER]
        if page not in self._order:
            is_new = book.exhibits and not book.whereabouts
            page = Page.DETAILS if hold else Page.FOLDER if is_new else Page.PEOPLE
        titles = {page: self.say(f"notebook.page.{page}") for page in self._order}
        self._tabs = PageTabs(self.say("reader.notebook.title"), "", titles)
        self._tabs.page, self._first = Page(page), open_at or hold
        # Each is made when it is first turned to.
        self._pages = {self.page: _WIDGETS[self.page](book)}
        self._covers = Container(self._open, id="covers")

    @property
    def page(self) -> Page:
        return self._tabs.page

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        yield self._covers

    def on_mount(self) -> None:
        self._open.arrive(self._first)
        self.set_focus(self._open)

    def hints(self) -> list[Hint]:
        back = Hint(Key.BACK, self._open.way_back or self.say("reader.key.back"))
        if self.focused is self._tabs:
            turn = Hint(Key.RIGHT, self.say("notebook.key.page"), "←→")
            return [turn, Hint(Key.DOWN, self.say("notebook.key.enter")), back]
        help = [Hint(Key.HELP, self.say("advice.key.help"))] if self.focused is self._open else []
        return [*self._open.hints(), *help, back]

    def show_hints(self) -> None:
        super().show_hints()
        self._tabs.note = self.book.rim_note

    async def turn_to(self, page: Page, at: str | None = None) -> None:
        before, self._tabs.page = self._open, page
        if page not in self._pages:
            self._pages[page] = _WIDGETS[page](self.book)
        with self.app.batch_update():
            before.display = False
            self._open.display = True
            if not self._open.is_mounted:
                await self._covers.mount(self._open)
            self._open.arrive(at)
            if at or self.focused is not self._tabs:
                self.set_focus(self._open)

    async def action_next_page(self, step: int) -> None:
        await self.turn_to(self._order[(self._order.index(self.page) + step) % len(self._order)])

    def action_enter_page(self) -> None:
        self.set_focus(self._open)
        self.show_hints()

    async def action_details(self) -> None:
        await self.turn_to(Page.DETAILS, self._open.topic)

    async def action_same_subject(self) -> None:
        if self.book.held:
            (await self._turn_to_details()).list_same_subject()

    async def action_find(self) -> None:
        (await self._turn_to_details()).action_find()

    def action_register(self) -> None:
        def chosen(citizen: str | None) -> None:
            if citizen:
                self.dismiss(Errand(citizen))

        book, lead = self.book, self._open.lead
        if book.game.issues_warrants and book.exhibits:
            line = lead and heading(book, lead) + "  " + marked_line(lead.line, book.line_of(lead))
            self.app.push_screen(RegisterScreen(book.game, line), chosen)

    def action_step_back(self) -> None:
        if self._open.way_back:
            self._open.step_back()
        else:
            self.action_close()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_help(self) -> None:
        say = self.say
        about = rule(say, "notebook") if self.page is Page.PEOPLE else topic(say, "notebook.help")
        blocks = about.blocks + keys_entry(say, self.hints()).blocks
        self.app.push_screen(rules_help(say, Entry(about.title, blocks)))

    async def on_page_tabs_clicked(self, message: PageTabs.Clicked) -> None:
        await self.turn_to(message.page)

    def on_page_widget_changed(self) -> None:
        self.show_hints()

    def on_page_widget_passed_top(self) -> None:
        self.set_focus(self._tabs)
        self.show_hints()

    def on_page_widget_left(self, message: PageWidget.Left) -> None:
        if self.is_active:
            self.dismiss(message.errand)

    async def _turn_to_details(self) -> DetailsPage:
        await self.action_details()
        return self.query_one(DetailsPage)

    @property
    def _open(self) -> PageWidget:
        return self._pages[self.page]
