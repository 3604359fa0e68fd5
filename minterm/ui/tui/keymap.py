"""Bindings that the player can move, and keyboards whose keys type something else."""

from collections.abc import Mapping

from textual import events
from textual.binding import Binding
from textual.keys import key_to_character

from minterm.gameplay.player.settings import DEFAULT_KEYS, key_typed
from minterm.ui.shared.keys import LAST_DIGIT, Key, keys_for

_ARROWS = (Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT)
# What a key types in each layout, and what is on the same key of a US keyboard.
_LAYOUTS = (
    ("&é\"'(-è_çà", "1234567890"),  # AZERTY, without Shift
    ("§!", "68"),  # where the Belgian one differs
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("קראטוןםפשדגכעיחלךזסבהנמצץ", "ertyuiopasdfghjklzxcvbnm."),
)
_ON_A_US_KEYBOARD = {
    own: us for typed, keys in _LAYOUTS for own, us in zip(typed, keys, strict=True)
}


def binding(key: Key, action: str) -> Binding:
    """Its id is the key's name in the settings, so `App.set_keymap` can move it."""
    return Binding(",".join(keys_for(key, DEFAULT_KEYS)), action, id=key.value, show=False)


def grid_keys() -> list[Binding]:
    """For cards laid in rows, on a screen with the actions `step` and `change_row`."""
    return [
        binding(Key.LEFT, "step(-1)"),
        binding(Key.RIGHT, "step(1)"),
        binding(Key.NEXT, "step(1)"),
        binding(Key.UP, "change_row(-1)"),
        binding(Key.DOWN, "change_row(1)"),
    ]


def list_keys(action: str) -> list[Binding]:
    """Each calls the action with where to go: `up`, `down`, `pageup`, `pagedown`, `home`, `end`."""
    arrows = [binding(key, f"{action}('{key}')") for key in (Key.UP, Key.DOWN)]
    return [*arrows, *paging_keys(action)]


def paging_keys(action: str) -> list[Binding]:
    """The same without the arrows, for a screen that has another use for them."""
    keys = ("pageup", "pagedown", "home", "end")
    return [Binding(key, f"{action}('{key}')", show=False) for key in keys]


def digits(action: str, first: int = 1, last: int = LAST_DIGIT) -> list[Binding]:
    """Each calls the action with its number."""
    return [Binding(str(n), f"{action}({n})", show=False) for n in range(first, last + 1)]


def keymap(letters: Mapping[str, str]) -> dict[str, str]:
    """For `App.set_keymap`. A letter for an arrow is not in it: see `as_bound`."""
    return {
        key.value: ",".join("comma" if name == "," else name for name in keys_for(key, letters))
        for key in Key
        if key not in _ARROWS and keys_for(key, letters) != keys_for(key, DEFAULT_KEYS)
    }


def as_bound(event: events.Key, letters: Mapping[str, str]) -> events.Key:
    """The same keystroke under the name that bindings know, whatever Caps Lock and the layout made
    of it. Its character stays, so that a field gets what was typed."""
    character = event.character or key_to_character(event.key)
    if not (character and character.isprintable()) or "+" in event.key.replace("shift+", ""):
        typed = name = event.key
    else:
        typed = key_typed(character)
        if typed not in letters.values():
            typed = _ON_A_US_KEYBOARD.get(typed, typed)
        name = event.key if typed == character else "full_stop" if typed == "." else typed
    # As an arrow itself, such a letter also works in Textual's own lists.
    name = next((arrow.value for arrow in _ARROWS if letters[arrow] == typed), name)
    return event if name == event.key else events.Key(name, character)
