"""The least that a Textual table could be: eight cards and a cursor. The benchmark's yardstick."""

from textual.app import App, ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static


class Floor(App[None]):
    CSS = "Static { width: 10; height: 4; }"
    cursor = 0

    def compose(self) -> ComposeResult:
        self.cards = [Static(self.face(n), markup=False) for n in range(8)]
        yield Horizontal(*self.cards)

    def face(self, n: int) -> str:
        side = "#" if n == self.cursor else "|"
        return f"{side * 10}\n{side} card {n} {side}\n{side}        {side}\n{side * 10}"

    def key_right(self) -> None:
        before, self.cursor = self.cursor, (self.cursor + 1) % 8
        for n in (before, self.cursor):
            self.cards[n].update(self.face(n), layout=False)


if __name__ == "__main__":
    Floor().run()
