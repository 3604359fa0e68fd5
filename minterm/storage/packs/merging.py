"""Lays one of a pack's TOML documents over the one beneath it."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from minterm.storage.faults import Advice

Ignore = Callable[[str, str], None]
"""Is told the place of something that has been left out, and why."""

_MARK_KEY = re.compile(r"\{([a-z0-9-]+)\|")
# The first passage that holds is told, and the last always holds, so new ones must go in front.
_PASSAGES = re.compile(r"acts\.[^.]+\.(opening|turn|close)")
# Numbers that a condition could adjust in an earlier release.
_RETIRED = {"hours", "day"}
_OUT_OF_DATE = Advice("adjusts the clock, which the game no longer has")


def merged(under: Any, over: Any, ignore: Ignore, place: str = "") -> Any:
    """Tables merge by key, and lists of tables by `id`. Anything else is replaced."""
    if isinstance(under, dict) and isinstance(over, dict):
        table = dict(under)
        for key, value in over.items():
            here = within(place, key)
            if _is_out_of_date(value):  # all of it, since its rule would no longer be true
                ignore(here, _OUT_OF_DATE)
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

    return Advice(f"is not a key that the game has{did_you_mean(key, [*known])}")


def _is_out_of_date(value: Any) -> bool:
    for row in value if isinstance(value, list) else [value]:
        match row:
            case {"adjust": {"terms": dict(amounts)}} if _RETIRED & amounts.keys():
                return True
    return False


def within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _by_id(rows: Any) -> dict[str, Any] | None:
    """None unless it is a list of tables, each with an id of its own."""
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        return None
    by_id = {row["id"]: row for row in rows if isinstance(row.get("id"), str)}
    return by_id if len(by_id) == len(rows) else None
