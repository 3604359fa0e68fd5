"""Reading one file of content, or a folder of them as each is needed."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from minterm.storage.documents import parse_document, read_document, read_text
from minterm.storage.faults import FileError
from minterm.storage.strict import strict_converter, structure

T = TypeVar("T")
U = TypeVar("U")

MAX_MEGABYTES = 1
_CONVERTER = strict_converter(defaults=True)


def read_head(file: Path, kind: type[T]) -> T:
    """The fields of the dataclass `kind`, from the lines above a file's first table."""
    head = parse_document(file, read_text(file, MAX_MEGABYTES).partition("\n[")[0])
    wanted = {name: head[name] for name in kind.__annotations__ if name in head}
    return structure(_CONVERTER, wanted, kind, file)


def read_content(file: Path, kind: type[T]) -> T:
    return structure(_CONVERTER, read_document(file, MAX_MEGABYTES), kind, file)


class LazyFolder(Mapping[str, T]):
    """The files of a folder by name, each read on first use."""

    def __init__(self, folder: Path, read: Callable[[Path], T], suffix: str = ".toml") -> None:
        if not folder.is_dir():
            raise FileError.about(folder, "is missing")
        self.files = {file.stem: file for file in sorted(folder.glob(f"[!.]*{suffix}"))}
        self._read = read
        self._loaded: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        try:
            return self._loaded[name]
        except KeyError:
            self._loaded[name] = self._read(self.files[name])
            return self._loaded[name]

    def read_as(self, read: Callable[[Path], U]) -> "LazyFolder[U]":
        """The same files, without listing the folder again."""
        other: Any = copy(self)
        other._read, other._loaded = read, {}
        return other  # type: ignore[no-any-return]

    def __contains__(self, name: object) -> bool:
        return name in self.files

    def __iter__(self) -> Iterator[str]:
        return iter(self.files)

    def __len__(self) -> int:
        return len(self.files)


def read_words(file: Path) -> dict[str, Any]:
    return read_document(file, MAX_MEGABYTES)
