"""Reading one file of content, or a folder of them as each is needed."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from minterm.storage.documents import parse_document, read_document, read_text
from minterm.storage.strict import strict_converter, structure

T = TypeVar("T")
U = TypeVar("U")

MAX_MEGABYTES = 1
CONVERTER = strict_converter(defaults=True)


def read_head(file: Path, kind: type[T]) -> T:
    """The fields of the dataclass `kind`, from the lines above a file's first table."""
    head = parse_document(file, read_text(file, MAX_MEGABYTES).partition("\n[")[0])
    wanted = {name: head[name] for name in kind.__annotations__ if name in head}
    return structure(CONVERTER, wanted, kind, file)


def read_content(file: Path, kind: type[T]) -> T:
    return structure(CONVERTER, read_document(file, MAX_MEGABYTES), kind, file)


class LazyFolder(Mapping[str, T]):
    """The files of a folder by stem, each read on first use."""

    def __init__(self, files: Mapping[str, str], read: Callable[[str], T]) -> None:
        self.files = files
        self._read = read
        self._loaded: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        try:
            return self._loaded[name]
        except KeyError:
            self._loaded[name] = self._read(self.files[name])
            return self._loaded[name]

    def read_as(self, read: Callable[[str], U]) -> "LazyFolder[U]":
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
