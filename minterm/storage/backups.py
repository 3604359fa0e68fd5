"""Putting a backup in the place of its file. Whatever was there is kept under another name."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from minterm.storage.faults import Fault, FileError
from minterm.storage.formats import UndamagedError
from minterm.storage.writing import backup_of, replace_file, unused_name, writing_to

DAMAGED = ".damaged"


def can_restore(file: Path, error: FileError, load: Callable[[Path], object]) -> bool:
    """Whether a file is damaged, not just newer or unreadable, and its backup is good."""
    if isinstance(error, UndamagedError) or not os.access(file, os.R_OK) or not file.is_file():
        return False
    try:
        load(backup_of(file))
    except FileError:
        return False
    return True


def restore(file: Path, damage: FileError | None) -> Fault:
    """The caller holds the file's lock. Returns what the player is to be told."""
    real = Path(os.path.realpath(file))
    if damage:
        kept = unused_name(real.with_name(real.name + DAMAGED))
    else:
        kept = unused_name(real.with_stem(f"{real.stem}-replaced"))
    was_there = real.exists()
    with writing_to(file):
        backup = backup_of(real)
        before = (real if was_there else backup).stat()
        if was_there:
            shutil.copy2(real, kept)
        replace_file(real, backup.read_bytes(), before.st_mode)
        os.utime(real, ns=(before.st_atime_ns, before.st_mtime_ns))  # its place in the list
    told = "has been restored from its backup"
    if was_there and damage:
        first = damage.faults[0]
        cause = ": ".join(filter(None, (first.place, first.cause)))
        told = f"was damaged, and {told}. The damaged file is kept as {kept.name}."
        told += f" What was wrong with it: {cause}"
    elif was_there:
        told += f". The file that it replaced is kept as {kept.name}"
    return Fault(file, "", told)
