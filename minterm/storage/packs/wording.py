"""Lays a pack's wording over the game's. An entry that could not be said is left out."""

import re
from collections.abc import Iterator
from string import Formatter
from typing import Any

from minterm.storage.packs.merging import Ignore, unknown_key, within
from minterm.storage.packs.misplaced import headings_in_words, misplaced
from minterm.storage.strict import ShapeError, expect_plain_text

# The screens are tested with a language that is a third longer than English.
MOST_PER_CENT_LONGER = 34

# A pack may add keys to these.
_OPEN = {("terms", "district")}
_DIGITS = re.compile(r"(?:[0-9*?]|\[!?[0-9-]+\]){1,20}")
_MOST_PATTERNS = 20
_HEADINGS = re.compile(r"(head|columns)$")
# A stand-in for one paragraph, such as `text_2`, and a charge at the mine.
_NEVER_COUNTED = re.compile(r"_\d+$|^charge\.")
_FORMS = {"by", "none", "single", "double", "zero", "one", "two", "few", "many", "other"}
# No screen could show a text that is this much longer than the game's own.
_TIMES_LONGER, _SPARE = 5, 500


def merged_words(
    name: str,
    under: dict[str, Any],
    over: dict[str, Any],
    ignore: Ignore,
    place: str = "",
    whole: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """`under` is the section at `place` in the `whole` file."""
    words, whole = dict(under), whole or under
    for key, entry in over.items():
        here, model = within(place, key), under.get(key, "" if (name, place) in _OPEN else None)
        if model is None:
            ignore(here, misplaced(headings_in_words(whole, key)) or unknown_key(key, under))
        elif name == "language" and here in _SETTINGS:
            if slips := list(_SETTINGS[here](entry)):
                ignore(*slips[0])
            else:
                words[key] = entry
        elif is_section(model) and isinstance(entry, dict):
            words[key] = merged_words(name, model, entry, ignore, here, whole)
        elif slip := _slip(model, entry) or _misfit(here, model, entry):
            ignore(here, slip)
        else:
            words[key] = entry
    return words


def _plural(rule: Any) -> Iterator[tuple[str, str]]:
    if not isinstance(rule, dict) or len(rule) > _MOST_PATTERNS:
        yield "plural", f"should be a table of at most {_MOST_PATTERNS} forms"
        return
    for form, patterns in rule.items():
        is_a_list = isinstance(patterns, list) and len(patterns) <= _MOST_PATTERNS
        if not (is_a_list and all(isinstance(p, str) and _DIGITS.fullmatch(p) for p in patterns)):
            yield f"plural.{form}", 'should be a list of patterns, such as ["1", "*[!1]1"]'


def _longer(per_cent: Any) -> Iterator[tuple[str, str]]:
    if type(per_cent) is not int or not 0 <= per_cent <= MOST_PER_CENT_LONGER:
        yield "longer", f"should be a whole number from 0 to {MOST_PER_CENT_LONGER}"


# Not wording, and so replaced whole.
_SETTINGS = {"plural": _plural, "longer": _longer}


def is_section(entry: Any) -> bool:
    """A table of `other` and other forms is one entry, for different counts."""
    if not isinstance(entry, dict):
        return False
    return not isinstance(entry.get("other"), str) or len(entry.keys() - _FORMS) > 1


def _slip(model: Any, entry: Any) -> str | None:
    if is_section(model):
        return "should be a table"
    if isinstance(model, list) != isinstance(entry, list) or entry == []:
        return "should be a list of lines" if isinstance(model, list) else "should be text"
    if isinstance(model, list) and isinstance(row := model[0], dict):
        if not all(isinstance(each, dict) and each.keys() == row.keys() for each in entry):
            return f"should be a list of tables, each with {' and '.join(row)}"
        model, entry = ([text for each in e for text in each.values()] for e in (model, entry))
    given = {field for text in _texts(model) for field in _fields(text)}
    if isinstance(model, dict):
        given.add((model.get("by", "count"), "", None))
    if isinstance(entry, dict):
        if "other" not in entry:
            return "should be text, or a table of forms with one called other"
        if (entry.get("by", "count"), "", None) not in [*given]:  # a pack's may not be hashable
            return "has forms, but names no field that is counted"
    most = _SPARE + _TIMES_LONGER * max(len(str(text)) for text in _texts(model))
    return next(filter(None, (_slip_in(text, given, most) for text in _texts(entry))), None)


def _misfit(place: str, model: Any, entry: Any) -> str | None:
    if _HEADINGS.search(place) and isinstance(model, list) and len(entry) != len(model):
        return f"should hold {len(model)}, one for each column"
    if _NEVER_COUNTED.search(place) and isinstance(entry, dict):
        return "should be text"
    return None


def _slip_in(text: Any, given: set[tuple[Any, ...]], most: int) -> str | None:
    if not isinstance(text, str):
        return "should be text"
    if len(text) > most:
        return f"is {len(text)} characters long, and the limit here is {most}"
    try:
        expect_plain_text(text)
        unknown = {_as_written(*field) for field in _fields(text) - given}
    except ShapeError as error:
        return str(error)
    except ValueError as error:
        return f"has a bad {{field}}: {error}"
    return f"uses a field that it is not given: {', '.join(sorted(unknown))}" if unknown else None


def _as_written(name: str, spec: str, conversion: str | None) -> str:
    return (name or "{}") + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")


def _texts(entry: Any) -> Iterator[Any]:
    if isinstance(entry, dict):
        yield from (text for form, text in entry.items() if form != "by")
    else:
        yield from entry if isinstance(entry, list) else [entry]


def _fields(text: Any) -> set[tuple[Any, ...]]:
    """Each with its format and conversion, which could otherwise ask for any amount of memory."""
    parts = Formatter().parse(text) if isinstance(text, str) else ()
    return {part[1:] for part in parts if part[1] is not None}
