"""The colours of the office, and what stands for each on a terminal with fewer."""

from functools import cache
from typing import NamedTuple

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

AT_256 = {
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
    **dict(zip((*DEAL, *NIGHT, *ROOFS), (235, 236, 233, 234, 234, 235), strict=True)),
    NIGHT_SKY: 237,
    LOST: 239,
    TRODDEN: 103,
}
AT_16 = {
    **dict.fromkeys((TOOLING, TRODDEN), 8),
    **dict.fromkeys((OLD_BRASS, DUST, KRAFT), 3),
    **dict.fromkeys((BRASS, GLEAM), 11),
    CHALK: 7,
    LOST: 4,
    **dict.fromkeys((STAMP, OLD_THREAD), 1),
    **dict.fromkeys((GREEN_INK, BAIZE), 2),
    BONE: 15,
    ALARM: 9,
    MOSS: 10,
    ICE: 14,
}
# What can be written on with 16 colours. Any other ground is black.
STOCK_AT_16 = {
    **dict.fromkeys((PAPER, LIT_PAPER, NEWSPRINT, BONE), 7),
    **dict.fromkeys((KRAFT, BRASS, GLEAM, OLD_BRASS), 3),
    **dict.fromkeys((STAMP, CARD_BACK), 1),
    CARBON: 6,
    BAIZE: 2,
    GREEN_INK: 2,
    NIGHT_SKY: 4,
}
FAINT = (FADED, DUST, TOOLING, OLD_BRASS, LOST, TRODDEN, OLD_THREAD)


class Pen(NamedTuple):
    """The last two help a theme that cannot draw the character itself."""

    colour: str
    bold: bool = False
    italic: bool = False
    is_edge: bool = False
    in_ascii: str = ""

    @property
    def style(self) -> Style:
        """For text that Rich sets."""
        return Style(color=self.colour, bold=self.bold, italic=self.italic)


@cache
def rgb(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def lightness(colour: str) -> float:
    red, green, blue = rgb(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def blend(colour: str, other: str, share: float) -> str:
    parts = (
        int(own + (its - own) * share) for own, its in zip(rgb(colour), rgb(other), strict=True)
    )
    return "#{:02x}{:02x}{:02x}".format(*parts)


@cache
def shadowed(colour: str) -> str:
    return blend(colour, LEATHER[0], 0.8)
