"""The end of a game read aloud: the short ending, the choice, and the whole file."""

from minterm.gameplay.audit.index import indexed
from minterm.gameplay.document import Audit
from minterm.gameplay.game import AnyGame
from minterm.ui.plain.dialogue import Dialogue
from minterm.ui.plain.reading import read_through
from minterm.ui.shared.grave_moves import opening_the_whole_file


def read_ending(talk: Dialogue, game: AnyGame) -> None:
    say, ending = talk.say, game.short_ending()
    assert ending is not None
    talk.letters = {}
    read_through(talk, ending.pages, say("plain.stop_reading"), ends_by_itself=True)
    if game.is_sealed:
        talk.tell(*say.paragraphs("ending.choice.text"))
    # Keeping it sealed is 0, which is the harmless answer everywhere.
    while game.is_sealed:
        if talk.ask("", [say("ending.choice.open")], say("ending.choice.keep")) is None:
            return
        read_whole_file(talk, game)


def read_whole_file(talk: Dialogue, game: AnyGame) -> None:
    """If it is still sealed, the player is asked first."""
    if game.is_sealed and not talk.confirm(opening_the_whole_file(talk.say, game.open_whole_file)):
        return
    audit = game.audit()
    assert isinstance(audit, Audit)
    read_through(talk, indexed(audit, game.edition), talk.say("plain.stop_reading"))
