"""Pictures made of half-cells: two pixels to a cell, one above the other."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from textual import getters
from textual.color import Color
from textual.geometry import Size
from textual.reactive import reactive
from textual.strip import Strip

from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.themes import TrueColour
from minterm.ui.tui.widgets.cached_lines import CachedLines


class Picture(CachedLines):
    """An empty pixel shows the background. Given twice its size, it is drawn twice as large."""

    app = getters.app(BaseApp)
    pixels: reactive[Pixels] = reactive(())

    def __init__(self, pixels: Pixels = (), id: str | None = None) -> None:
        super().__init__(id=id)
        self.pixels = pixels

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return len(self.pixels[0]) if self.pixels else 0

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.pixels) // 2

    def render_line(self, y: int) -> Strip:
        return picture_line(self.app.filter, self.pixels, y, self.size, self.background_colors[1])


class Photograph(Picture):
    """Twelve columns by seven rows."""

    def show(self, edition: Edition, person: str | None) -> None:
        self.pixels = face_of(edition, person) if person else ()


@lru_cache(256)
def face_of(edition: Edition, person: str) -> Pixels:
    return edition.picture(person)


def pixel_art(rows: Sequence[str], inks: Mapping[str, str]) -> Pixels:
    """A letter with no ink is an empty pixel."""
    return tuple(tuple(inks.get(letter, "") for letter in row) for row in rows)


def picture_line(theme: TrueColour, pixels: Pixels, y: int, room: Size, ground: Color) -> Strip:
    """As large as whole pixels allow."""
    width, height = room
    scale = max(1, min(width // len(pixels[0]), 2 * height // len(pixels))) if pixels else 1
    upper, lower = (
        pixels[row // scale] if row // scale < len(pixels) else () for row in (2 * y, 2 * y + 1)
    )
    return _strip(theme, upper, lower or upper, ground.hex6.lower(), scale)


@lru_cache(1024)
def _strip(
    theme: TrueColour, upper: tuple[str, ...], lower: tuple[str, ...], ground: str, scale: int
) -> Strip:
    cells = (
        theme.pixels(top or ground, bottom or ground) if top or bottom else theme.blank(ground)
        for top, bottom in zip(upper, lower, strict=True)
    )
    return Strip(cell._replace(text=cell.text * scale) for cell in cells)
