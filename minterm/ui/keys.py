"""What each key means. Screens see only these meanings, so a key is changed in one place."""

from collections.abc import Mapping
from typing import Protocol

from minterm.gameplay.player.settings import DEFAULT_KEYS, key_typed
from minterm.ui.shared.keys import LAST_DIGIT as LAST_DIGIT
from minterm.ui.shared.keys import YES_LETTER as YES_LETTER
from minterm.ui.shared.keys import Key as Key

Press = Key | int
"""A meaning, or a digit."""

# These cannot be changed. The first of each is shown on screen, ahead of any letter.
_FIXED = {
    Key.UP: ("up",),
    Key.DOWN: ("down",),
    Key.LEFT: ("left",),
    Key.RIGHT: ("right",),
    Key.ENTER: ("enter",),
    Key.BACK: ("escape",),
    Key.READ_ON: ("space", "pagedown"),
    Key.READ_BACK: ("backspace", "pageup"),
    Key.NEXT: ("tab",),
    Key.TICK: ("enter",),
    Key.CROSS: ("space",),
}
# These work too, unless the player has given them to something else.
_SPARE = {Key.PERSIST: (">",), Key.HELP: ("f1",), Key.QUIT: ("ctrl+c", "ctrl+q")}
# These share keys with the table, and hold only on a screen that prefers them.
_LOCAL = (Key.BOARD, Key.LEDGER, Key.TICK, Key.CROSS, Key.HINT, Key.REPLAY, Key.EXPORT)

KEYMAP: dict[Key, tuple[str, ...]] = {}
_MEANINGS: dict[str, Key] = {}


def bind(letters: Mapping[str, str]) -> None:
    """One process has one player, so their keys hold everywhere."""
    taken = [letter for key, letter in letters.items() if key not in _LOCAL]
    for key in Key:
        spare = (name for name in _SPARE.get(key, ()) if name not in taken)
        if names := tuple(filter(None, (*_FIXED.get(key, ()), letters.get(key), *spare))):
            KEYMAP[key] = names
    _MEANINGS.clear()
    _MEANINGS.update({name: key for key in KEYMAP if key not in _LOCAL for name in KEYMAP[key]})


bind(DEFAULT_KEYS)


class Keystroke(Protocol):
    key: str
    character: str | None


def is_yes(event: Keystroke) -> bool:
    return "alt+" not in event.key and key_typed(event.character or "") == YES_LETTER


def meaning(event: Keystroke, preferred: tuple[Key, ...]) -> Press:
    typed = key_typed(event.character or "")
    if typed.isascii() and typed.isdigit():
        return int(typed)
    for key in preferred:
        if {event.key, typed} & set(KEYMAP[key]):
            return key
    return _MEANINGS.get(event.key) or _MEANINGS.get(typed) or Key.OTHER
