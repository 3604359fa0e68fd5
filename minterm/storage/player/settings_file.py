"""The settings file. People edit it, so a change keeps their comments, and even their mistakes."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from minterm.gameplay.player.settings import THEMES, Complaint, Settings, read_settings
from minterm.gameplay.words import Words
from minterm.storage.documents import is_deeper, read_document, read_text
from minterm.storage.faults import Fault, FileError
from minterm.storage.formats import SETTINGS, Document
from minterm.storage.writing import turn_at, write_safely

MAX_MEGABYTES = 1
# tomlkit takes quadratic time over keys, and worse over depth. All the settings together come to
# 500 characters and one level.
MOST_CHARACTERS_CHANGED, MOST_LEVELS_CHANGED = 10_000, 4
MOST_COMPLAINTS = 50


def load_settings(file: Path, words: Words) -> tuple[Settings, list[Fault]]:
    try:
        settings, complaints = read_settings(_entries(file))
    except FileError as error:
        return Settings(), list(error.faults)
    return settings, [
        Fault(file, each.place, words("player.settings.default_used", cause=explain(each, words)))
        for each in complaints[:MOST_COMPLAINTS]
    ]


def store_settings(file: Path, changes: Mapping[str, str | bool], words: Words) -> None:
    import tomlkit  # slow to import, and seldom needed

    with turn_at(file):
        entries = _entries(file)  # one that cannot be read is never overwritten
        is_there = os.path.lexists(file)
        text = read_text(file, MAX_MEGABYTES) if is_there else _first_file(words)
        if len(text) > MOST_CHARACTERS_CHANGED or is_deeper(entries, MOST_LEVELS_CHANGED):
            limits = f"{MOST_CHARACTERS_CHANGED:,} characters or {MOST_LEVELS_CHANGED} levels"
            cause = f"is over {limits}, so the game cannot change it. Shorten it, or use an editor"
            raise FileError.about(file, cause)
        document: Any = tomlkit.parse(text)
        document.setdefault("format", SETTINGS.number)
        for place, value in changes.items():
            section, _, name = place.rpartition(".")
            if section and not isinstance(document.get(section), dict):
                document[section] = tomlkit.table()
            (document[section] if section else document)[name] = value
        write_safely(file, tomlkit.dumps(document))


def explain(complaint: Complaint, words: Words) -> str:
    other = complaint.other and words(f"player.settings.key.{complaint.other}")
    themes = words.series(THEMES, "or")
    return words(f"player.settings.wrong.{complaint.code}", other=other, themes=themes)


def _entries(file: Path) -> Document:
    """A file that was written by hand may have no format number, and is then of the first."""
    if not os.path.lexists(file):
        return {}
    with SETTINGS.naming_the_backup(file):
        document = read_document(file, MAX_MEGABYTES, may_be_empty=True)
        return SETTINGS.up_to_date(file, {"format": 1} | document)


def _first_file(words: Words) -> str:
    return f"# {words('player.settings.file_note')}\nformat = {SETTINGS.number}\n"
