"""A cattrs converter that guesses nothing, and errors that name the field at fault.

Left alone, cattrs reads "false" as true, 2.9 as 2 and a string as a list of letters.
"""

import dataclasses
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

from cattrs import (
    BaseValidationError,
    ClassValidationError,
    Converter,
    ForbiddenExtraKeysError,
    IterableValidationError,
    IterableValidationNote,
    transform_error,
)
from cattrs.gen import make_dict_structure_fn
from cattrs.preconf.tomllib import make_converter

from minterm.rules.marked_text import MarkedText
from minterm.rules.quarter.passages import Paragraphs
from minterm.rules.quarter.triggers.written import Says
from minterm.storage.faults import Fault, FileError

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]
UnknownKey = tuple[str, dict[str, Any], str, list[str]]
"""The place of a table, the table itself, a key in it that names no field, and the fields."""

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_KINDS = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "a table",
}
_LARGEST_NUMBER = 2**63 - 1
# Each error costs a kilobyte, and a list may hold a million.
_FAULTS_IN_A_COLLECTION = 20
# Normalising takes quadratic time over the accents on one letter.
_MOST_ACCENTS = 100
_LONG_RUN_OF_SIGNS = re.compile(rf"[^\w\s\x00-\x7f]{{{_MOST_ACCENTS + 1},}}")


class ShapeError(ValueError):
    """A value is of the wrong kind. The message says which was wanted."""


def strict_converter(*, defaults: bool) -> Converter:
    """Without `defaults`, only a field that can be None may be left out."""
    converter = make_converter(forbid_extra_keys=True)
    for scalar in (bool, int, str):
        converter.register_structure_hook(scalar, _scalar)
    converter.register_structure_hook(MarkedText, _marked_text)
    converter.register_structure_hook(Paragraphs, _paragraphs)
    converter.register_structure_hook_func(_is_choice, _choice)
    converter.register_structure_hook_factory(_is_optional, lambda kind: _present(converter, kind))
    converter.register_structure_hook_factory(_is_collection, lambda k: _collection(converter, k))
    converter.register_structure_hook_factory(
        dataclasses.is_dataclass, lambda kind: _record(converter, kind, defaults)
    )
    converter.register_structure_hook_factory(_is_tagged, lambda kind: _tagged(converter, kind))
    converter.register_structure_hook_func(lambda kind: kind == Says, _says(converter))
    return converter


def structure(converter: Converter, document: Any, kind: type[T], file: Path) -> T:
    try:
        return converter.structure(document, kind)
    except (BaseValidationError, ShapeError) as error:
        messages = (message.rpartition(" @ $") for message in transform_error(error, "$", _explain))
        raise FileError(Fault(file, _dotted(at), cause) for cause, _, at in messages) from None


def unknown_keys(converter: Converter, document: Any, kind: Any) -> list[UnknownKey]:
    try:
        converter.structure(document, kind)
    except (BaseValidationError, ShapeError) as error:
        return list(_unknown_keys(error, document, ""))
    return []


def _unknown_keys(error: BaseException, value: Any, place: str) -> Iterator[UnknownKey]:
    if isinstance(error, ForbiddenExtraKeysError):
        known = [field.name for field in dataclasses.fields(error.cl)]
        yield from ((_dotted(place), value, key, known) for key in sorted(error.extra_fields))
    elif isinstance(error, ClassValidationError):
        fields, others = error.group_exceptions()
        for inner, field in fields:
            yield from _unknown_keys(inner, value.get(field.name), f"{place}.{field.name}")
        for inner in others:
            yield from _unknown_keys(inner, value, place)
    elif isinstance(error, IterableValidationError):
        for inner, item in error.group_exceptions()[0]:
            yield from _unknown_keys(inner, value[item.index], f"{place}[{item.index!r}]")


def expect(value: Any, kind: type) -> None:
    if type(value) is not kind:
        found = _KINDS[type(value)] if isinstance(value, list | dict) else _quoted(value)
        raise ShapeError(f"should be {_KINDS[kind]}, but is {found}")


def expect_plain_text(text: str) -> None:
    if _CONTROL.search(text):
        raise ShapeError("holds a control character")
    for run in () if text.isascii() else _LONG_RUN_OF_SIGNS.findall(text):
        if sum(unicodedata.category(sign).startswith("M") for sign in run) > _MOST_ACCENTS:
            raise ShapeError(f"holds more than {_MOST_ACCENTS} accents in a row")


def _quoted(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f'"{value[:40]}"' if isinstance(value, str) else str(value)[:40]


def _scalar(value: Any, kind: Any) -> Any:
    if issubclass(kind, Enum):  # a StrEnum is a str, so it arrives here
        return _choice(value, kind)
    expect(value, kind)
    if kind is str:
        expect_plain_text(value)
    if kind is int and abs(value) > _LARGEST_NUMBER:
        raise ShapeError("is too large a number")
    # Editors differ in how they wrap lines, space words and spell accents. The text is the same.
    return unicodedata.normalize("NFC", " ".join(value.split())) if kind is str else value


def _marked_text(value: Any, _: Any) -> MarkedText:
    try:
        return MarkedText.parse(_scalar(value, str))
    except ValueError as error:
        raise ShapeError(str(error)) from None


def _paragraphs(value: Any, _: Any) -> Paragraphs:
    expect(value, str)
    tidied = (_scalar(paragraph, str) for paragraph in _BLANK_LINE.split(value))
    return Paragraphs("\n\n".join(filter(None, tidied)))


def _says(converter: Converter) -> Hook:
    def hook(value: Any, _: Any) -> Any:
        if value == []:
            raise ShapeError("is empty")
        return converter.structure(value, tuple[str, ...] if isinstance(value, list) else str)

    return hook


def _is_choice(kind: Any) -> bool:
    return get_origin(kind) is Literal


def _choice(value: Any, kind: Any) -> Any:
    choices = get_args(kind) or tuple(kind)
    expect(value, str)
    if value not in choices:
        from minterm.rules.inquiry.names import did_you_mean  # sound files are read without it

        hint = did_you_mean(value, [*choices])
        raise ShapeError(f"should be one of {', '.join(choices)}, but is {_quoted(value)}{hint}")
    return choices[choices.index(value)]


def _is_optional(kind: Any) -> bool:
    return type(None) in get_args(kind)


def _present(converter: Converter, kind: Any) -> Hook:
    """TOML has no None, so a value that is there must be of the other kind."""
    inner = get_args(kind)[0]
    return lambda value, _: converter.structure(value, inner)


def _is_tagged(kind: Any) -> bool:
    return isinstance(kind, UnionType) and not _is_optional(kind)


def _tagged(converter: Converter, union: Any) -> Hook:
    """One of several classes, told apart by a field `kind` that has one literal value in each."""
    classes = {get_args(cls.__annotations__["kind"])[0]: cls for cls in get_args(union)}

    def hook(value: Any, _: Any) -> Any:
        expect(value, dict)
        if not isinstance(tag := value.get("kind"), str) or tag not in classes:
            raise ShapeError(f"should have a kind that is one of {', '.join(classes)}")
        return converter.structure(value, classes[tag])

    return hook


def _is_collection(kind: Any) -> bool:
    return get_origin(kind) in (list, tuple, dict)


def _collection(converter: Converter, kind: Any) -> Hook:
    origin, args = get_origin(kind), get_args(kind)
    length = len(args) if origin is tuple and args[-1] is not ... else None

    def hook(value: Any, _: Any) -> Any:
        expect(value, dict if origin is dict else list)
        if length is not None and len(value) != length:
            raise ShapeError(f"should be a list of {length}, but holds {len(value)}")
        if origin is not dict:
            return origin(_items(converter, enumerate(value), args[0]))
        keys = _items(converter, ((key, key) for key in value), args[0])
        return dict(zip(keys, _items(converter, value.items(), args[1]), strict=True))

    return hook


def _items(converter: Converter, entries: Iterable[tuple[int | str, Any]], kind: Any) -> list[Any]:
    """Unlike the converter's own loops, this gives up after the first few errors."""
    hook, items, errors = converter.get_structure_hook(kind), [], []
    for place, item in entries:
        try:
            items.append(hook(item, kind))
        except (BaseValidationError, ShapeError) as error:
            error.add_note(IterableValidationNote("", place, kind))
            errors.append(error)
            if len(errors) == _FAULTS_IN_A_COLLECTION:
                break
    if errors:
        raise IterableValidationError("", errors, kind)
    return items


def _record(converter: Converter, kind: Any, defaults: bool) -> Hook:
    fields = make_dict_structure_fn(kind, converter)
    required = [field.name for field in dataclasses.fields(kind) if not _is_optional(field.type)]

    def hook(value: Any, _: Any) -> Any:
        expect(value, dict)
        if not defaults and (missing := [name for name in required if name not in value]):
            raise ShapeError(f"lacks {', '.join(missing)}")
        return fields(value, kind)

    return hook


def _explain(error: BaseException, _: type | None) -> str:
    if isinstance(error, KeyError):
        return "is missing"
    if isinstance(error, ForbiddenExtraKeysError):
        keys = sorted(error.extra_fields)
        return f"has no field called {', '.join(keys)}{_fields_meant(keys, error.cl)}"
    return str(error)


def _fields_meant(keys: list[str], kind: Any) -> str:
    from minterm.rules.inquiry.names import SUGGESTIONS, nearest  # sound files are read without it

    known = [field.name for field in dataclasses.fields(kind)]
    meant = [name for key in keys[:SUGGESTIONS] if (name := nearest(key.lower(), known))]
    return f". Did you mean {' and '.join(dict.fromkeys(meant))}?" if meant else ""


def _dotted(path: str) -> str:
    return re.sub(r"\['([^']*)'\]", r".\1", path).removeprefix(".")
