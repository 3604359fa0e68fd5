"""The packs in a player's folder, and which of them are turned on."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from minterm.storage.backups import DAMAGED
from minterm.storage.faults import FileError
from minterm.storage.formats import PACK_LIST, UndamagedError
from minterm.storage.home import Home
from minterm.storage.packs.files import is_litter
from minterm.storage.player.stored import read_stored, write_stored
from minterm.storage.writing import turn_at, unused_name, writing_to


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
        names = [name for name in _names_or_none(home) if name != pack.name]
        write_stored(home.pack_list, PACK_LIST, PackList([*names, pack.name] if on else names))


def forget(home: Home, pack: Path) -> None:
    with suppress(FileError):  # the player is about to be told something that matters more
        if pack.name in _names(home):
            turn(home, pack, False)


def read_pack_list(file: Path) -> PackList:
    return read_stored(file, PACK_LIST, PackList)


def _names_or_none(home: Home) -> list[str]:
    """A damaged list is put aside, so that the player can choose again."""
    file = home.pack_list
    try:
        return _names(home)
    except UndamagedError:
        raise
    except FileError:
        with writing_to(file):
            file.rename(unused_name(file.with_name(file.name + DAMAGED)))
        return []


def _names(home: Home) -> list[str]:
    return read_pack_list(home.pack_list).on if os.path.lexists(home.pack_list) else []
