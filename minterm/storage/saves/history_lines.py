"""Events as one line of text each, such as `7 found citizen=… material=… cause=6`.

As TOML tables, ten thousand events take half a second to read. As lines they stay cheap.
"""

import re
from collections.abc import Callable
from dataclasses import MISSING, fields
from enum import Enum
from functools import cache, lru_cache, partial
from importlib import import_module
from types import UnionType
from typing import Any, Literal, get_args, get_origin
from urllib.parse import quote, unquote

from minterm.rules.history import EVENT_TYPES, Event
from minterm.rules.modes import MODES
from minterm.storage.documents import MEGABYTE
from minterm.storage.saves.size_soundness import MOST_COUNTED
from minterm.storage.strict import ShapeError, expect_plain_text
from minterm.storage.toml_limits import MAX_DIGITS

Reader = Callable[[str], Any]

# More than any event has fields, and than any story has paragraphs.
_MOST_DETAILS, _MOST_PARTS = 20, 500_000
_SHORT_LINE = 200
_USUAL_CAUSE = re.compile("[0-9]{1,6}")

# The end of a save as the game writes it: lines of printable ASCII with no quote or escape.
_AS_WRITTEN = re.compile(r'((?:    "[ !#-&(-\[\]-~]++",\n)++)(\]\n\n\[end\]\nevents = [0-9]+\n)')
_HISTORY = "\n[history]\nevents = [\n"


def split_off_history(text: str) -> tuple[str, list[str]]:
    """A save's text with blank lines in place of its events, and those events, which tomllib
    would read a character at a time. If the history was edited by hand, none is split off."""
    head, opening, tail = text.rpartition(_HISTORY)
    if not (opening and (written := _AS_WRITTEN.fullmatch(tail))):
        return text, []
    lines = written[1].split('"')[1::2]
    return head + opening + "\n" * len(lines) + written[2], lines


def event_line(place: int, event: Event) -> str:
    details = {name: value for name, value in vars(event).items() if value is not None}
    if "cause" in details:
        details["cause"] = details.pop("cause")
    return " ".join([str(place), event.type, *(f"{k}={_written(v)}" for k, v in details.items())])


def read_event_line(place: int, line: str) -> Event:
    number, _, rest = line.strip().partition(" ")
    if number != str(place):
        raise ShapeError(f"should be numbered {place}: an event is missing or out of order")
    # A long history says the same few things again and again, each with another cause.
    details, _, cause = rest.partition(" cause=")
    if len(details) < _SHORT_LINE and _USUAL_CAUSE.fullmatch(cause):
        kind, values = _read_short_details(details)
        return kind(**values | {"cause": int(cause)})
    kind, values = (_read_short_details if len(rest) < _SHORT_LINE else _read_details)(rest)
    return kind(**values)


def _read_details(text: str) -> tuple[type[Event], dict[str, Any]]:
    name, *details = text.split(maxsplit=_MOST_DETAILS) or [""]
    if name not in EVENT_TYPES:
        for mode in MODES.values():
            import_module(mode.events)
    if name not in EVENT_TYPES:
        raise ShapeError(f'has an unknown event, "{name[:40]}"')
    written = {key: value for key, _, value in (detail.partition("=") for detail in details)}
    values = {}
    for field, read, is_required in _readers(name):
        if field in written:
            try:
                values[field] = read(written.pop(field))
            except ValueError:
                raise ShapeError(f"has a bad value for {field}") from None
        elif is_required:
            raise ShapeError(f"lacks {field}")
    if written:
        raise ShapeError(f"has no field called {next(iter(written))[:40]}")
    return EVENT_TYPES[name], values


_read_short_details = lru_cache(maxsize=2048)(_read_details)


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_written, value))
    return str(value).lower() if isinstance(value, bool) else quote(str(value), safe=":")


@cache
def _readers(name: str) -> list[tuple[str, Reader, bool]]:
    """Worked out once for each type of event, since a history may hold half a million."""
    return [(f.name, _reader(f.type), f.default is MISSING) for f in fields(EVENT_TYPES[name])]


def _reader(kind: Any) -> Reader:
    if isinstance(kind, UnionType):
        return _reader(get_args(kind)[0])
    if get_origin(kind) is tuple:
        kinds = get_args(kind)
        return partial(_tuple, _reader(kinds[0]), None if kinds[-1] is ... else len(kinds))
    if get_origin(kind) is Literal:
        return partial(_one_of, get_args(kind))
    if issubclass(kind, Enum):
        return lambda text: kind(_text(text))
    readers: dict[type, Reader] = {bool: _truth, int: _number, str: _text}
    return readers[kind]


def _tuple(read: Reader, length: int | None, text: str) -> tuple[Any, ...]:
    parts = text.split(",", _MOST_PARTS) if text else []
    if len(parts) > _MOST_PARTS or length not in (None, len(parts)):
        raise ValueError(text)
    values = {part: read(part) for part in set(parts)}
    return tuple(map(values.__getitem__, parts))


def _one_of(allowed: tuple[str, ...], text: str) -> str:
    if text not in allowed:
        raise ValueError(text)
    return text


def _truth(text: str) -> bool:
    return bool(("false", "true").index(text))


def _number(text: str) -> int:
    if len(text) > MAX_DIGITS or abs(number := int(text)) > MOST_COUNTED:
        raise ValueError(text)
    return number


def _text(text: str) -> str:
    # A name as long as a whole story, with every byte escaped. An escape costs 250 bytes to read.
    if len(text) > 3 * MEGABYTE:
        raise ValueError(text)
    expect_plain_text(text := unquote(text))
    return text
