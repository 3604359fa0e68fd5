"""The line above the key bar: what a move found, why it failed, or what to do next."""

from minterm.ui.tui.inquiry.prose import Passage, Prose
from minterm.ui.tui.widgets.caption import Caption

GOOD_NEWS, BAD_NEWS = "$moss", "$alarm"
MOST_ROWS = 3


class Notice(Caption):
    def tell(self, text: str, style: str = "") -> None:
        self.show(Prose([Passage(text, style)], MOST_ROWS))

    def has_room_for(self, text: str) -> bool:
        return len(Prose([Passage(text)]).lines(max(1, self.size.width))) <= MOST_ROWS
