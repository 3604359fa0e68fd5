"""The slip on which the player ticks what they believe somebody to be."""

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.message import Message

from minterm.gameplay.desk.notebook import GUESSES
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.widgets.caption import Caption


class Box(Caption):
    class Ticked(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    def __init__(self, number: int, label: str) -> None:
        super().__init__()
        self._number, self._label = number, label

    def tick(self, is_ticked: bool) -> None:
        box, style = ("■", "bold") if is_ticked else ("□", "")
        self.show(Content.assemble((f"{self._number} ", "bold"), (f"{box} {self._label}", style)))

    def on_click(self) -> None:
        self.post_message(self.Ticked(self._number))


class Guesses(Grid):
    def __init__(self, say: Wording) -> None:
        super().__init__()
        self._heading = Caption(say("reader.notebook.guess").upper(), classes="heading")
        self._boxes = {
            guess: Box(number, say(f"terms.category.{guess}"))
            for number, guess in enumerate(GUESSES, 1)
        }

    def compose(self) -> ComposeResult:
        yield self._heading
        yield from self._boxes.values()

    def show(self, ticked: str | None) -> None:
        for guess, box in self._boxes.items():
            box.tick(guess == ticked)
