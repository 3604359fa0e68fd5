"""Guesses why a path that was typed leads nowhere."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from minterm.storage.faults import Fault


def not_found(path: Path, typed: Sequence[Path] = ()) -> Fault:
    """`typed` are all the paths of the command, which may be the words of one name."""
    words, here = [*map(str, typed)], Path()
    with suppress(OSError):  # the folder may have been deleted
        here = Path.cwd()
    runs = (words[start:end] for start in range(len(words)) for end in range(start + 2, start + 9))
    names = [" ".join(run) for run in runs if len(run) > 1 and str(path) in run]
    for name in (*names, str(path)):
        if os.path.exists(name):  # noqa: PTH110 (never raises)
            return Fault(path, "", f'does not exist. A name with spaces needs quotes: "{name}"')
        for depth, folder in enumerate((here, *here.parents)):
            if folder.name == name:
                way = "/".join([".."] * depth) or "."
                cause = f'does not exist here, since you are inside "{name}". Type {way} instead'
                return Fault(path, "", cause)
    return Fault(path, "", "does not exist")
