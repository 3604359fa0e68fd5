"""Writing a file so that a kill or a full disk at any moment leaves one that opens."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from minterm.storage.faults import FileError

# Another game holds a shared file only for as long as one write takes.
PATIENCE_SECONDS = 10
BACKUP, TEMPORARY = ".bak", ".minterm-tmp"


def backup_of(file: Path) -> Path:
    """The path of a file's backup. A link's backup lies beside its target."""
    real = Path(os.path.realpath(file)) if os.path.islink(file) else file  # noqa: PTH114 (never raises)
    return real.with_name(real.name + BACKUP)


def unused_name(first: Path) -> Path:
    """`first`, or the same with the lowest number that makes it free."""
    is_numbered_last = first.suffix not in (".toml", ".md", ".html")
    stem, suffix = (first.name, "") if is_numbered_last else (first.stem, first.suffix)
    files = (first.with_name(f"{stem}-{n}{suffix}") if n > 1 else first for n in count(1))
    return next(file for file in files if not os.path.lexists(file))


def lock(file: Path, seconds: float) -> FileLock:
    """A link and its target share one lock, which is let go even after a crash."""
    try:
        held = FileLock(f"{os.path.realpath(file)}.lock", timeout=seconds, thread_local=False)
        held.acquire()
    except Timeout:
        raise FileError.about(file, "is open in another running game") from None
    except OSError as error:
        raise _failed(file, "written", error) from None
    return held


@contextmanager
def turn_at(file: Path, seconds: float = PATIENCE_SECONDS) -> Iterator[None]:
    """Holds a file's lock, to read and rewrite a file that several running games share."""
    held = lock(file, seconds)
    try:
        yield
    finally:
        held.release()


def write_safely(file: Path, text: str) -> None:
    """Replace a file, keeping the one before it as the backup. Its mode and a link survive."""
    with writing_to(file):
        real, mode = Path(os.path.realpath(file)), None
        real.parent.mkdir(parents=True, exist_ok=True)
        if real.exists():
            mode = real.stat().st_mode
            replace_file(backup_of(real), real.read_bytes(), mode)
        replace_file(real, text.encode(), mode)


@contextmanager
def writing_to(file: Path, done: str = "written") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _failed(file, done, error) from None


def replace_file(file: Path, data: bytes, mode: int | None) -> None:
    try:
        _replace(file, data, mode)
    except FileNotFoundError:  # another game, as it started, swept up the temporary file
        _replace(file, data, mode)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def sweep(folder: Path) -> None:
    """Remove what a kill in the middle of a write has left."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208 (a Path for each of thousands is slow)
            if name.endswith(TEMPORARY):
                (folder / name).unlink()


def _failed(file: Path, done: str, error: OSError) -> FileError:
    is_blocked = isinstance(error, FileExistsError)
    cause = "part of its path is not a folder" if is_blocked else error.strerror or error
    return FileError.about(file, f"cannot be {done}: {cause}")


def _replace(file: Path, data: bytes, mode: int | None) -> None:
    temporary = file.with_name(f".{file.name}{TEMPORARY}")
    try:
        with temporary.open("wb") as stream:
            if mode is not None:
                with suppress(PermissionError):  # a memory stick has no modes
                    temporary.chmod(stat.S_IMODE(mode))
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(file)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
