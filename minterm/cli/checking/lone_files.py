"""Checks a file that is no part of any content."""

from pathlib import Path

from minterm.gameplay.edition import Edition
from minterm.gameplay.player.profile import Archive
from minterm.gameplay.player.settings import Settings
from minterm.rules.mincity.script import Setup
from minterm.rules.quarter.zones import ZoneTable
from minterm.storage.documents import MEGABYTE, read_document
from minterm.storage.faults import Fault, FileError
from minterm.storage.formats import ARCHIVE
from minterm.storage.home import Home
from minterm.storage.mincity import read_setup
from minterm.storage.packs.installed import read_pack_list
from minterm.storage.player.records import read_record
from minterm.storage.player.settings_file import load_settings
from minterm.storage.player.stored import read_stored
from minterm.storage.quarter import read_zones
from minterm.storage.saves.folder import read_game
from minterm.storage.saves.snapshot import MAX_MEGABYTES


def file_faults(file: Path, edition: Edition) -> tuple[Fault, ...]:
    """Checks a save, a player's other file, a setup or a zone table, told apart by its keys."""
    try:
        is_settings = file.name.startswith(Home.at(file.parent).settings.name)
        # Only a save grows past a megabyte, and the largest are too slow to parse twice.
        is_known = is_settings or (file.is_file() and file.stat().st_size > MEGABYTE)
        keys = set() if is_known else set(read_document(file, MAX_MEGABYTES))
        if is_settings or keys & set(Settings._fields):
            return tuple(load_settings(file, edition.words)[1])
        if keys & {"finished", "deeds"}:
            read_record(file)
        elif file.name.startswith(Home.at(file.parent).pack_list.name):
            read_pack_list(file)
        elif keys & Archive.__annotations__.keys():
            read_stored(file, ARCHIVE, Archive)
        elif "format" not in keys and keys & Setup.__annotations__.keys():
            read_setup(file, edition.scenario.mincity().numbers.endings)
        elif "format" not in keys and keys & ZoneTable.__annotations__.keys():
            read_zones(file)
        else:
            read_game(file, edition)
    except FileError as error:
        return error.faults
    return ()
