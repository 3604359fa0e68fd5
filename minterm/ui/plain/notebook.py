"""The notebook: one person at a time, and the player's mark on them."""

from functools import partial
from typing import TYPE_CHECKING

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.notebook import GUESSES, Note
from minterm.gameplay.document import Paragraph
from minterm.ui.plain.dialogue import Dialogue, Option
from minterm.ui.plain.reading import read_entry, sentence, sentences
from minterm.ui.shared.notebook_entry import note_entry
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.quarter.game import QuarterGame


def open_notebook(talk: Dialogue, game: "DeskGame | QuarterGame") -> None:
    say = talk.say

    def mark(note: Note, guess: str | None) -> None:
        refusal = game.do("mark", citizen=note.citizen.id, guess=guess).refusal
        marked = _belief(say, guess) or say("plain.notebook.unmarked")
        talk.tell(refusal.message if refusal else marked)

    def read(note: Note) -> None:
        read_entry(talk, note_entry(say, note, Paragraph(_belief(say, note.guess))))
        marks = [
            Option(say(f"plain.notebook.mark.{guess or 'nothing'}"), partial(mark, note, guess))
            for guess in (*GUESSES, None)
            if guess != note.guess
        ]
        talk.offer(say("plain.notebook.what", name=note.citizen.name), marks, say("menu.back"))

    if not game.notebook():
        talk.tell(say("reader.notebook.empty"))
        return
    while talk.offer(
        sentence(say("reader.notebook.title")),
        # The latest to be met are the likeliest to be wanted.
        [Option(_heading(say, note), partial(read, note)) for note in game.notebook()[::-1]],
        say("plain.close"),
    ):
        pass


def _heading(say: Wording, note: Note) -> str:
    where = say(f"reader.notebook.where.{note.whereabouts}")
    return sentences(note.citizen.name, where, _belief(say, note.guess))


def _belief(say: Wording, guess: str | None) -> str:
    return say("plain.notebook.marked", guess=say(f"terms.category.{guess}")) if guess else ""
