"""The one widget of a screen. It shows a canvas, and repaints only the cells that changed."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from minterm.ui.drawing.canvas import Canvas, Cell
from minterm.ui.drawing.colours import terminal_style


class Surface(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas([])

    def show(self, canvas: Canvas) -> None:
        before, self.canvas = self.canvas, canvas
        if before.region != canvas.region:
            self.refresh()
        elif changed := list(_changes(before.rows, canvas.rows)):
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual's own version runs borders, padding and filters over every line. There are none.
        strips = [
            self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range
        ]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, self.styles.background) for strip in strips]
        return strips

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.region.height:
            return Strip.blank(self.size.width)
        true_colour = self.app.console.color_system == "truecolor"
        runs = groupby(self.canvas.rows[y], key=lambda cell: cell[1:])
        segments = [
            Segment("".join([cell[0] for cell in run]), terminal_style(pen, ground, true_colour))
            for (pen, ground), run in runs
        ]
        return Strip(segments, self.canvas.region.width)


def _changes(before: Sequence[list[Cell]], after: Sequence[list[Cell]]) -> Iterator[Region]:
    for y, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            columns = [x for x, cell in enumerate(new) if cell != old[x]]
            yield Region(columns[0], y, columns[-1] - columns[0] + 1, 1)
