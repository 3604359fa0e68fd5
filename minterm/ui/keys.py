"""What each key means. Screens see only these meanings, so a key is changed in one place."""

from enum import StrEnum, auto
from typing import Protocol


class Key(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    ENTER = auto()
    BACK = auto()
    READ_ON = auto()
    READ_BACK = auto()
    NEXT = auto()
    TAKE = auto()
    ATTACH = auto()
    STITCH = auto()
    LINK = auto()
    SEARCH = auto()
    CONFESS = auto()
    RELEASE = auto()
    HAND_OVER = auto()
    AGAIN = auto()
    PERSIST = auto()
    STAKE = auto()
    REQUISITION = auto()
    BOARD = auto()
    LEDGER = auto()
    TICK = auto()
    CROSS = auto()
    HINT = auto()
    ASSIGNMENT = auto()
    SUBMIT = auto()
    NOTEBOOK = auto()
    MENU = auto()
    HELP = auto()
    QUIT = auto()
    OTHER = auto()


LAST_DIGIT = 9

Press = Key | int
"""A meaning, or a digit."""

# The first of each is the one shown on screen.
KEYMAP: dict[Key, tuple[str, ...]] = {
    Key.UP: ("up",),
    Key.DOWN: ("down",),
    Key.LEFT: ("left",),
    Key.RIGHT: ("right",),
    Key.ENTER: ("enter",),
    Key.BACK: ("escape",),
    Key.READ_ON: ("space", "pagedown"),
    Key.READ_BACK: ("backspace", "pageup"),
    Key.NEXT: ("tab",),
    Key.TAKE: ("t",),
    Key.ATTACH: ("a",),
    Key.STITCH: ("s",),
    Key.LINK: ("l",),
    Key.SEARCH: ("f",),
    Key.CONFESS: ("c",),
    Key.RELEASE: ("r",),
    Key.HAND_OVER: ("h",),
    Key.AGAIN: (".",),
    Key.PERSIST: ("g", ">"),
    Key.STAKE: ("k",),
    Key.REQUISITION: ("b",),
    Key.BOARD: ("b",),
    Key.LEDGER: ("l",),
    Key.ASSIGNMENT: ("o",),
    Key.SUBMIT: ("e",),
    Key.TICK: ("enter", "y"),
    Key.CROSS: ("space", "x"),
    Key.HINT: ("h",),
    Key.NOTEBOOK: ("n",),
    Key.MENU: ("m",),
    Key.HELP: ("?", "f1"),
    Key.QUIT: ("q", "ctrl+c", "ctrl+q"),
}

# Where two meanings share a key, the first has it unless a screen says that it prefers the other.
_MEANINGS = {name: key for key, names in reversed(KEYMAP.items()) for name in names}
_RUSSIAN_LAYOUT = str.maketrans("йцукенгшщзфывапролдячсмитью", "qwertyuiopasdfghjklzxcvbnm.")


class Keystroke(Protocol):
    key: str
    character: str | None


def meaning(event: Keystroke, preferred: tuple[Key, ...]) -> Press:
    typed = (event.character or "").lower().translate(_RUSSIAN_LAYOUT)
    if typed.isascii() and typed.isdigit():
        return int(typed)
    for key in preferred:
        if {event.key, typed} & set(KEYMAP[key]):
            return key
    return _MEANINGS.get(event.key) or _MEANINGS.get(typed) or Key.OTHER
