"""The versions: a list of their names, and the one chosen laid out beside it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from minterm.gameplay.desk.mystery import DetailView, VersionView
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.keymap import binding, list_keys
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.errands import errand_hints, start_errand
from minterm.ui.tui.notebook.page_widget import PageWidget
from minterm.ui.tui.notebook.version_board import VersionBoard
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.long_list import LongList


class VersionsPage(PageWidget):
    BINDINGS: ClassVar[list[BindingType]] = [
        *list_keys("move"),
        binding(Key.READ_ON, "read(1)"),
        binding(Key.READ_BACK, "read(-1)"),
        binding(Key.ENTER, "go_on"),
        binding(Key.WARN, "warn"),
        binding(Key.BURN, "burn"),
    ]

    def __init__(self, book: Casebook) -> None:
        super().__init__(book)
        self._versions: list[VersionView] = []
        self._list, self._board = LongList(), VersionBoard(book)
        self._problem = Caption(classes="refusal")

    @property
    def lead(self) -> DetailView | None:
        """The answer's first detail, since that is what is new."""
        if (version := self._version) is None:
            return None
        return next(iter(self.book.answer_to(version)), self.book.details[version.details[0]])

    @property
    def topic(self) -> str | None:
        return self.lead.id if self.lead else None

    def compose(self) -> ComposeResult:
        heading = Caption(self.say("notebook.version.all").upper(), classes="heading")
        yield Vertical(heading, self._list, classes="index")
        yield Vertical(self._board, self._problem, classes="chosen")
        yield Caption(self.say("notebook.version.empty"), classes="blank")

    def arrive(self, at: str | None) -> None:
        versions, surname = [*self.book.versions.values()][::-1], self.say.edition.surname
        place = self._list.cursor if versions == self._versions else 0
        place = next((n for n, v in enumerate(versions) if at in (v.id, v.concerns)), place)
        self._versions = versions
        self.set_class(not versions, "-blank")
        rows = [Row(f"{'■' if v.answer else '□'} {v.name}", surname(v.concerns)) for v in versions]
        self._list.show(rows, place)
        self._open()

    def hints(self) -> list[Hint]:
        if (version := self._version) is None:
            return [self.page_hint]
        return [
            *errand_hints(self.book, version),
            Hint(Key.DOWN, self.say("reader.key.choose"), "↑↓"),
            self.page_hint,
            *self.remedy_hints(version.concerns, has_pages=True),
            Hint(Key.READ_ON, self.say("reader.key.read_on")),
            Hint(Key.PIN, self.say("notebook.key.details")),
        ]

    def action_move(self, where: str) -> None:
        if self._list.move(where):
            self._open()
        elif where == "up":
            self.pass_top()

    def action_read(self, direction: int) -> None:
        has_turned = self._board.read_on() if direction > 0 else self._board.read_back()
        if not has_turned and self._list.move("down" if direction > 0 else "up"):
            self._open()

    def action_go_on(self) -> None:
        if self._version:
            self._tell(start_errand(self.app, self.book, self._version, self.leave))

    def action_warn(self) -> None:
        if self._version:
            self.remedies.warn(self._version.concerns)

    def action_burn(self) -> None:
        if self._version:
            self.remedies.burn([self._version])

    def on_long_list_pointed(self, message: LongList.Pointed) -> None:
        self._list.point_at(message.place)
        self._open()

    @property
    def _version(self) -> VersionView | None:
        return self._versions[self._list.cursor] if self._versions else None

    def _open(self) -> None:
        if self._version:
            self._board.show(self._version)
        self._tell("")
        self.changed()

    def _tell(self, problem: str) -> None:
        self._problem.show(problem)
        self._problem.display = bool(problem)
