"""The colours of the office. In a stylesheet, LIT_PAPER is `$lit-paper`."""

from functools import cache

from textual.theme import Theme

# The table: its far corners, its middle, and the part under the lamp.
SHADOW = "#0f0c0a"
LEATHER = "#1a140f"
LAMPLIGHT = "#281e14"
WOOD = "#2b1c11"
TOOLING = "#4a3a26"
# For writing on the table.
BRASS = "#d9b25f"
OLD_BRASS = "#b08d4c"
CHALK = "#dccfae"
DUST = "#b09d78"
ALARM = "#e5897a"
MOSS = "#a9b478"
# The edge of the card under the cursor, and of one that can be chosen.
GLEAM = "#f2a93b"
BAIZE = "#47652f"
OLD_THREAD = "#63362e"
# The lamp room's table by day and by night.
DEAL = "#3d2e1d"
NIGHT = "#1d2530"
NIGHT_SKY = "#273240"
# The town on the map: its roofs, and its streets out of reach and in it.
ROOFS = "#1b222d"
LOST = "#38434f"
TRODDEN = "#8e9cab"
ICE = "#9fc3dd"
# What cards are made of.
PAPER = "#c6b288"
LIT_PAPER = "#e0d0a6"
NEWSPRINT = "#bab6a0"
KRAFT = "#cfae74"
CARBON = "#b2bcb4"
CARD_BACK = "#55282a"
BOARD = "#43321f"
VIOLET = "#43304f"
BONE = "#ece3cb"
# For writing on them.
INK = "#221810"
FADED = "#4f3e26"
STAMP = "#7c1f26"
GREEN_INK = "#2b4519"

_NAMED = {name.lower().replace("_", "-"): hex for name, hex in globals().items() if name.isupper()}

OFFICE = Theme(
    "office",
    primary=BRASS,
    foreground=CHALK,
    background=LEATHER,
    surface=LEATHER,
    panel=WOOD,
    variables=_NAMED,
)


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
