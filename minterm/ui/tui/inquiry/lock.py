"""A lock's plate, with the field for its answer. It lies under the page, which may hold that."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Center

from minterm.gameplay.inquiry.game import InquiryGame
from minterm.ui.tui.inquiry.prose import Passage, Prose
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.field import Field

# The whole of a longer prompt is among the page's choices.
MOST_PROMPT_ROWS = 8


class AnswerField(Field):
    def __init__(self) -> None:
        super().__init__(InquiryGame.longest_answer)

    def type_in(self, text: str) -> None:
        """As much as there is room for, on one line."""
        room = InquiryGame.longest_answer - len(self.value)
        self.insert_text_at_cursor(" ".join(text[:room].split()))

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.type_in(event.text)


class LockPlate(Card):
    def __init__(self) -> None:
        super().__init__(classes="board")
        self.field = AnswerField()
        self._label = Caption()
        self.display = False

    def compose(self) -> ComposeResult:
        yield Center(self._label)
        yield Center(self.field)

    def open(self, prompt: str) -> None:
        self._label.show(Prose([Passage(prompt)], MOST_PROMPT_ROWS))
        self.display = True
        self.screen.set_focus(self.field)

    def close(self) -> None:
        self.field.clear()
        self.display = False
        self.screen.set_focus(None)
