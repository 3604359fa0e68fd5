"""Listing a folder of saves by their first lines, so that a thousand need not be loaded."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.store import Saved
from minterm.rules.state import GameState, Mode
from minterm.storage.documents import stamped_files

# How a save begins, until somebody edits it.
_HEAD = re.compile(
    rf'format = \d+\nmode = "({"|".join(Mode)})"\ncommands = (\d+)\nover = (true|false)\n'.encode()
)
_HEAD_BYTES = 100


def newest_first(folder: Path, load: Callable[[Path], GameState]) -> Iterator[Saved]:
    stamps = stamped_files(folder)
    for name in sorted(stamps, key=lambda name: (stamps[name], name), reverse=True):
        yield _glance(f"{folder}{os.sep}{name}", stamps[name][0] / 1e9, load)


def _glance(file: str, time: float, load: Callable[[Path], GameState]) -> Saved:
    with suppress(OSError, UnusableError):
        with open(file, "rb", buffering=0) as stream:  # noqa: PTH123 (a Path costs as much again)
            head = _HEAD.match(stream.read(_HEAD_BYTES))
        if head:
            return Saved(file, time, head[1].decode(), head[3] == b"true", head[2] == b"0")
        state = load(Path(file))
        return Saved(file, time, state.mode.value, state.over, not state.commands)
    return Saved(file, time)
