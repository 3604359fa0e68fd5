"""The colours of the office, and how each is sent to a terminal."""

from functools import cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.style import Style

# The leather of the table, from the far corners to just under the lamp.
LEATHER = ("#0f0c0a", "#14100c", "#1a140f", "#211911", "#281e14", "#302417", "#382a1a")
WOOD = "#2b1c11"
TOOLING = "#4a3a26"
BRASS = "#d9b25f"
OLD_BRASS = "#97763d"
GLEAM = "#f2a93b"
CHALK = "#dccfae"
DUST = "#968463"
ALARM = "#dd7c66"
OLD_THREAD = "#63362e"
MOSS = "#a9b478"
BAIZE = "#47652f"
# The lamp room's table by day and by night, each from its edge to its middle.
DEAL = ("#33261a", "#3d2e1d")
NIGHT = ("#171d26", "#1d2530")
NIGHT_SKY = "#273240"
# The town on the map: its roofs, and its streets out of reach and in it.
ROOFS = ("#1b222d", "#1f2733")
LOST = "#38434f"
TRODDEN = "#7d8b9a"
ICE = "#9fc3dd"

PAPER = "#c6b288"
LIT_PAPER = "#e0d0a6"
NEWSPRINT = "#b0ac96"
KRAFT = "#b8975f"
CARBON = "#b2bcb4"
CARD_BACK = "#55282a"
BOARD = "#43321f"
BONE = "#ece3cb"

INK = "#221810"
FADED = "#5c4a30"
STAMP = "#7c1f26"
GREEN_INK = "#33501f"

# Rounded to 256 colours, dark sepia turns black and paper turns pink, so these are chosen by eye.
_AT_256 = {
    **dict(zip(LEATHER, (232, 233, 233, 234, 234, 235, 235), strict=True)),
    WOOD: 235,
    TOOLING: 238,
    BRASS: 179,
    OLD_BRASS: 94,
    GLEAM: 214,
    CHALK: 187,
    DUST: 101,
    ALARM: 173,
    MOSS: 143,
    BAIZE: 64,
    PAPER: 180,
    LIT_PAPER: 187,
    NEWSPRINT: 144,
    KRAFT: 137,
    CARBON: 250,
    CARD_BACK: 52,
    BOARD: 237,
    BONE: 230,
    INK: 233,
    FADED: 237,
    STAMP: 88,
    GREEN_INK: 22,
}
_DARKEST = Color.parse(LEATHER[0]).get_truecolor()
_CUBE = (0, 95, 135, 175, 215, 255)


class Pen(NamedTuple):
    colour: str
    bold: bool = False
    italic: bool = False

    @property
    def style(self) -> Style:
        """For text that Rich sets."""
        return Style(color=self.colour, bold=self.bold, italic=self.italic)


def shadowed(colour: str) -> str:
    return blend_rgb(Color.parse(colour).get_truecolor(), _DARKEST, 0.8).hex


@cache
def terminal_style(pen: Pen, ground: str, true_colour: bool) -> Style:
    colour = Color.parse if true_colour else _nearest_of_256
    return Style(
        color=colour(pen.colour),
        bgcolor=colour(ground),
        bold=pen.bold or None,
        italic=pen.italic or None,
    )


@cache
def _nearest_of_256(colour: str) -> Color:
    if colour in _AT_256:
        return Color.from_ansi(_AT_256[colour])
    wanted = Color.parse(colour).get_truecolor()
    red, green, blue = (min(range(6), key=lambda i: abs(_CUBE[i] - part)) for part in wanted)
    grey = min(23, max(0, round((sum(wanted) / 3 - 8) / 10)))
    nearby = (Color.from_ansi(16 + 36 * red + 6 * green + blue), Color.from_ansi(232 + grey))
    return min(
        nearby,
        key=lambda c: sum((a - b) ** 2 for a, b in zip(c.get_truecolor(), wanted, strict=True)),
    )
