"""Writing a file so that a kill or a full disk at any moment leaves one that opens."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from minterm.storage.faults import FileError

# Another game holds a shared file only for as long as one write takes.
PATIENCE_SECONDS = 10


def backup_of(file: Path) -> Path:
    return file.with_name(file.name + ".bak")


def lock(file: Path, seconds: float) -> FileLock:
    """A link and its target share one lock, which is let go even after a crash."""
    try:
        held = FileLock(f"{os.path.realpath(file)}.lock", timeout=seconds, thread_local=False)
        held.acquire()
    except Timeout:
        raise FileError.about(file, "is open in another running game") from None
    except OSError as error:
        raise _unwritable(file, error) from None
    return held


@contextmanager
def turn_at(file: Path) -> Iterator[None]:
    """For reading and rewriting a file that several running games share."""
    held = lock(file, PATIENCE_SECONDS)
    try:
        yield
    finally:
        held.release()


def write_safely(file: Path, text: str) -> None:
    """Replace a file, keeping the one before it as the backup. A link survives."""
    try:
        real = Path(os.path.realpath(file))
        real.parent.mkdir(parents=True, exist_ok=True)
        if real.exists():
            _replace(backup_of(real), real.read_bytes())
        _replace(real, text.encode())
    except OSError as error:
        raise _unwritable(file, error) from None


def _unwritable(file: Path, error: OSError) -> FileError:
    is_blocked = isinstance(error, FileExistsError)
    cause = "part of its path is not a folder" if is_blocked else error.strerror or error
    return FileError.about(file, f"cannot be written: {cause}")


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
