"""The packs that the menu lists, and turning one of them on or off."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.store import ListedPack
from minterm.storage.faults import FileError, printable
from minterm.storage.home import Home
from minterm.storage.overlay import Overlay
from minterm.storage.packs.installed import installed, turn
from minterm.storage.packs.pack import Pack, open_pack
from minterm.storage.packs.selection import Selection, laid_over
from minterm.storage.packs.summary import added_and_changed

# The additions that a player would look for.
_KINDS = ("citizens", "stories", "setups", "keepsakes", "opponents", "events")


def listed(selection: Selection, home: Home) -> Iterator[ListedPack]:
    """Those in the player's folder, and then those that were given for this run."""
    given = {os.path.realpath(pack.path): pack for pack in selection.for_this_run}
    for path in installed(home):
        if os.path.realpath(path) not in given:
            yield _installed(selection, path)
    yield from (
        _described(selection, pack)._replace(is_on=True, is_given=True) for pack in given.values()
    )


def turn_pack(selection: Selection, home: Home, path: Path, on: bool) -> None:
    """Nothing changes if this pack is broken, or if one given for this run depends on it."""
    if on:
        _try_out(selection, open_pack(path))
    turn(home, path, on)
    try:
        selection.reload()
    except FileError:
        turn(home, path, not on)
        raise


def _installed(selection: Selection, path: Path) -> ListedPack:
    entry = ListedPack(str(path), printable(path.name))
    try:
        entry = _described(selection, pack := open_pack(path))
        _try_out(selection, pack)
    except UnusableError as error:
        entry = _broken(entry, error)
    return entry._replace(is_on=any(each.path == path for each in selection.content.packs))


def _broken(entry: ListedPack, error: UnusableError) -> ListedPack:
    return entry._replace(fault=str(error).partition("\n")[0])


def _described(selection: Selection, pack: Pack) -> ListedPack:
    """Against the game's own content, so that the count does not depend on what else is on."""
    entry = ListedPack(str(pack.path), pack.name, pack.manifest.author, pack.manifest.about)
    try:
        added, changed = added_and_changed(Overlay(selection.content.root, [pack]))
    except FileError as error:
        return _broken(entry, error)
    new: Counter[str] = Counter()
    for (_, kind), count in added.items():
        new[kind if kind in _KINDS else "others"] += count
    adds = tuple((kind, new[kind]) for kind in (*_KINDS, "others") if new[kind])
    return entry._replace(adds=adds, changes=changed.total())


def _try_out(selection: Selection, pack: Pack) -> None:
    """Also reads what a start leaves until later, so that no list in the menu fails on it."""
    if any(other.name == pack.name for other in selection.for_this_run):
        raise FileError.about(pack.path, "has the name of a pack that was given for this run")
    content, edition = laid_over([*selection.content.packs, pack])
    scenario = edition.scenario
    for stem, name in content.names("stories", ".story").items():
        if name in pack.files:
            scenario.stories[stem]
    for folder, read in (("mincity/", scenario.mincity), ("quarter/", scenario.quarter)):
        if any(name.startswith(folder) for name in pack.files):
            read()
