"""The archive: a row of drawers, the files with their faces and seals, and one file open."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from minterm.gameplay.document import Entry, Page
from minterm.gameplay.player.archive_pages import ArchivePages
from minterm.ui.shared.grave_moves import unsealing
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.archive.drawers import Drawer, drawers
from minterm.ui.tui.files_screen import FilesScreen
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.reader import Reader
from minterm.ui.tui.typesetting.faces import Face
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.face_board import FaceBoard
from minterm.ui.tui.widgets.rim import Rim

UNSEAL, HOURS = "1", "2"


class ArchiveScreen(FilesScreen):
    CSS_PATH = "archive.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(UNSEAL, "unseal", show=False),
        Binding(HOURS, "read_hours", show=False),
        binding(Key.ENTER, "unseal"),
        binding(Key.NEXT, "next_drawer"),
    ]

    def __init__(self, archive: ArchivePages) -> None:
        super().__init__(FaceBoard(archive.people, self._face_of, stock="kraft"), None)
        self.archive = archive
        self._index = archive.index()
        listed = archive.edition.scenario.directory
        self._surnames = {person: listing.surname for person, listing in listed.items()}
        self._drawers = list(drawers(self.say, self._surnames, archive.people))

    def compose_body(self) -> ComposeResult:
        met, total = len(self.archive.people), len(self._surnames)
        yield Rim(self._index.title, self.say("player.archive.share", count=met, total=total))
        yield Horizontal(*self._drawers, id="cabinet")
        yield Horizontal(self.board, self.sheet)

    def file_of(self, person: str | None) -> Entry:
        return self.archive.entry(person) if person else self._index.entries[0]

    def open(self, person: str | None) -> None:
        super().open(person)
        for drawer in self._drawers:
            drawer.is_open = person in drawer.people

    def hints(self) -> list[Hint]:
        *hints, close = super().hints()
        hints.insert(0, Hint(Key.OTHER, self.say("player.hours.key"), HOURS))
        if self.archive.can_unseal(self.board.cursor):
            hints.insert(0, Hint(Key.ENTER, self.say("player.archive.unseal"), UNSEAL))
        if self.archive.people:
            hints.append(Hint(Key.NEXT, self.say("player.archive.next_drawer")))
        return [*hints, close]

    def action_unseal(self) -> None:
        if (person := self.board.cursor) and self.archive.can_unseal(person):
            self.confirm(unsealing(self.say, person, partial(self._unseal, person)))

    def action_read_hours(self) -> None:
        self.app.push_screen(Reader([Page("hours", self._index.title, (self.archive.hours(),))]))

    def action_next_drawer(self) -> None:
        if filled := [drawer for drawer in self._drawers if drawer.people]:
            here = next((place for place, each in enumerate(filled) if each.is_open), -1)
            self.open(filled[(here + 1) % len(filled)].people[0])

    def on_card_clicked(self, message: Card.Clicked) -> None:
        if isinstance(message.card, Drawer) and message.card.people:
            self.open(message.card.people[0])

    def _unseal(self, person: str) -> None:
        self.archive.unseal(person)
        self.open(person)

    def _face_of(self, person: str) -> Face:
        is_sealed = self.archive.is_sealed(person)
        return Face(person, self.archive.stamp(person), is_sealed)
