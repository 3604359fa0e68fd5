"""A card on the table. Its stock is a CSS class, such as `paper` or `kraft`."""

from textual import events
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

STOCKS = ("paper", "lit-paper", "newsprint", "kraft", "carbon", "board", "card-back", "empty")


class Card(Widget):
    """Subclass it with `render`, or with `compose` if it holds other widgets."""

    class Clicked(Message):
        def __init__(self, card: "Card") -> None:
            super().__init__()
            self.card = card

    # The cursor is a class and not the focus, so that the keys stay with the screen.
    has_cursor = var(False, toggle_class="-cursor")
    is_target = var(False, toggle_class="-target")

    def set_stock(self, stock: str) -> None:
        if not self.has_class(stock):
            self.update_classes({each: each == stock for each in STOCKS})

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked(self))
