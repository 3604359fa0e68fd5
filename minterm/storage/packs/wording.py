"""Lays a pack's wording over the game's. An entry that could not be said is left out."""

from collections.abc import Iterator
from string import Formatter
from typing import Any

from minterm.storage.packs.merging import Ignore, within
from minterm.storage.strict import ShapeError, expect_plain_text

UNKNOWN_KEY = "is not a key that the game has"
# A pack may add keys to these.
_OPEN = {("terms", "district")}
# Not wording, and so replaced whole.
_SETTINGS = {("language", "plural"), ("language", "longer")}


def merged_words(
    name: str, under: dict[str, Any], over: dict[str, Any], ignore: Ignore, place: str = ""
) -> dict[str, Any]:
    words = dict(under)
    for key, entry in over.items():
        here, model = within(place, key), under.get(key, "" if (name, place) in _OPEN else None)
        if model is None:
            ignore(here, UNKNOWN_KEY)
        elif (name, here) in _SETTINGS and type(entry) is type(model):
            words[key] = entry
        elif _is_section(model) and isinstance(entry, dict):
            words[key] = merged_words(name, model, entry, ignore, here)
        elif slip := _slip(model, entry):
            ignore(here, slip)
        else:
            words[key] = entry
    return words


def _is_section(entry: Any) -> bool:
    """A table with `other` is one entry, in its forms for different counts."""
    return isinstance(entry, dict) and not isinstance(entry.get("other"), str)


def _slip(model: Any, entry: Any) -> str | None:
    if _is_section(model):
        return "should be a table"
    if isinstance(model, list) != isinstance(entry, list) or entry == []:
        return "should be a list of lines" if isinstance(model, list) else "should be text"
    given = {field for text in _texts(model) for field in _fields(text)}
    if isinstance(model, dict):
        given.add((model.get("by", "count"), "", None))
    if isinstance(entry, dict):
        if "other" not in entry:
            return "should be text, or a table of forms with one called other"
        if (entry.get("by", "count"), "", None) not in [*given]:
            return "has forms, but names no field that is counted"
    return next(filter(None, (_slip_in(text, given) for text in _texts(entry))), None)


def _slip_in(text: Any, given: set[tuple[Any, ...]]) -> str | None:
    if not isinstance(text, str):
        return "should be text"
    try:
        expect_plain_text(text)
        unknown = {field[0] for field in _fields(text) - given}
    except ShapeError as error:
        return str(error)
    except ValueError as error:
        return f"has a bad {{field}}: {error}"
    return f"uses a field that it is not given: {', '.join(sorted(unknown))}" if unknown else None


def _texts(entry: Any) -> Iterator[Any]:
    if isinstance(entry, dict):
        yield from (text for form, text in entry.items() if form != "by")
    else:
        yield from entry if isinstance(entry, list) else [entry]


def _fields(text: Any) -> set[tuple[Any, ...]]:
    """Each with its format and conversion, which could otherwise ask for any amount of memory."""
    parts = Formatter().parse(text) if isinstance(text, str) else ()
    return {part[1:] for part in parts if part[1] is not None}
