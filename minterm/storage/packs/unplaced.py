"""Keeps the host's folders out of what a player of `minterm serve` is told about a pack."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from minterm.storage.faults import FileError
from minterm.storage.packs.files import PackFile
from minterm.storage.packs.pack import Pack


def unplaced(pack: Pack) -> Pack:
    """The same pack, whose messages give its name in place of its path."""
    files = {}
    for name, file in pack.files.items():
        shown = Path(pack.name, name)
        files[name] = PackFile(shown, partial(_text, file, shown))
    return replace(pack, path=Path(pack.name), files=files)


def _text(file: PackFile, shown: Path) -> str:
    try:
        return file.text()
    except FileError as error:
        raise FileError(replace(fault, file=shown) for fault in error.faults) from None
