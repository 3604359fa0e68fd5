"""The picture on each kind of material, and its stock."""

from minterm.ui.tui import palette
from minterm.ui.tui.widgets.picture import pixel_art

STOCK_OF_KIND = {
    "fact": "newsprint",
    "evidence": "kraft",
    "find": "lit-paper",
    "version": "lit-paper",
}

_INKS = {
    "w": palette.BONE,
    "f": palette.FADED,
    "k": palette.INK,
    "r": palette.STAMP,
}
_TYPED_REPORT = (
    "..wwwwwwww..",
    "..wkkkkwwwf.",
    "..wwwwwwwwf.",
    "..wffffffwf.",
    "..wwwwwwwwf.",
    "..wfffwrrwf.",
    "..wwwwwrrwf.",
    "...ffffffff.",
)
_EXHIBIT_TAG = (
    "k...........",
    "k...wwwwwww.",
    ".k.wwwffffwf",
    "..kkwwwwwwwf",
    "..wwwwffwrwf",
    "...wwwwwwwwf",
    "....wwwwwwwf",
    ".....fffffff",
)
_DOOR_KEY = (
    "............",
    ".fff........",
    "ff.ff.......",
    "f...ffffffff",
    "ff.ff...f.ff",
    ".fff....f.f.",
    "..r.........",
    ".rr.........",
)
EMBLEM_OF_KIND = {
    "fact": pixel_art(_TYPED_REPORT, _INKS),
    "evidence": pixel_art(_EXHIBIT_TAG, _INKS),
    "find": pixel_art(_DOOR_KEY, _INKS),
}
