"""The picture under the nodes: the streets, and the town between them."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.export.chart import Spot
from minterm.ui.tui import palette
from minterm.ui.tui.quarter.map.plan import Plan
from minterm.ui.tui.quarter.map.strokes import ASCII_CORNERS, Role, Stroke, roles_of, strokes_of
from minterm.ui.tui.quarter.map.town import Town
from minterm.ui.tui.themes import TrueColour
from minterm.ui.tui.widgets.cached_lines import CachedLines

PANELS = 12
_STYLES = {
    role: Style(color=colour, bgcolor=palette.NIGHT, bold=role > Role.OPEN)
    for role, colour in {
        Role.LOST: palette.LOST,
        Role.OPEN: palette.TRODDEN,
        Role.TO_CURSOR: palette.BONE,
        Role.FROM_CURSOR: palette.GLEAM,
        Role.WALKED: palette.OLD_BRASS,
    }.items()
}


class StreetPicture:
    """The cells of the whole picture, which its panels share."""

    def __init__(self, theme: TrueColour, view: QuarterView, cursor: Spot) -> None:
        self._theme = theme
        self._corners = ASCII_CORNERS if theme.ascii_only else {}
        self._roles = roles_of(view.floors, view.path, cursor)
        self._plan: Plan | None = None
        self._town: list[list[Segment]] = []
        self._strokes: dict[Offset, Stroke] = {}

    def follow(self, plan: Plan) -> None:
        if plan is not self._plan:
            self._plan, self._town = plan, self._town_rows(plan)
            self._strokes = strokes_of(plan, self._roles)

    def light(self, view: QuarterView, cursor: Spot) -> list[Offset]:
        """Light the streets to and from the cursor, and return the cells that change."""
        self._roles = roles_of(view.floors, view.path, cursor)
        if self._plan is None:
            return []
        before, self._strokes = self._strokes, strokes_of(self._plan, self._roles)
        return [cell for cell, _ in self._strokes.items() - before.items()]

    def line(self, y: int, left: int, right: int) -> Strip:
        cells = self._town[y][left:right]
        for x in range(left, right):
            if stroke := self._strokes.get(Offset(x, y)):
                char, role = stroke
                cells[x - left] = Segment(char.translate(self._corners), _STYLES[role])
        return Strip(cells, len(cells))

    def _town_rows(self, plan: Plan) -> list[list[Segment]]:
        theme, night = self._theme, palette.NIGHT
        blank = theme.blank(night)
        if not theme.has_shades:  # buildings would be as bright as the streets, and hide them
            return [[blank] * plan.size.width] * plan.size.height
        pixels = Town(plan).pixels
        return [
            [
                theme.pixels(top or night, bottom or night) if top or bottom else blank
                for top, bottom in zip(upper, lower, strict=True)
            ]
            for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
        ]


class StreetPanel(CachedLines):
    """One upright slice of the picture. Textual sends a changed cell with all that its widget has
    to the left of it, so a single widget would send most of the town for each key."""

    def __init__(self, picture: StreetPicture, number: int) -> None:
        super().__init__()
        self._picture, self._number = picture, number
        self._left = self._right = 0

    def place_in(self, size: Size) -> Region:
        self._left, self._right = (
            size.width * n // PANELS for n in (self._number, self._number + 1)
        )
        return Region(self._left, 0, self._right - self._left, size.height)

    def redraw(self, cells: Sequence[Offset]) -> None:
        """Those of the picture's cells that are in this panel."""
        widths = {y: x + 1 - self._left for x, y in sorted(cells) if self._left <= x < self._right}
        if widths:
            self.refresh(*(Region(0, y, width, 1) for y, width in widths.items()))

    def render_line(self, y: int) -> Strip:
        return self._picture.line(y, self._left, self._right)
