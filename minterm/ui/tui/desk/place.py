"""What every card and counter that the cursor can rest on has in common."""

from typing import Generic, TypeVar

from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message

from minterm.ui.shared.desk.spots import Spot
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import BLANK
from minterm.ui.tui.widgets.card import Card

Piece = TypeVar("Piece")


class Place(Card, Generic[Piece]):
    """It is given its piece of the view, and posts `Clicked`, `Dragged` and `Dropped`."""

    class Dragged(Message):
        def __init__(self, spot: Spot, pointer: Offset) -> None:
            super().__init__()
            self.spot, self.pointer = spot, pointer

    class Dropped(Message):
        def __init__(self, spot: Spot, pointer: Offset) -> None:
            super().__init__()
            self.spot, self.pointer = spot, pointer

    say: Wording
    piece: Piece

    def __init__(self, spot: Spot, classes: str | None = None) -> None:
        super().__init__(id=f"{spot.zone}-{spot.place}".replace("_", "-"), classes=classes)
        self.spot = spot
        self._shown: tuple[Wording, Piece] | None = None
        self._is_pressed = self._is_dragged = False

    @property
    def can_be_dragged(self) -> bool:
        return False

    def show(self, say: Wording, piece: Piece) -> None:
        """Nothing is drawn again unless it has changed."""
        if (say, piece) != self._shown:
            self.say, self.piece = self._shown = say, piece
            self.piece_changed()
            self.refresh()

    def piece_changed(self) -> None:
        """For whatever follows the piece besides the text, such as the stock."""

    def face(self) -> Content:
        raise NotImplementedError

    def render(self) -> Content:
        return self.face() if self._shown else BLANK

    def on_mouse_down(self) -> None:
        if self.can_be_dragged:
            self._is_pressed = True
            self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._is_pressed and self._has_left(event.screen_offset):
            self._is_dragged = True
            self.post_message(self.Dragged(self.spot, event.screen_offset))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._is_pressed and self._has_left(event.screen_offset):
            self.post_message(self.Dropped(self.spot, event.screen_offset))
        self.let_go()

    def let_go(self) -> None:
        self._is_pressed = self._is_dragged = False
        self.release_mouse()

    def _has_left(self, pointer: Offset) -> bool:
        return self._is_dragged or not self.region.contains_point(pointer)
