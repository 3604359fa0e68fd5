"""The notebook on screen. Its index is the drawing of the known links."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from textual.binding import BindingType

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.notebook import GUESSES, Note
from minterm.gameplay.document import Entry, Figures, Page, Paragraph
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.notebook_entry import note_entry
from minterm.ui.shared.topics import rule
from minterm.ui.tui.help import keys_entry, rules_help
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.reader import Reader

if TYPE_CHECKING:
    from minterm.gameplay.quarter.game import QuarterGame

# Past this depth the branches stop indenting, so that names stay readable.
DEEPEST_BRANCH = 6


def link_tree(notes: tuple[Note, ...]) -> list[tuple[str, Note]]:
    """Everybody once, each under the person who led to them, with the branch to draw before."""
    waiting = {note.citizen.id: note for note in notes}

    def grow(note: Note, branch: str, trunk: str) -> Iterator[tuple[str, Note]]:
        yield branch[-DEEPEST_BRANCH:], note
        linked = [waiting.pop(contact) for contact in note.links if contact in waiting]
        for contact in linked:
            fork, onward = ("└─", "  ") if contact is linked[-1] else ("├─", "│ ")
            yield from grow(contact, trunk + fork, trunk + onward)

    tree: list[tuple[str, Note]] = []
    while waiting:
        tree += grow(waiting.pop(next(iter(waiting))), "", "")
    return tree


class NotebookScreen(Reader):
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.NOTEBOOK, "close"),
        binding(Key.HELP, "help"),
        *digits("guess", last=len(GUESSES)),
    ]

    def __init__(self, game: "DeskGame | QuarterGame", open_at: str | None = None) -> None:
        super().__init__(())
        self.game = game
        self._read()
        people = [note.citizen.id for _, note in self.branches]
        self.entry_at = people.index(open_at) if open_at in people else 0

    def action_guess(self, number: int) -> None:
        if self.branches:
            note, guess = self.branches[self.entry_at][1], GUESSES[number - 1]
            self.game.do(
                "mark", citizen=note.citizen.id, guess=None if note.guess == guess else guess
            )
            self._read()
            self.open(0, self.entry_at)

    def action_help(self) -> None:
        about, keys = rule(self.say, "notebook"), keys_entry(self.say, self.hints())
        self.app.push_screen(rules_help(self.say, Entry(about.title, about.blocks + keys.blocks)))

    def hints(self) -> list[Hint]:
        mark = Hint(Key.OTHER, self.say("reader.notebook.key"), f"1-{len(GUESSES)}")
        return [mark, Hint(Key.HELP, self.say("advice.key.help")), *super().hints()]

    def _read(self) -> None:
        self.branches = link_tree(self.game.notebook())
        title = self.say("reader.notebook.title")
        entries = tuple(note_entry(self.say, note, self._boxes(note)) for _, note in self.branches)
        blank = Entry(title, (Paragraph(self.say("reader.notebook.empty")),))
        self.pages = (Page("notebook", title, entries or (blank,)),)

    def _boxes(self, note: Note) -> Figures:
        say = self.say
        boxes = [
            f"{number} {'■' if guess == note.guess else '□'} {say(f'terms.category.{guess}')}"
            for number, guess in enumerate(GUESSES, 1)
        ]
        return Figures((), ((say("reader.notebook.guess"), *boxes[:2]), ("", *boxes[2:])))
