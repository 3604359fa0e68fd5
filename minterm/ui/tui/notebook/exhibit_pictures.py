"""What stands for an exhibit where a person would have a photograph: a picture for each kind."""

from minterm.ui.tui import palette
from minterm.ui.tui.widgets.picture import pixel_art

_INKS = {
    ".": palette.NIGHT_SKY,
    "w": palette.BONE,
    "g": palette.TRODDEN,
    "b": palette.GLEAM,
    "k": palette.KRAFT,
    "f": palette.FADED,
    "r": palette.STAMP,
}
_BOLT = (
    "......bbb...",
    ".....bbb....",
    "....bbb.....",
    "...bbbbbb...",
    "......bb....",
    ".....bb.....",
    "....bb......",
    "....b.......",
)
_LETTER_OF_TYPE = (
    "............",
    "..wwwwwwww..",
    "..w..ww..w..",
    ".....ww.....",
    ".....ww.....",
    ".....ww.....",
    "....wwww....",
    "............",
)
_LANTERN = (
    ".....gg.....",
    "....g..g....",
    "...gggggg...",
    "...gbbbbg...",
    "...gbwwbg...",
    "...gbwwbg...",
    "...gggggg...",
    "............",
)
_PARCEL = (
    "............",
    ".kkkkfkkkkk.",
    ".kkkkfkkkkk.",
    ".ffffrfffff.",
    ".kkkkfkkkkk.",
    ".kkkkfkwwwk.",
    ".kkkkfkkkkk.",
    "............",
)
_ENVELOPE = (
    "............",
    ".gwwwwwwwwg.",
    ".wggwwwwggw.",
    ".wwwggggwww.",
    ".wwwwrrwwww.",
    ".wwwwwwwwww.",
    ".wwwwwwwwww.",
    "............",
)
PICTURE_OF_KIND = {
    "substation": pixel_art(_BOLT, _INKS),
    "type": pixel_art(_LETTER_OF_TYPE, _INKS),
    "watchman": pixel_art(_LANTERN, _INKS),
    "seized": pixel_art(_PARCEL, _INKS),
    "denunciation": pixel_art(_ENVELOPE, _INKS),
}
