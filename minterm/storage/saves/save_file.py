"""One save on disk, held by one running game."""

import os
from glob import escape
from pathlib import Path

from minterm.storage.backups import DAMAGED
from minterm.storage.documents import MEGABYTE
from minterm.storage.faults import FileError
from minterm.storage.quota import Quota
from minterm.storage.saves.snapshot import MAX_MEGABYTES
from minterm.storage.writing import backup_of, lock, write_safely, writing_to


class SaveFile:
    def __init__(self, path: Path, quota: Quota | None = None) -> None:
        self.path = path
        self._quota = quota
        self._lock = lock(path, seconds=0)

    def write(self, text: str, *, is_final: bool = False) -> None:
        """The backup of a finished game is finished too, so that no verdict can be played again."""
        size = len(text.encode())
        if size > MAX_MEGABYTES * MEGABYTE:  # it would never open
            cause = f"cannot be written: the game has grown past the limit of {MAX_MEGABYTES} MB"
            raise FileError.about(self.path, cause)
        if self._quota:
            self._quota.admit(self.path, size)
        write_safely(self.path, text)
        if is_final:
            write_safely(self.path, text)

    def create(self, text: str) -> None:
        """Write a new save, or else let go of it."""
        try:
            refuse_existing(self.path)
            self.write(text)
        except FileError:
            self.release()
            raise

    def delete(self) -> None:
        """With all that was kept beside it. A link is removed, and what it led to stays."""
        path = self.path
        beside = [] if path.is_symlink() else [backup_of(path), Path(self._lock.lock_file)]
        beside += path.parent.glob(f"{escape(path.name)}{DAMAGED}*")
        with writing_to(path, "deleted"):
            path.unlink(missing_ok=True)
            self.release()
            for file in beside:
                file.unlink(missing_ok=True)

    def release(self) -> None:
        self._lock.release()


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileError.about(path, "already exists. Resume it, or choose another name")
