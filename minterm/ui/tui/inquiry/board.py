"""The board, where clues are linked into versions or set against a statement."""

from collections.abc import Callable

from textual.app import ComposeResult

from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.news import VersionFormed
from minterm.gameplay.inquiry.views import ClueView, StatementView
from minterm.ui.tui.inquiry.clues_screen import CluesScreen
from minterm.ui.tui.inquiry.cork import Cork
from minterm.ui.tui.inquiry.notice import BAD_NEWS, GOOD_NEWS
from minterm.ui.tui.inquiry.prose import Passage, Prose
from minterm.ui.tui.widgets.caption import Caption

# The whole of a longer statement is on the page.
MOST_STATEMENT_ROWS = 3


class BoardScreen(CluesScreen):
    PICKING = "inquiry.key.pin"

    def prompt(self) -> str:
        if self.picked:
            return self.say("inquiry.board.second", clue=self.picked.title)
        return self.say("inquiry.board.first")

    def pick(self, clue: ClueView) -> None:
        first = self.picked
        self.picked = None if first else clue
        if first and first != clue:
            self._link(first, clue)
        else:
            self.show()

    def on_cork_joined(self, message: Cork.Joined) -> None:
        self.picked = None
        self.action_pick_card(message.first)
        self.action_pick_card(message.second)

    def _link(self, first: ClueView, second: ClueView) -> None:
        made = self.game.version_of(first.id, second.id)
        events = self.game.do("board_link", first=first.id, second=second.id).events
        if self.game.over:
            self.action_close()
        elif formed := [event.text for event in events if isinstance(event, VersionFormed)]:
            self.show(" ".join(formed), GOOD_NEWS)
        else:
            self.show(self.say("inquiry.again", text=made) if made else events[0].text)


class ChallengeScreen(CluesScreen):
    """`present` sets a clue against the statement, and returns the rebuff if there is one."""

    PICKING = "inquiry.key.present"

    def __init__(
        self, game: InquiryGame, statement: StatementView, present: Callable[[str], str]
    ) -> None:
        super().__init__(game, statement.speaker)
        self._statement, self._present = statement, present

    def compose_heading(self) -> ComposeResult:
        yield self.rim
        quoted = Passage(self.say("inquiry.statement", text=self._statement.text))
        yield Caption(Prose([quoted], MOST_STATEMENT_ROWS), id="statement")

    def prompt(self) -> str:
        return self.say("inquiry.board.present")

    def pick(self, clue: ClueView) -> None:
        if not self.is_active:  # a second click, after the first has turned the page
            return
        if rebuff := self._present(clue.id):
            self.show(rebuff, BAD_NEWS)
        else:
            self.action_close()
