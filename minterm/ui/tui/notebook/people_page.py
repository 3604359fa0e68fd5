"""Everybody met: faces and threads on the left, and one person's file on the right."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from minterm.gameplay.desk.mystery import VersionView
from minterm.gameplay.desk.notebook import GUESSES
from minterm.gameplay.document import Entry, Paragraph
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.notebook_entry import note_entry
from minterm.ui.tui.files_screen import FILE_KEYS, Files
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.modals.choose import Choose
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.guesses import Box, Guesses
from minterm.ui.tui.notebook.page_widget import PageWidget
from minterm.ui.tui.typesetting.faces import Face
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.entry import EntrySheet
from minterm.ui.tui.widgets.face_board import FaceBoard


class PeoplePage(Files, PageWidget):
    BINDINGS: ClassVar[list[BindingType]] = [
        *FILE_KEYS,
        binding(Key.ENTER, "ask_guess"),
        binding(Key.WARN, "warn"),
        binding(Key.BURN, "burn"),
        *digits("guess", last=len(GUESSES)),
    ]

    def __init__(self, book: Casebook) -> None:
        super().__init__(book)
        notes = {note.citizen.id: note for note in book.game.notebook()}
        self.notes = {person: notes[person] for person in book.game.in_table_order(notes)}
        links = dict.fromkeys(
            (min(person, contact), max(person, contact))
            for person, note in self.notes.items()
            for contact in note.links
            if contact in self.notes
        )
        self.board = FaceBoard(list(self.notes), self._face_of, list(links))
        self.sheet, self.guesses = EntrySheet(), Guesses(self.say)
        self.guesses.display = bool(self.notes)

    @property
    def topic(self) -> str | None:
        return self.board.cursor

    def compose(self) -> ComposeResult:
        yield self.board
        yield Vertical(self.sheet, self.guesses, id="file")

    def arrive(self, at: str | None) -> None:
        self.open(at if at in self.notes else self.board.cursor or next(iter(self.notes), None))

    def file_of(self, person: str | None) -> Entry:
        say = self.say
        if person:
            return note_entry(say, self.notes[person], versions=self.book.versions.values())
        return Entry(say("reader.notebook.title"), (Paragraph(say("reader.notebook.empty")),))

    def open(self, person: str | None) -> None:
        super().open(person)
        self.guesses.show(self.notes[person].guess if person else None)
        self.changed()

    def hints(self) -> list[Hint]:
        if not self.notes:
            return [self.page_hint]
        guess = Hint(Key.ENTER, self.say("reader.notebook.key"), f"1-{len(GUESSES)}")
        details = Hint(Key.PIN, self.say("notebook.key.details"))
        person = self.board.cursor or ""
        remedies = self.remedy_hints(person, bool(self._pages_about(person)))
        if person in self.book.game.april():
            return [self.page_hint, *remedies, details, guess, *self.file_hints()]
        return [self.page_hint, details, guess, *self.file_hints(), *remedies]

    def action_warn(self) -> None:
        if person := self.board.cursor:
            self.remedies.warn(person)

    def action_burn(self) -> None:
        self.remedies.burn(self._pages_about(self.board.cursor))

    def _pages_about(self, person: str | None) -> list[VersionView]:
        return [each for each in self.book.versions.values() if each.concerns == person]

    def action_climb(self, rows: int) -> None:
        if rows < 0 and self._place < self.board.columns:
            self.pass_top()
        else:
            super().action_climb(rows)

    def action_guess(self, number: int) -> None:
        """The same guess again rubs it out."""
        if person := self.board.cursor:
            guess = GUESSES[number - 1]
            marked = None if self.notes[person].guess == guess else guess
            if not self.book.game.do("mark", citizen=person, guess=marked).refusal:
                self.notes[person] = self.notes[person]._replace(guess=marked)
                self.guesses.show(marked)
                self.board.update_cards()

    def action_ask_guess(self) -> None:
        def answered(place: int | None) -> None:
            if place is not None:
                self.action_guess(place + 1)

        if person := self.board.cursor:
            say, note = self.say, self.notes[person]
            rows = [
                Row(f"{'■' if guess == note.guess else '□'} {say(f'terms.category.{guess}')}")
                for guess in GUESSES
            ]
            text = say("reader.notebook.ask")
            self.app.push_screen(Choose(note.citizen.name, [text], rows, person, None), answered)

    def on_box_ticked(self, message: Box.Ticked) -> None:
        self.action_guess(message.number)

    def _face_of(self, person: str) -> Face:
        say, note = self.say, self.notes[person]
        return Face(
            person,
            say("table.stamp.april" if note.april else f"reader.notebook.where.{note.whereabouts}"),
            is_stamped=note.april or note.whereabouts == "jailed",
            tag=say(f"terms.category.{note.guess}") if note.guess else "",
        )
