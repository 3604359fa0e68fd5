"""What a player can set, and what is wrong with an entry. A bad one falls back to its default."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from string import ascii_lowercase
from typing import Any, NamedTuple

THEMES = ("auto", "true", "256", "16", "none")

# The first four stand beside the arrows, which always work.
DEFAULT_KEYS = {
    **dict.fromkeys(("up", "down", "left", "right"), ""),
    "take": "t",
    "attach": "a",
    "stitch": "s",
    "link": "l",
    "search": "f",
    "confess": "c",
    "release": "r",
    "hand_over": "h",
    "again": ".",
    "persist": "g",
    "stake": "k",
    "requisition": "b",
    "assignment": "o",
    "submit": "e",
    "pin": "p",
    "confront": "v",
    "register": "w",
    "warn": "u",
    "burn": "x",
    "visitors": "i",
    "board": "b",
    "ledger": "l",
    "reload": "f5",
    "tick": "y",
    "cross": "x",
    "hint": "h",
    "replay": "r",
    "export": "e",
    "skip": "z",
    "notebook": "n",
    "menu": "m",
    "help": "?",
    "quit": "q",
}
_EVERYWHERE = ("up", "down", "left", "right", "skip", "notebook", "menu", "help", "quit")
# Two meanings may share a key only if no screen has both.
_SCREENS = (
    (
        *("take", "attach", "stitch", "link", "search", "confess", "release", "hand_over"),
        *("again", "persist", "stake", "requisition", "assignment", "submit"),
        *("warn", "burn"),
        *("pin", "confront", "register", "visitors"),
    ),
    ("board", "ledger", "reload", "replay", "export"),
    ("tick", "cross", "hint", "assignment", "submit"),
)
# These are newer than some players' settings, so they give way to a key that the player has moved.
_GIVING_WAY = ("pin", "confront", "register", "warn", "burn", "visitors", "reload")
_RUSSIAN_LAYOUT = str.maketrans("йцукенгшщзфывапролдячсмитью", "qwertyuiopasdfghjklzxcvbnm.")
_FUNCTION_KEYS = {f"f{number}" for number in range(1, 13)}


class Settings(NamedTuple):
    theme: str = "auto"
    animation: bool = True
    ascii: bool = False
    keys: Mapping[str, str] = DEFAULT_KEYS


class Complaint(NamedTuple):
    """`code` names its wording. `other` is the meaning that has the key already."""

    place: str
    code: str
    other: str = ""


def key_typed(text: str) -> str:
    """Normalizes a typed key, undoing Caps Lock and the keyboard layout."""
    return text.lower().translate(_RUSSIAN_LAYOUT)


def read_settings(entries: Mapping[str, Any]) -> tuple[Settings, list[Complaint]]:
    good: dict[str, Any] = {}
    complaints = []
    for name, value in entries.items():
        if name not in Settings._fields:
            complaints.append(Complaint(name, "unknown"))
        elif name == "keys" and isinstance(value, Mapping):
            good[name] = dict(DEFAULT_KEYS)
            complaints += _bind(good[name], value)
        elif name == "theme" and (theme := _theme(value)):
            good[name] = theme
        elif name in ("animation", "ascii") and isinstance(value, bool):
            good[name] = value
        else:
            complaints.append(Complaint(name, name if name in ("keys", "theme") else "switch"))
    return Settings(**good), complaints


def _theme(value: object) -> str | None:
    """Reads a theme's name, three of which are easily written without their quotes."""
    name = str(value).strip().lower() if isinstance(value, str) or value in (True, 16, 256) else ""
    return name if name in THEMES else None


def _bind(keys: dict[str, str], asked: Mapping[str, Any]) -> Iterator[Complaint]:
    for name, value in asked.items():
        if name not in keys:
            yield Complaint(f"keys.{name}", "unknown")
        elif isinstance(value, str) and (_is_key(key := key_typed(value)) or key == keys[name]):
            keys[name] = key
        else:
            yield Complaint(f"keys.{name}", "key")
    for name in _GIVING_WAY:
        if name not in asked and any(name in clash for clash in _clashes(keys)):
            keys[name] = next((c for c in ascii_lowercase if c not in keys.values()), keys[name])
    # Giving a key back its default may displace another, so this goes on until none clash.
    while clash := next(_clashes(keys), None):
        name, other = sorted(clash, key=lambda each: keys[each] == DEFAULT_KEYS[each])
        keys[name] = DEFAULT_KEYS[name]
        yield Complaint(f"keys.{name}", "taken", other)


def _is_key(key: str) -> bool:
    is_character = len(key) == 1 and key.isprintable() and not (key.isspace() or key.isdigit())
    return is_character or key in _FUNCTION_KEYS


def _clashes(keys: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for screen in _SCREENS:
        for first, second in combinations((*_EVERYWHERE, *screen), 2):
            if keys[first] and keys[first] == keys[second]:
                yield second, first
