"""Lays one of a pack's TOML documents over the one beneath it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any, cast

from minterm.rules.tuning import Tuning
from minterm.storage.faults import Advice

Ignore = Callable[[str, str], None]
"""Is told the place of something that has been left out, and why."""

_MARK_KEY = re.compile(r"\{([a-z0-9-]+)\|")
# The first passage that holds is told, and the last always holds, so new ones must go in front.
_PASSAGES = re.compile(r"acts\.[^.]+\.(opening|turn|close)")
_NUMBERS = [
    f"{section.name}.{number.name}"
    for section in fields(Tuning)
    for number in fields(cast("Any", section.type))
]


def merged(under: Any, over: Any, ignore: Ignore, place: str = "") -> Any:
    """Tables merge by key, and lists of tables by `id`. Anything else is replaced."""
    if isinstance(under, dict) and isinstance(over, dict):
        table = dict(under)
        for key, value in over.items():
            here = within(place, key)
            if cause := _unknown_number(value):  # all of it, since its rule would not be true
                ignore(here, cause)
            else:
                table[key] = merged(under[key], value, ignore, here) if key in under else value
        return table
    if (old := _by_id(under)) and (new := _by_id(over)):
        rows = merged(old, new, ignore, place)
        ids = sorted(rows, key=old.__contains__) if _PASSAGES.fullmatch(place) else rows
        return [rows[id] for id in ids]
    # The case is made of these details, and could not be solved without them.
    if lost := mark_keys(under) - mark_keys(over):
        marks = ", ".join(f"{{{key}|…}}" for key in sorted(lost))
        ignore(place, f"leaves out the mark {marks}")
        return under
    return over


def mark_keys(value: Any) -> set[str]:
    return set(_MARK_KEY.findall(value)) if isinstance(value, str) else set()


def unknown_key(key: str, known: Iterable[str]) -> Advice:
    from minterm.rules.inquiry.names import did_you_mean  # sound packs are read without it

    return Advice(f"is not a key that the game has{did_you_mean(key.lower(), [*known])}")


def _unknown_number(value: Any) -> Advice | None:
    """Of a row, or a list of rows, whose `adjust` names a number that the game does not have."""
    for row in value if isinstance(value, list) else [value]:
        match row:
            case {"adjust": dict(sections)}:
                tables = ((key, each) for key, each in sections.items() if isinstance(each, dict))
                named = (f"{section}.{name}" for section, amounts in tables for name in amounts)
                if number := next((each for each in named if each not in _NUMBERS), None):
                    from minterm.rules.inquiry.names import did_you_mean  # as in unknown_key

                    hint = did_you_mean(number, _NUMBERS, cutoff=0.85)
                    return Advice(f"adjusts {number}, which is not a number in tuning.toml{hint}")
    return None


def within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _by_id(rows: Any) -> dict[str, Any] | None:
    """None unless it is a list of tables, each with an id of its own."""
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        return None
    by_id = {row["id"]: row for row in rows if isinstance(row.get("id"), str)}
    return by_id if len(by_id) == len(rows) else None
