"""ASCII in place of every other character, one for one, so that a drawing keeps its shape."""

import unicodedata
from functools import cache

from minterm.ui.shared.braille import BLANK, stroke

_STAND_INS = {
    '"': "“”«»„",
    "'": "‘’",
    "-": "−–—─╌┄▄▀",
    "=": "━═",
    "|": "│┃║▌▐▮",
    "+": "┌┐└┘├┤╭╮╰╯┏┓┗┛╔╗╚╝▗▖▝▘▛▜▙▟†",
    ".": "·…▯",
    "x": "×╳✗",
    "*": "●•★✦✓",
    "o": "○◇◐□",
    "@": "◉",
    "#": "■█▒",
    "&": "◆",
    "Z": "⌂",
    "<": "←◀◂",
    ">": "→▸▶",
    "^": "↑▲",
    "v": "↓▼♥",
    "/": "╱✎",
    "\\": "╲",
    "_": "▁",
    ":": "┆",
}
_ASCII = {char: plain for plain, chars in _STAND_INS.items() for char in chars}


@cache
def stand_in(char: str) -> str:
    if char.isascii() or char in _ASCII:
        return _ASCII.get(char, char)
    if "├" <= char <= "╋":  # where lines of any weight meet
        return "+"
    if 0 <= (dots := ord(char) - BLANK) <= 0xFF:
        return stroke(dots)
    bare = unicodedata.normalize("NFKD", char)[0]
    return bare if bare.isascii() else "?"


def asciified(text: str) -> str:
    return text if text.isascii() else "".join(map(stand_in, text))
