"""The people's portraits as they sit at the table: small or whole, asleep, dead, exiled, jailed."""

from functools import lru_cache

from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.tui import palette
from minterm.ui.tui.palette import blend, lightness
from minterm.ui.tui.widgets.picture import face_of, pixel_art

AGATA = "agata"

# A small face keeps these of a portrait's rows and columns. Averaging would blur the eyes away.
_SMALL_ROWS, _SMALL_COLUMNS = (1, 2, 3, 5, 6, 7, 8, 9, 10, 12), slice(1, 10)
_MOONLIGHT, _IRON, _CREPE = "#a4c0ea", "#14171b", "#050404"
_INKS = {
    "f": "#605d51",
    "u": "#bdb6a4",
    "v": "#988e79",
    "r": "#a8323a",
    "k": "#17120e",
    "g": "#8d98a2",
    "S": "#c9d0d4",
    "W": "#8a622c",
    "w": "#5e4226",
}
# The player has no photograph.
_GALOSHES = """
ffffffffffff
ffuuffuuffff
ffuvffuvffff
ffuvffuvffff
ffuvffuvffff
ffuvffuvffff
ffrrffrrffff
ffkkffkkkfff
ffkkgfkkkgff
ffkkkfkkkkff
gggggggggggg
SSSSSSSSSSSS
SSSgSSSSgSSS
SSSSSSSSSSSS
"""
_EMPTY_CHAIR = """
............
..W......w..
..WWWWWWww..
..Wwwwwwww..
..W......w..
..W......w..
..WWWWWWww..
..W......w..
..W......w..
..WWWWWWww..
..W......w..
..W......w..
.WWWWWWWWww.
.wwwwwwwwww.
"""


def portrait(edition: Edition, person: str | None) -> Pixels:
    """Of somebody at the table, of Agata, or with no `person` of the player."""
    if person is None:
        return pixel_art(_GALOSHES.split(), _INKS)
    return face_of(edition, f"mincity/{person}")


@lru_cache(256)
def seated(pixels: Pixels, state: str, is_asleep: bool, is_small: bool) -> Pixels:
    if state == "exiled":
        pixels = pixel_art(_EMPTY_CHAIR.split(), _INKS)
    if is_small:
        pixels = tuple(pixels[row][_SMALL_COLUMNS] for row in _SMALL_ROWS)
    width = len(pixels[0])

    def ink(x: int, y: int, colour: str) -> str:
        from_side = min(x, width - 1 - x)
        if not colour or from_side + y == 0:  # the corners of the chair's back are rounded
            return ""
        if state == "dead":
            is_ribbon = x - y in (width - 5, width - 4)
            return _CREPE if is_ribbon else blend(palette.SHADOW, "#8c8a86", lightness(colour))
        if state == "jailed" and x % 3 == 1:
            return _IRON
        return _by_moonlight(colour) if is_asleep else colour

    return tuple(
        tuple(ink(x, y, each) for x, each in enumerate(row)) for y, row in enumerate(pixels)
    )


def _by_moonlight(colour: str) -> str:
    return blend(blend(_IRON, _MOONLIGHT, lightness(colour) ** 1.4), colour, 0.2)
