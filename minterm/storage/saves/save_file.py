"""One save on disk, held by one running game. A kill at any moment leaves a save that opens."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from minterm.storage.faults import FileError
from minterm.storage.saves.snapshot import backup_of


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            # Followed, so that a link and its target share one lock and the link survives a write.
            self._real = Path(os.path.realpath(path))
            lock_file = self._real.with_name(self._real.name + ".lock")
            self._lock = FileLock(lock_file, blocking=False, thread_local=False)
            self._lock.acquire()
        except Timeout:
            raise FileError.about(path, "is open in another running game") from None
        except FileExistsError:
            raise FileError.about(
                path, "cannot be written: part of its path is not a folder"
            ) from None
        except OSError as error:
            raise _unwritable(path, error) from None

    def write(self, text: str) -> None:
        """Replace the save, keeping the one before it as the backup."""
        try:
            if self._real.exists():
                _replace(backup_of(self._real), self._real.read_bytes())
            _replace(self._real, text.encode())
        except OSError as error:
            raise _unwritable(self.path, error) from None

    def release(self) -> None:
        self._lock.release()


def _unwritable(path: Path, error: OSError) -> FileError:
    return FileError.about(path, f"cannot be written: {error.strerror or error}")


def _replace(file: Path, data: bytes) -> None:
    temporary = file.with_name(f".{file.name}.minterm-tmp")
    try:
        with temporary.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(file)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
