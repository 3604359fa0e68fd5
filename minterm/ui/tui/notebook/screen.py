"""The notebook, lying open: faces and threads on the left, and one person's file on the right."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.notebook import GUESSES
from minterm.gameplay.document import Entry, Paragraph
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.notebook_entry import note_entry
from minterm.ui.shared.topics import rule
from minterm.ui.tui.files_screen import FilesScreen
from minterm.ui.tui.help import keys_entry, rules_help
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.modals.choose import Choose
from minterm.ui.tui.notebook.guesses import Box, Guesses
from minterm.ui.tui.typesetting.faces import Face
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.face_board import FaceBoard
from minterm.ui.tui.widgets.rim import Rim

if TYPE_CHECKING:
    from minterm.gameplay.quarter.game import QuarterGame


class NotebookScreen(FilesScreen):
    CSS_PATH = "notebook.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.ENTER, "ask_guess"),
        binding(Key.NEXT, "step(1)"),
        binding(Key.NOTEBOOK, "close"),
        binding(Key.HELP, "help"),
        *digits("guess", last=len(GUESSES)),
    ]

    def __init__(self, game: "DeskGame | QuarterGame", open_at: str | None = None) -> None:
        self.game = game
        self._read()
        links = dict.fromkeys(
            (min(person, contact), max(person, contact))
            for person, note in self.notes.items()
            for contact in note.links
            if contact in self.notes
        )
        people = list(self.notes)
        first = open_at if open_at in people else next(iter(people), None)
        super().__init__(FaceBoard(people, self._face_of, list(links)), first)
        self.guesses = Guesses(self.say)
        self.guesses.display = bool(people)

    def compose_body(self) -> ComposeResult:
        count = self.say("reader.notebook.met", count=len(self.notes))
        yield Rim(self.say("reader.notebook.title"), count)
        with Horizontal(id="covers"):
            yield self.board
            yield Vertical(self.sheet, self.guesses, id="file")

    def file_of(self, person: str | None) -> Entry:
        if person:
            return note_entry(self.say, self.notes[person])
        return Entry(
            self.say("reader.notebook.title"), (Paragraph(self.say("reader.notebook.empty")),)
        )

    def open(self, person: str | None) -> None:
        super().open(person)
        self.guesses.show(self.notes[person].guess if person else None)

    def hints(self) -> list[Hint]:
        *hints, close = super().hints()
        if self.notes:
            hints.append(Hint(Key.ENTER, self.say("reader.notebook.key"), f"1-{len(GUESSES)}"))
        return [*hints, Hint(Key.HELP, self.say("advice.key.help")), close]

    def action_guess(self, number: int) -> None:
        """The same guess again rubs it out."""
        if person := self.board.cursor:
            guess = GUESSES[number - 1]
            marked = None if self.notes[person].guess == guess else guess
            self.game.do("mark", citizen=person, guess=marked)
            self._read()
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

    def action_help(self) -> None:
        about, keys = rule(self.say, "notebook"), keys_entry(self.say, self.hints())
        self.app.push_screen(rules_help(self.say, Entry(about.title, about.blocks + keys.blocks)))

    def on_box_ticked(self, message: Box.Ticked) -> None:
        self.action_guess(message.number)

    def _read(self) -> None:
        self.notes = {note.citizen.id: note for note in self.game.notebook()}

    def _face_of(self, person: str) -> Face:
        say, note = self.say, self.notes[person]
        return Face(
            person,
            say(f"reader.notebook.where.{note.whereabouts}"),
            is_stamped=note.whereabouts == "jailed",
            tag=say(f"terms.category.{note.guess}") if note.guess else "",
        )
