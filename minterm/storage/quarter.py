"""The Quarter's content."""

from pathlib import Path

from minterm.rules.quarter.passages import Acts
from minterm.rules.quarter.script import (
    Chest,
    Conditions,
    Indictment,
    Numbers,
    Patron,
    Ranks,
    RosterNames,
    Script,
)
from minterm.rules.quarter.triggers.written import Keepsake, Opponent
from minterm.rules.quarter.zones import ZoneTable, zone_faults
from minterm.storage.content_files import LazyFolder, read_content
from minterm.storage.faults import Fault, FileError
from minterm.storage.stories import SUFFIX, read_story


def read_script(folder: Path) -> Script:
    return Script(
        zones=read_zones(folder / "zones.toml"),
        numbers=read_content(folder / "numbers.toml", Numbers),
        conditions=read_content(folder / "conditions.toml", Conditions),
        ranks=read_content(folder / "ranks.toml", Ranks).ranks,
        patrons=read_content(folder / "patrons.toml", dict[str, Patron]),
        chests=read_content(folder / "chests.toml", dict[str, Chest]),
        indictments=read_content(folder / "indictments.toml", dict[str, Indictment]),
        keepsakes=read_content(folder / "keepsakes.toml", dict[str, Keepsake]),
        opponents=read_content(folder / "opponents.toml", dict[str, Opponent]),
        roster=read_content(folder / "roster.toml", RosterNames),
        events=LazyFolder(folder / "events", read_story, SUFFIX),
        acts=read_content(folder / "acts.toml", Acts).acts,
    )


def read_zones(file: Path) -> ZoneTable:
    table = read_content(file, ZoneTable)
    if faults := [Fault(file, *finding) for finding in zone_faults(table)]:
        raise FileError(faults)
    return table
