"""The picture on the menu: the brass lamp, and the town through the window behind it."""

from functools import cache

from minterm.ui.drawing import colours
from minterm.ui.drawing.canvas import NO_PEN, Cell, Rows
from minterm.ui.drawing.colours import Pen

_INKS = {
    "w": colours.TOOLING,
    "n": "#1d2530",
    "N": "#273240",
    "*": "#c9d0d4",
    "s": "#8d98a2",
    "t": "#10141a",
    "y": "#c8963c",
    "g": "#27402c",
    "G": "#3f6340",
    "b": colours.OLD_BRASS,
    "B": colours.BRASS,
    "L": "#fff1c4",
    "l": "#5e4826",
    "p": colours.PAPER,
    "P": colours.LIT_PAPER,
    "r": colours.STAMP,
    "d": colours.BOARD,
}
_PICTURE = """
wwwwwwwwwwwwwwwwwwwwwww.........
wnnnnnnnnnnwnnnnnn*nnnw.........
wnn*nnnnnnnwnnnnnnnnnnw.........
wnnnnnnn*nnwnn*nnnnnnnw.........
wnnnnnnnnnnwnnnnnnnn*nw.........
wnnnn*nnnnnwnnnnnnnnnnw.........
wnnnnnnnnnnwnnnn*nnnnnw.........
wwwwwwwwwwwwwwwwwwwwwww.........
wNNtNNNN*NNwNNNNNNNNNNw.........
wNNtNtNNNNNwN*NNNNNNNNw.........
w*NtNtNNNNNwNNNNNNNNNNw.........
wNNtNtNNssNwNNNGGGGGGGGGG.......
wssssssssssw*NGGGGGGGgggggg.....
wttttttttttwNGGGgggggggggggg....
wtyttttyttswsGgggggggggggggg....
wttttttttttwtBBBBBBBBBbbbbbbb...
wssssssssssws..lLLLLLLLl....b...
wwwwwwwwwwwwww.lllLLLllll...b...
..............llllllllllll..b...
.............llllllllllllll.b...
............llllllllllllllllb...
...........lllllllllllllllllB...
..........llllllllllllllllllBl..
.........lllllllllllllllllllBll.
........llllllllllllllllllllBlll
.......llllPPPPPPPPPllllllllBlll
......llllpppppprrpppllllllBBbll
.....lllllPPPPPPPPPPPlllBBBBBbbb
dddddddddddddddddddddddddddddddd
.dddddddddddddddddddddddddddddd.
"""
_PIXELS = _PICTURE.split()

LAMP_WIDTH, LAMP_HEIGHT = len(_PIXELS[0]), len(_PIXELS) // 2


@cache
def lamp() -> Rows:
    pairs = zip(_PIXELS[::2], _PIXELS[1::2], strict=True)
    return [[_cell(*inks) for inks in zip(*pair, strict=True)] for pair in pairs]


def _cell(upper: str, lower: str) -> Cell:
    if upper in _INKS:
        return "▀", Pen(_INKS[upper]), _INKS.get(lower)
    return ("▄", Pen(_INKS[lower]), None) if lower in _INKS else (" ", NO_PEN, None)
