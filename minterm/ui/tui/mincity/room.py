"""The seats round the table. The player sits at the bottom, and the others go round clockwise."""

from math import pi, sin

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.geometry import Offset

from minterm.ui.shared.mincity.room import RoomView, rows_of
from minterm.ui.tui.mincity.seat import SeatCard
from minterm.ui.tui.mincity.table import Table
from minterm.ui.tui.mincity.table_top import reach


class Room(Container):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.seats = [SeatCard(number) for number in range(count)]
        self.table = Table()
        # The cell of the table in front of each seat, once they have been laid out.
        self.places: list[Offset] = []
        self._view: RoomView | None = None
        far, near = rows_of(count)
        self._near = [self.seats[number] for number in near]
        self._left, *self._far, self._right = (self.seats[number] for number in far)
        # With `:last-child` in the stylesheet, Textual would style every seat a second time.
        self._right.add_class("-right")
        for seat in (*self._far[:1], *self._far[-1:], self._near[0], self._near[-1]):
            seat.add_class("-corner")

    def compose(self) -> ComposeResult:
        yield self.table
        with VerticalGroup(id="seats"):
            yield HorizontalGroup(*self._far, id="far", classes=f"-of-{len(self._far)}")
            yield HorizontalGroup(self._left, self._right, id="ends")
            yield HorizontalGroup(*self._near, id="near", classes=f"-of-{len(self._near)}")

    def show(self, view: RoomView) -> None:
        self._view = view
        you = next(each for each in view.seats if each.person is None)
        for seat, each in zip(self.seats, view.seats, strict=True):
            is_awake = each is you or each.faction == you.faction == "criminal"
            seat.show(view, is_asleep=view.is_night and not is_awake)
        self._show_table()

    def on_table_resized(self) -> None:
        self.places = [self._place_before(seat) for seat in self.seats]
        self._show_table()

    def _show_table(self) -> None:
        if self._view and self.places:
            self.table.show(self._view, self.places)

    def _place_before(self, seat: SeatCard) -> Offset:
        """The rim is a cell wide, and a count of votes needs a cell on either side of its place."""
        width, height = self.table.size
        if seat in (self._left, self._right):
            return Offset(3 if seat is self._left else width - 4, height // 2)
        # A row is longer than the table, so its places are drawn together, the outer ones most.
        aside = (seat.face.region.center[0] - self.table.region.center[0]) / self.size.width
        x = int(width * (0.5 + 0.38 * sin(pi * aside)))
        inwards = range(height) if seat in self._far else range(height - 1, -1, -1)
        inside = (y for y in inwards if reach(x - 2, y - 1, width - 4, height - 2) <= 1)
        return Offset(x, next(inside, height // 2))
