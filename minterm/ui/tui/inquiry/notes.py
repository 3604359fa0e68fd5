"""Pages to look things up in during a story."""

from collections.abc import Sequence

from minterm.gameplay.document import Entry, Page
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.ui.shared.keys import Hint
from minterm.ui.shared.topics import topic
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.help import keys_entry
from minterm.ui.tui.reader import Reader
from minterm.ui.tui.settle import after_layout


class StorySoFar(Reader):
    """All that has been read, open at its end, and then every clue and version in full."""

    def __init__(self, game: InquiryGame, say: Wording) -> None:
        so_far = Entry(say("inquiry.so_far.title"), game.story_so_far())
        super().__init__([Page("notes", game.view.title, (so_far, *game.board_entry()))])

    def on_mount(self) -> None:
        after_layout(self, lambda: self.sheet.action_move("end"))


def clues_in_full(game: InquiryGame) -> Reader:
    return Reader([Page("notes", game.view.title, tuple(game.board_entry()))])


def how_to_play(say: Wording, hints: Sequence[Hint]) -> Reader:
    entry = topic(say, "inquiry.help")
    return Reader([Page("help", entry.title, (entry, keys_entry(say, hints)))])
