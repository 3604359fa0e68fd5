"""How much of the host's disk a player of `minterm serve` may take."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from minterm.storage.faults import FileError

# Even an empty file or folder takes something, so each counts as whole blocks.
BLOCK = 4096


class Quota(NamedTuple):
    """No game starts once the files in `home` hold `start_bytes`. No write takes the disk that
    they use past `write_bytes`."""

    home: Path
    start_bytes: int
    write_bytes: int

    @property
    def allows_a_start(self) -> bool:
        return sum(size for size, is_file in _sizes(self.home) if is_file) < self.start_bytes

    def admit(self, file: Path, size: int) -> None:
        """The file and its backup are counted afresh, as they are while being replaced."""
        if disk_used(self.home) + 2 * _in_blocks(size) > self.write_bytes:
            cause = "cannot be written: your share of this server is full. Delete some saves"
            raise FileError.about(file, cause)


def disk_used(folder: Path) -> int:
    return BLOCK + sum(_in_blocks(size) for size, _ in _sizes(folder))


def _in_blocks(size: int) -> int:
    return (size // BLOCK + 1) * BLOCK


def _sizes(folder: Path | str) -> Iterator[tuple[int, bool]]:
    """Of everything below a folder, with whether it is a file."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # a save being written comes and goes
                yield entry.stat(follow_symlinks=False).st_size, entry.is_file()
            if entry.is_dir(follow_symlinks=False):
                yield from _sizes(entry.path)
