"""Choosing a person by typing: a list that narrows, and the card of the one under the cursor."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Input

from minterm.gameplay.desk.register import Entry, search
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.base_screen import BaseScreen
from minterm.ui.tui.keymap import binding, list_keys
from minterm.ui.tui.register.card import card_forms
from minterm.ui.tui.typesetting.inset import Inset
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.field import Field
from minterm.ui.tui.widgets.long_list import LongList
from minterm.ui.tui.widgets.rim import Rim
from minterm.ui.tui.widgets.slip import Slip

LONGEST_QUERY = 60


class Finder(BaseScreen[str]):
    """Its result is a citizen's id, or None. The field keeps the focus, so letters are text.
    `wanted` says what is being looked for, and stays in sight."""

    CSS_PATH = "register.tcss"
    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar[list[BindingType]] = [*list_keys("move"), binding(Key.BACK, "close")]

    def __init__(
        self, title: str, entries: Sequence[Entry], wanted: Content | None, first: str | None = None
    ) -> None:
        super().__init__()
        self.rim = Rim(title)
        self._entries = self._found = entries
        self._rows = {entry.id: self.row_of(entry) for entry in entries}
        self._wanted, self._first = wanted, first
        self._count, self._problem = Caption(id="count"), Caption(classes="refusal")
        self._field = Field(LONGEST_QUERY)
        self._list, self._card = LongList(), Slip(id="card", classes="lit-paper")

    def row_of(self, entry: Entry) -> Row:
        return Row(self.say.edition.initialled(entry.id), entry.job)

    def label_of_enter(self, entry: Entry) -> str:
        """Nothing, if they cannot be chosen."""
        raise NotImplementedError

    def choose(self, entry: Entry) -> str:
        """Returns what stands in the way, if anything does."""
        self.dismiss(entry.id)
        return ""

    def compose_body(self) -> ComposeResult:
        yield self.rim
        if self._wanted:
            slip = Slip(id="wanted", classes="kraft")
            slip.show(Inset(self._wanted))
            yield slip
        with Horizontal(id="drawer"):
            with Vertical(id="names"):
                label = Caption(self.say("notebook.register.find"), id="find")
                yield HorizontalGroup(label, self._field, self._count)
                yield self._list
            yield self._card
        yield self._problem

    def on_mount(self) -> None:
        ids = [entry.id for entry in self._entries]
        self._show(self._entries, ids.index(self._first) if self._first in ids else 0)

    def hints(self) -> list[Hint]:
        say, entry = self.say, self._entry
        hints = [
            Hint(Key.ENTER, self.label_of_enter(entry) if entry else ""),
            Hint(Key.OTHER, say("notebook.key.type"), say("notebook.key.type_cap")),
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.BACK, say("reader.key.back")),
        ]
        return [hint for hint in hints if hint.label]

    def action_move(self, where: str) -> None:
        if self._list.move(where):
            self._open()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def on_input_changed(self, message: Input.Changed) -> None:
        self._show(search(self._entries, message.value, self.say.edition), 0)

    def on_input_submitted(self) -> None:
        if self._entry and self.is_active:
            self._tell(self.choose(self._entry))

    def on_long_list_pointed(self, message: LongList.Pointed) -> None:
        self._list.point_at(message.place)
        self._open()
        if message.is_again:
            self.on_input_submitted()

    @property
    def _entry(self) -> Entry | None:
        return self._found[self._list.cursor] if self._found else None

    def _show(self, found: Sequence[Entry], cursor: int) -> None:
        self._found = found
        self._list.show([self._rows[entry.id] for entry in found], cursor)
        self._count.show(str(len(found)))
        self._open()

    def _open(self) -> None:
        if entry := self._entry:
            self._card.show(*card_forms(self.say, entry, self._field.value))
        else:
            self._card.show(Inset(Content(self.say("notebook.register.nobody"))))
        self._tell("")
        self.show_hints()

    def _tell(self, problem: str) -> None:
        self._problem.show(problem)
        self._problem.display = bool(problem)
