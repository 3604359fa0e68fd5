"""Says where to move a key that a pack has under the wrong heading."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_origin

from minterm.storage.faults import Advice

# A key that would do under more headings than this is too common to guess about.
_MOST_HEADINGS = 4


def misplaced(headings: Iterable[str]) -> Advice | None:
    """`headings` are those under which the game has the key. The top of the file is ""."""
    found = list(dict.fromkeys(headings))
    if not 0 < len(found) <= _MOST_HEADINGS:
        return None
    top = "to the top of the file, above the first [heading]"
    places = " or ".join(f"under {heading}" if heading else top for heading in found)
    return Advice(f"is in the wrong place, and is ignored. Move it {places}")


def headings_in_shape(kind: Any, key: str, path: str = "", is_row: bool = False) -> Iterator[str]:
    """The headings that may have `key`, in a file that is read as `kind`."""
    if is_dataclass(kind):
        for field in fields(kind):
            if field.name == key:
                yield path and (f"[[{path}]]" if is_row else f"[{path}]")
            if field.name not in path.split("."):  # or a shape that holds itself would never end
                yield from headings_in_shape(field.type, key, _below(path, field.name))
    elif get_origin(kind) is dict:
        yield from headings_in_shape(get_args(kind)[1], key, _below(path, "…"))
    else:
        is_row = is_row or get_origin(kind) in (list, tuple)
        for inner in get_args(kind):
            yield from headings_in_shape(inner, key, path, is_row)


def headings_in_words(words: dict[str, Any], key: str, path: str = "") -> Iterator[str]:
    """The headings that have `key`, in one of the game's files of wording."""
    if key in words:
        yield path and f"[{path}]"
    for name, inner in words.items():
        if isinstance(inner, dict):
            yield from headings_in_words(inner, key, _below(path, name))


def _below(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name
