"""Events as one line of text each, such as `7 found citizen=… material=… cause=6`.

As TOML tables, ten thousand events take half a second to read. As lines they stay cheap.
"""

from dataclasses import MISSING, fields
from enum import Enum
from importlib import import_module
from types import UnionType
from typing import Any, get_args, get_origin
from urllib.parse import quote, unquote

from minterm.rules.history import EVENT_TYPES, Event
from minterm.storage.strict import ShapeError

# Events that the Desk can start without.
_DEFINED_LATE = ("minterm.rules.mincity.events", "minterm.rules.quarter.events")


def event_line(place: int, event: Event) -> str:
    details = {name: value for name, value in vars(event).items() if value is not None}
    if "cause" in details:
        details["cause"] = details.pop("cause")
    return " ".join([str(place), event.type, *(f"{k}={_written(v)}" for k, v in details.items())])


def read_event_line(place: int, line: str) -> Event:
    number, _, rest = line.strip().partition(" ")
    name, *details = rest.split() or [""]
    if number != str(place):
        raise ShapeError(f"should be numbered {place}: an event is missing or out of order")
    if name not in EVENT_TYPES:
        for module in _DEFINED_LATE:
            import_module(module)
    if name not in EVENT_TYPES:
        raise ShapeError(f'has an unknown event, "{name[:40]}"')
    written = {key: value for key, _, value in (detail.partition("=") for detail in details)}
    values = {}
    for field in fields(EVENT_TYPES[name]):
        if field.name in written:
            try:
                values[field.name] = _read(written.pop(field.name), field.type)
            except ValueError:
                raise ShapeError(f"has a bad value for {field.name}") from None
        elif field.default is MISSING:
            raise ShapeError(f"lacks {field.name}")
    if written:
        raise ShapeError(f"has no field called {next(iter(written))[:40]}")
    return EVENT_TYPES[name](**values)


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_written, value))
    return str(value).lower() if isinstance(value, bool) else quote(str(value), safe=":")


def _read(text: str, kind: Any) -> Any:
    if isinstance(kind, UnionType):
        return _read(text, get_args(kind)[0])
    if get_origin(kind) is tuple:
        kinds, parts = get_args(kind), text.split(",") if text else []
        if kinds[-1] is not ... and len(parts) != len(kinds):
            raise ValueError(text)
        return tuple(_read(part, kinds[0]) for part in parts)
    if kind is bool:
        return bool(("false", "true").index(text))
    assert kind in (int, str) or issubclass(kind, Enum)
    return kind(unquote(text))
