"""The one widget of a screen. On a terminal the `Wire` draws for it. Headless, it renders."""

from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.colours import Pen


class Surface(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas([])

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.region.height:
            return Strip.blank(self.size.width)
        runs = groupby(self.canvas.rows[y], key=lambda cell: _style(*cell[1:]))
        segments = [Segment("".join([cell[0] for cell in run]), style) for style, run in runs]
        return Strip(segments, self.canvas.region.width)


@cache
def _style(pen: Pen, ground: str | None) -> Style:
    return Style(color=pen.colour, bgcolor=ground, bold=pen.bold or None, italic=pen.italic or None)
