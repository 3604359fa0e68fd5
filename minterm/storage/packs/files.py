"""Lists the files of a pack, named as people really name them."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from minterm.storage.documents import read_text
from minterm.storage.faults import FileError

MOST_FILES, MOST_MEGABYTES, FILE_MEGABYTES = 5000, 32, 1
TOO_MANY = f"holds more than the limit of {MOST_FILES} files and folders"

# Notepad likes to add .txt.
_CONTENT = re.compile(r"(.+\.(?:toml|story))(?:\.txt)?")


class PackFile(NamedTuple):
    """`path` is for messages. In a zip it runs on through the zip's own name."""

    path: Path
    text: Callable[[], str]


def is_litter(name: str) -> bool:
    """What a system or an editor leaves in a folder."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def by_name(root: Path, files: Iterable[PackFile]) -> dict[str, PackFile]:
    """Each file that could be content, by its name within `root`, in lower case."""
    named: dict[str, PackFile] = {}
    for file in files:
        written = unicodedata.normalize("NFC", file.path.relative_to(root).as_posix())
        found = _CONTENT.fullmatch(written.lower())
        if found and (other := named.setdefault(found[1], file)) is not file:
            raise FileError.about(file.path, f"and {other.path.name} stand for one file. Keep one")
    return named


def not_content(root: Path, files: Iterable[PackFile]) -> dict[str, PackFile]:
    others = (file for file in files if not _CONTENT.fullmatch(file.path.name.lower()))
    inside = (file for file in others if root in file.path.parents)
    return {file.path.relative_to(root).as_posix().lower(): file for file in inside}


def in_folder(root: Path, follows_links: bool = False) -> Iterator[PackFile]:
    paths = list(islice(_walk(root, None if follows_links else root.resolve()), MOST_FILES + 1))
    if len(paths) > MOST_FILES:
        raise FileError.about(root, TOO_MANY)
    return (PackFile(path, partial(read_text, path, FILE_MEGABYTES)) for path in paths)


def _walk(folder: Path, bounds: Path | None) -> Iterator[Path]:
    waiting = [folder]
    while waiting:
        try:
            with os.scandir(folder := waiting.pop()) as entries:
                for entry in (each for each in entries if not is_litter(each.name)):
                    path = folder / entry.name
                    if bounds and entry.is_symlink() and not _is_within(path, bounds):
                        raise FileError.about(path, "is a link that leads out of the pack")
                    if entry.is_dir():
                        waiting.append(path)
                    yield path
        except OSError as error:
            raise FileError.about(folder, f"cannot be read: {error.strerror}") from None


def _is_within(link: Path, folder: Path) -> bool:
    return Path(os.path.realpath(link)).is_relative_to(folder)
