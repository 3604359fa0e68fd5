"""Finds a place such as `contacts[3].line` in the pack's own file."""

import re
from typing import Any

_STEP = re.compile(r"\[(\d+)\]|([^.\[\]]+)")
_INDEX = r"\[\d+\]"
_BRACKETS = {
    "should be a list, but is a table": "Write its heading with double brackets: [[{}]]",
    "should be a table, but is a list": "Write its heading with single brackets: [{}]",
}
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def depth_in(document: Any, place: str) -> int:
    """How many of the keys that lead to a place are in a document."""
    keys = re.findall(r"[^.\[]+", place)
    for depth, key in enumerate(keys):
        if not isinstance(document, dict) or key not in document:
            return depth
        document = document[key]
    return len(keys)


def place_in(layer: Any, whole: Any, place: str) -> str:
    """A row that was merged by its id has another number in the `whole` than in the `layer`."""
    for step in _STEP.finditer(place):
        if step[2] and isinstance(layer, dict) and isinstance(whole, dict):
            layer, whole = layer.get(step[2]), whole.get(step[2])
        elif step[1] and isinstance(layer, list) and isinstance(whole, list):
            ids, wanted = _ids(layer), _ids(whole[int(step[1]) :][:1])
            if len(layer) != len(whole) and wanted and wanted[0] and wanted[0] in ids:
                return f"{place[: step.start()]}[{ids.index(wanted[0])}]{place[step.end() :]}"
            break
    return place


def counted_from_one(place: str) -> str:
    """`contacts[0].tie` as a writer would count: `contacts, 1st entry, tie`."""

    def in_words(index: re.Match[str]) -> str:
        count = int(index[1]) + 1
        ending = "th" if count % 100 in (11, 12, 13) else _ENDINGS.get(count % 10, "th")
        return f", {count}{ending} entry{', ' if index[2] else ''}"

    return re.sub(r"\[(\d{1,9})\](\.?)", in_words, place)


def with_remedy(place: str, cause: str) -> str:
    """Says what to type, for the slips that are easiest to make in TOML."""
    if (place, cause) == ("acts", "should be a list, but is a table"):
        return f'{cause}. Name the act first, with the lines [[acts]] and id = "february"'
    if cause in _BRACKETS and place and not place.endswith("]"):
        return f"{cause}. {_BRACKETS[cause].format(re.sub(_INDEX, '', place))}"
    return _how_to_add(place) if cause == "is missing" else cause


def _how_to_add(place: str) -> str:
    table, _, key = re.sub(_INDEX, "", place).rpartition(".")
    if not table:
        return f"is missing. Add a line {key} = … above the first [heading]"
    heading = f"that [[{table}]]" if place.endswith(f"].{key}") else f"[{table}]"
    return f"is missing. Add a line {key} = … under {heading}"


def _ids(rows: list[Any]) -> list[Any]:
    return [row.get("id") if isinstance(row, dict) else None for row in rows]
