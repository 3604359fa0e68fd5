"""One grid of the roster: names down it, names across it, and a cell for each pair."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Grid, VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive, var
from textual.widget import Widget

from minterm.gameplay.quarter.views import RosterView
from minterm.ui.tui.widgets.card import Card

_MARKS = {
    "tick": ("●", "bold $stamp"),
    "cross": ("×", "bold $ink"),
    "ruled_out": ("×", "$faded"),
    "blank": ("·", "$faded"),
}


class Name(Widget):
    """It is underlined while the cursor is in its row or column."""

    is_in_line = reactive(False)

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text
        self.shrink = False  # or the column, which is as wide as its names, would have no width

    def render(self) -> Content:
        return Content.styled(self.fitted(), "bold underline $stamp" if self.is_in_line else "")

    def fitted(self) -> str:
        return self.text


class ColumnName(Name):
    def fitted(self) -> str:
        """Names differ in their first two letters, and an hour needs no minutes."""
        grid = self.query_ancestor(Grid)  # its columns may differ in width by one
        room = max(2, grid.size.width // grid.styles.grid_size_columns - 1)
        return self.text if len(self.text) <= room else self.text.partition(":")[0][:room]


class Cell(Widget):
    """`pair` is the numbers of its two names, as the game counts them."""

    class Clicked(Message):
        def __init__(self, cell: "Cell") -> None:
            super().__init__()
            self.cell = cell

    mark = reactive("blank")
    has_cursor = var(False, toggle_class="-cursor")

    def __init__(self, pair: tuple[int, int], names: tuple[Name, Name]) -> None:
        super().__init__(classes="-shaded" if sum(pair) % 2 else None)
        self.pair, self._names = pair, names

    def watch_has_cursor(self, old: bool, new: bool) -> None:
        if old != new:
            for name in self._names:
                name.is_in_line = new
            self.refresh()

    def render(self) -> Content:
        sign, style = _MARKS[self.mark]
        return (
            Content.styled(f"[{sign}]", "bold $ink")
            if self.has_cursor
            else Content.styled(sign, style)
        )

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked(self))


class RosterGrid(Card):
    """`down` and `across` are sorts of name: 0 for people, 1 for places and 2 for hours."""

    def __init__(self, roster: RosterView, down: int, across: int, id: str) -> None:
        super().__init__(id=id, classes="carbon")
        size = len(roster.people)
        rows, columns = (range(sort * size, (sort + 1) * size) for sort in (down, across))
        self._rows = {a: Name(roster.names[a]) for a in rows}
        self._columns = {b: ColumnName(roster.names[b]) for b in columns}
        self.cells = [
            [Cell((a, b), (self._rows[a], self._columns[b])) for b in columns] for a in rows
        ]

    def compose(self) -> ComposeResult:
        yield VerticalGroup(*self._rows.values(), classes="names")
        grid = Grid(*self._columns.values(), *(cell for row in self.cells for cell in row))
        grid.styles.grid_size_columns = len(self._columns)
        yield grid

    def show(self, roster: RosterView) -> None:
        ticks = [(a, b) for a, b in roster.ticks if a in self._rows and b in self._columns]
        for cell in (cell for row in self.cells for cell in row):
            if cell.pair in ticks:
                cell.mark = "tick"
            elif cell.pair in roster.crosses:
                cell.mark = "cross"
            else:  # the rest of a tick's row and column needs no marking
                is_in_line = any(a == cell.pair[0] or b == cell.pair[1] for a, b in ticks)
                cell.mark = "ruled_out" if is_in_line else "blank"
