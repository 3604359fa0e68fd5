"""Checks the rest of a pack's citizen whose file has a key missing, or of the wrong kind.

A stand-in takes the place of each such key, so that the writer hears of every fault at once.
"""

import re
from collections.abc import Iterator
from copy import copy, deepcopy
from typing import Any

from minterm.rules.people import Citizen
from minterm.storage.checks.citizen import check_citizen
from minterm.storage.checks.details import check_details_of
from minterm.storage.checks.folder import Folder
from minterm.storage.content_files import CONVERTER
from minterm.storage.faults import Fault, FileError
from minterm.storage.overlay import NEWCOMER
from minterm.storage.packs.merging import merged
from minterm.storage.strict import structure, unknown_keys

# What newcomer.toml leaves to the writer.
_REQUIRED = {
    **dict.fromkeys(("given", "surname", "job", "district", "detained", "story"), "?"),
    "age": 40,
    "find": dict.fromkeys(("name", "text", "truth"), "?"),
    "lines": {"statement": "?"},
    "fates": dict.fromkeys(("jailed", "released"), "?"),
    "contacts": [dict.fromkeys(("id", "line", "tie"), "?")],
}
_STEP = re.compile(r"\[(\d+)\]|[^.\[\]]+")
_MAY_HAVE_MARKS = re.compile(r"lines|find\.text|contacts.*line")
_MOST_CITIZENS = 20


def check_unreadable_citizens(folder: Folder) -> Iterator[Fault]:
    ids = [id for id in folder.content.names("citizens") if folder.is_unreadable("citizens", id)]
    for id in ids[:_MOST_CITIZENS]:
        try:
            citizen, replaced = _with_stand_ins(folder, id)
        except FileError:  # which has been told already
            continue
        if any(map(_MAY_HAVE_MARKS.match, replaced)):
            replaced.append("details")
        trial = copy(folder)
        trial.cast = {**folder.cast, id: citizen}
        for fault in (*check_citizen(trial, id), *check_details_of(trial, "citizens", id)):
            if not fault.place.startswith(tuple(replaced)):
                yield fault


def _with_stand_ins(folder: Folder, id: str) -> tuple[Citizen, list[str]]:
    """Also gives the places of which nothing more can be said."""
    document, file = deepcopy(folder.content.document(f"citizens/{id}.toml")), folder.path
    model = merged(folder.content.document(NEWCOMER), _REQUIRED, lambda *_: None)
    for _, table, key, _ in unknown_keys(CONVERTER, document, Citizen):
        del table[key]
    replaced = []
    try:
        structure(CONVERTER, document, Citizen, file)
    except FileError as error:
        replaced = [_stand_in(document, model, fault.place) for fault in error.faults]
    if "category" in replaced:
        replaced.append("cell")
    return structure(CONVERTER, document, Citizen, file), replaced


def _stand_in(document: Any, model: Any, place: str) -> str:
    """Puts the model's value at a place, or drops the optional part in which the place lies."""
    for step in _STEP.finditer(place):
        key: Any = int(step[1]) if step[1] else step[0]
        kind: Any = list if step[1] else dict
        if not isinstance(document, kind):
            break
        if not step[1] and key not in model:
            document.pop(key, None)
            return place[: step.end()]
        model = model[0 if step[1] else key]
        is_whole = not isinstance(model, dict | list) or step.end() == len(place)
        if is_whole:
            document[key] = deepcopy(model)
            return place[: step.end()]
        document = document[key]
    return place
