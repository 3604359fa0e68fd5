"""The things that a key can mean, and which keys mean them for this player."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import NamedTuple


class Key(StrEnum):
    """Each is the id of its bindings on screen. Those that can be moved are named so in the
    settings."""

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
    RELOAD = auto()
    TICK = auto()
    CROSS = auto()
    HINT = auto()
    ASSIGNMENT = auto()
    SUBMIT = auto()
    PIN = auto()
    CONFRONT = auto()
    REGISTER = auto()
    WARN = auto()
    BURN = auto()
    VISITORS = auto()
    REPLAY = auto()
    EXPORT = auto()
    SKIP = auto()
    NOTEBOOK = auto()
    MENU = auto()
    HELP = auto()
    QUIT = auto()
    OTHER = auto()


LAST_DIGIT = 9
# It confirms, whatever else the player has made it mean.
YES_LETTER = "y"

# These cannot be moved.
_FIXED = {
    Key.UP: ("up",),
    Key.DOWN: ("down",),
    Key.LEFT: ("left",),
    Key.RIGHT: ("right",),
    Key.ENTER: ("enter",),
    Key.BACK: ("escape",),
    Key.READ_ON: ("space",),
    Key.READ_BACK: ("backspace",),
    Key.NEXT: ("tab",),
    Key.TICK: ("enter",),
    Key.CROSS: ("space",),
}
# These work too, unless the player has given them to something else.
_SPARE = {Key.PERSIST: (">",), Key.HELP: ("f1",)}


class Hint(NamedTuple):
    """A key and what it does now. `cap` stands in for several keys, such as the arrows."""

    key: Key
    label: str
    cap: str = ""


def keys_for(key: Key, letters: Mapping[str, str]) -> tuple[str, ...]:
    """The keys that have a meaning for this player. The first is the one that is shown."""
    spare = (name for name in _SPARE.get(key, ()) if name not in letters.values())
    return tuple(filter(None, (*_FIXED.get(key, ()), letters.get(key), *spare)))
