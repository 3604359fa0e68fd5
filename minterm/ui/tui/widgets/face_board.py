"""Photographs laid out in rows, with threads between those who are linked."""

from collections.abc import Callable, Sequence
from math import ceil, sqrt

from rich.segment import Segment
from rich.style import Style
from textual import getters
from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from minterm.ui.shared.arrangement import Pair, on_a_grid
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.palette import ALARM, GLEAM
from minterm.ui.tui.settle import after_layout
from minterm.ui.tui.typesetting.faces import Face, face_lines
from minterm.ui.tui.typesetting.threads import HEAVY, THIN, Grid, Path, route, strokes
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.sheet import Sheet

# With their edges. A large card is used when everybody is then in sight.
LARGE = Size(26, 18), Size(26, 17), Size(26, 16)
USUAL, SHORT = Size(14, 11), Size(14, 10)
WIDEST_GAP = 7


class FaceCard(Card):
    app = getters.app(BaseApp)
    face: reactive[Face | None] = reactive(None)

    def render_line(self, y: int) -> Strip:
        stock = self.styles.background.hex6.lower()
        if self.face is None:
            return Strip.blank(self.size.width, Style(bgcolor=stock))
        return face_lines(self.app.filter, self.app.say.edition, self.face, self.size, stock)[y]


class Threads(Widget):
    """It lies under the cards. The threads of one person are drawn heavier."""

    def __init__(self) -> None:
        super().__init__()
        self._paths: dict[Pair, Path] = {}
        self._person: str | None = None
        self._rows: dict[int, dict[int, tuple[str, str]]] = {}

    def show(self, paths: dict[Pair, Path]) -> None:
        self._paths = paths
        self._draw()
        self.refresh()

    def pick_out(self, person: str | None) -> None:
        people, self._person = {self._person, person}, person
        self._draw()
        for pair, path in self._paths.items():
            if people.intersection(pair):
                self.refresh(*(Region(x, y, 1, 1) for x, y in path[1:-1]))

    def render_line(self, y: int) -> Strip:
        ground, segments, end = self.background_colors[1].hex6.lower(), [], 0
        for x, (stroke, ink) in sorted(self._rows.get(y, {}).items()):
            segments.append(Segment(" " * (x - end) + stroke, Style(color=ink, bgcolor=ground)))
            end = x + 1
        return Strip(segments).adjust_cell_length(self.size.width, Style(bgcolor=ground))

    def _draw(self) -> None:
        self._rows = {}
        for pair in sorted(self._paths, key=lambda pair: self._person in pair):
            pen, ink = (HEAVY, GLEAM) if self._person in pair else (THIN, ALARM)
            for (x, y), stroke in strokes(self._paths[pair], pen):
                self._rows.setdefault(y, {})[x] = stroke, ink


class FaceBoard(Sheet):
    """Only those in sight have a card, and only they are asked of `face_of`."""

    class Chosen(Message):
        def __init__(self, person: str) -> None:
            super().__init__()
            self.person = person

    def __init__(
        self,
        people: Sequence[str],
        face_of: Callable[[str], Face],
        links: Sequence[Pair] = (),
        stock: str = "paper",
    ) -> None:
        super().__init__()
        self.order = list(people)
        self.cursor: str | None = None
        self._people, self._face_of, self._links, self._stock = people, face_of, links, stock
        self._grid: Grid | None = None
        self._threads = Threads()
        self._cards: dict[str, FaceCard] = {}

    @property
    def columns(self) -> int:
        return self._grid.columns if self._grid else 1

    @property
    def rows_in_sight(self) -> int:
        return max(1, self.size.height // self._grid.card.height) if self._grid else 1

    def compose(self) -> ComposeResult:
        yield self._threads

    def point_at(self, person: str | None) -> None:
        self.cursor = person
        self._threads.pick_out(person)
        self._scroll_to_cursor()
        self.update_cards()

    def update_cards(self) -> None:
        """A card that has gone out of sight is used again for one that has come into it."""
        if (grid := self._grid) is None:
            return
        top = self.scroll_offset.y - grid.origin.y
        first = max(0, top // grid.pitch.height) * grid.columns
        last = ceil((top + self.size.height) / grid.pitch.height) * grid.columns
        in_sight = self.order[first:last]
        spare = [self._cards.pop(each) for each in list(self._cards) if each not in in_sight]
        new = []
        for place, person in enumerate(in_sight, first):
            if person not in self._cards:
                self._cards[person] = spare.pop() if spare else FaceCard(classes=self._stock)
            card, region = self._cards[person], grid.region(place)
            card.styles.offset = region.offset
            card.styles.width, card.styles.height = region.size
            card.face, card.has_cursor = self._face_of(person), person == self.cursor
            if card.parent is None:
                new.append(card)
        if spare:
            self.remove_children(spare)
        if new:
            self.mount_all(new)

    def on_resize(self) -> None:
        count = len(self._people)
        if not self.size or (grid := _grid_for(count, self.size, bool(self._links))) == self._grid:
            return
        self._grid = grid
        if self._links:
            self.order = on_a_grid(self._people, self._links, grid.columns)
            ends = [(self.order.index(one), self.order.index(other)) for one, other in self._links]
            self._threads.show(dict(zip(self._links, route(grid, count, ends), strict=True)))
        self._threads.styles.height = grid.bounds(count).bottom
        self.update_cards()
        after_layout(self, self._scroll_to_cursor)

    def on_card_clicked(self, message: Card.Clicked) -> None:
        message.stop()
        for person, card in self._cards.items():
            if card is message.card:
                self.post_message(self.Chosen(person))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.update_cards()

    def _scroll_to_cursor(self) -> None:
        if self._grid and self.cursor:
            card = self._grid.region(self.order.index(self.cursor))
            top = clamp(self.scroll_offset.y, card.bottom - self.size.height, card.y)
            self.scroll_to(y=top, animate=False, immediate=True)


def _grid_for(count: int, room: Size, has_threads: bool) -> Grid:
    """In the middle of the room, and of much the same shape, if there are too few to fill it."""
    least = Size(3, 2 if room.height > 2 * USUAL.height else 1) if has_threads else Size(1, 0)
    width, height = room.width - (2 if has_threads else 0), room.height
    for card in (*LARGE, USUAL if height >= 2 * USUAL.height + least.height else SHORT):
        across = (width + least.width) // (card.width + least.width)
        down = (height + least.height) // (card.height + least.height)
        if count <= across * down:
            break
    across, down = max(1, across), max(1, down)
    columns = clamp(ceil(sqrt(count * across / down)), 1, max(1, min(across, count)))
    rows = ceil(count / columns)
    columns = max(1, ceil(count / rows)) if 0 < rows <= down else columns
    gap = Size(
        clamp((width - columns * card.width) // columns, least.width, WIDEST_GAP),
        clamp((height - rows * card.height) // (rows + 1), least.height, WIDEST_GAP // 2),
    )
    grid = Grid(columns, card, gap, Offset())
    spare = room - grid.bounds(count).size
    return grid._replace(origin=Offset(spare.width // 2, spare.height // 2))
