"""Pages to look things up in during a story."""

from minterm.gameplay.document import Entry, Page, Paragraph
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.ui.reader import Reader, keys_entry
from minterm.ui.scene import Hint
from minterm.ui.shared.topics import topic
from minterm.ui.shared.wording import Wording


def notes(game: InquiryGame, say: Wording, so_far: list[str] | None = None) -> Reader:
    """All that has been read, if it is given, and every clue and version in full."""
    entries = [Entry(say("inquiry.so_far.title"), tuple(map(Paragraph, so_far)))] if so_far else []
    entries += game.board_entry()
    reader = Reader(game.edition, [Page("notes", game.view.title, tuple(entries))])
    reader.opens_at_the_end = bool(so_far)
    return reader


def how_to_play(say: Wording, hints: list[Hint]) -> Reader:
    entry = topic(say, "inquiry.help")
    return Reader(say.edition, [Page("help", entry.title, (entry, keys_entry(say, hints)))])
