"""The packs in a player's folder, and which of them are turned on."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from minterm.storage.formats import PACK_LIST
from minterm.storage.home import Home
from minterm.storage.packs.files import is_litter
from minterm.storage.player.stored import read_stored, write_stored
from minterm.storage.writing import turn_at


@dataclass(frozen=True)
class PackList:
    """By the names of their folders or zips, in the order in which they were turned on."""

    on: list[str]


def installed(home: Home) -> list[Path]:
    with suppress(OSError):  # most players have no such folder
        return [
            path
            for path in sorted(home.packs.iterdir())
            if not is_litter(path.name) and (path.suffix.lower() == ".zip" or path.is_dir())
        ]
    return []


def turned_on(home: Home) -> list[Path]:
    """One that has been taken out of the folder is simply off."""
    there = {path.name: path for path in installed(home)}
    return [there[name] for name in _names(home) if name in there] if there else []


def turn(home: Home, pack: Path, on: bool) -> None:
    with turn_at(home.pack_list):
        names = [name for name in _names(home) if name != pack.name]
        write_stored(home.pack_list, PACK_LIST, PackList([*names, pack.name] if on else names))


def _names(home: Home) -> list[str]:
    if not os.path.lexists(home.pack_list):
        return []
    return read_stored(home.pack_list, PACK_LIST, PackList).on
