"""The moment when two details become a version."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from minterm.gameplay.desk.news import VersionFormed
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.base_screen import BaseScreen
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.errands import errand_hints, start_errand
from minterm.ui.tui.notebook.pages import Errand
from minterm.ui.tui.notebook.tray import coaching
from minterm.ui.tui.notebook.version_board import VersionBoard
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.rim import Rim

THREAD_SECONDS = 0.6


class FormedScreen(BaseScreen[Errand]):
    """Its result is the errand chosen, or None for going back to the notebook."""

    CSS_PATH = "notebook.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.ENTER, "go_on"),
        binding(Key.BACK, "close"),
        binding(Key.NOTEBOOK, "close"),
        binding(Key.READ_ON, "read_on"),
    ]

    def __init__(self, book: Casebook, news: VersionFormed) -> None:
        super().__init__()
        self._book, self._earned = book, news.warrants
        self._version = book.versions[news.version]
        self._board, self._problem = VersionBoard(book), Caption(classes="refusal")
        self._problem.display = False
        stage = book.coach()
        self._stage = stage if stage and stage.step == "confront" else None
        self.set_class(self._stage is not None, "-coached")

    def compose_body(self) -> ComposeResult:
        yield Rim(self.say("notebook.version.formed"), self._book.rim_note)
        yield self._board
        if self._stage:
            yield Caption(coaching(self.say, self._stage), id="coaching")
        if aftermath := " ".join(event.text for event in self._book.aftermath):
            yield Caption(aftermath, id="aftermath")
        yield self._problem

    def on_mount(self) -> None:
        stamp = self.say("notebook.version.earned", count=self._earned) if self._earned else ""
        self._board.show(self._version, stamp)
        if self.app.animates:
            self._board.thread.drawn = 0.0
            self._board.thread.animate("drawn", 1.0, duration=THREAD_SECONDS)

    def hints(self) -> list[Hint]:
        back = Hint(Key.BACK, self.say("notebook.key.back"))
        return [*errand_hints(self._book, self._version), back]

    def action_go_on(self) -> None:
        if not errand_hints(self._book, self._version):
            self.action_close()
        elif problem := start_errand(self.app, self._book, self._version, self.dismiss):
            self._problem.show(problem)
            self._problem.display = True

    def action_read_on(self) -> None:
        self._board.read_on()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()
