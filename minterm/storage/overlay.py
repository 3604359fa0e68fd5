"""The game's own content with packs laid over it, read by names such as `words/menu.toml`."""

import os
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from minterm.storage.content_files import CONVERTER, MAX_MEGABYTES, LazyFolder
from minterm.storage.documents import parse_document, read_document, read_text
from minterm.storage.faults import Fault, FileError, Finding
from minterm.storage.packs.merging import merged, unknown_key, within
from minterm.storage.packs.misplaced import headings_in_shape, misplaced
from minterm.storage.packs.places import counted_from_one, depth_in, place_in, with_remedy
from minterm.storage.packs.wording import merged_words
from minterm.storage.strict import structure, unknown_keys

if TYPE_CHECKING:
    from minterm.storage.packs.files import PackFile
    from minterm.storage.packs.pack import Pack

T = TypeVar("T")
Document = dict[str, Any]

# The folders to which a pack may add files, and how those are named.
OPEN_FOLDERS = {
    **dict.fromkeys(("citizens", "exhibits", "groups", "questions", "versions"), ".toml"),
    **dict.fromkeys(("mincity/gangs", "mincity/people", "mincity/setups"), ".toml"),
    **dict.fromkeys(("quarter/events", "stories"), ".story"),
}
# What a citizen whom a pack adds is laid over.
NEWCOMER = "newcomer.toml"


class Overlay:
    """A later pack lies over an earlier one."""

    def __init__(self, root: Path, packs: Sequence["Pack"] = ()) -> None:
        self.root = root
        self.packs = tuple(packs)
        # What the packs hold that has been left out so far, in favour of the game's own.
        self.ignored: dict[Fault, None] = {}
        # Is told the name of each file that has been read, and may refuse it with a `FileError`.
        self.on_reading: Callable[[str], None] | None = None
        self._parsed: dict[Path, Document] = {}

    def up_to(self, count: int) -> "Overlay":
        """With only the first few packs."""
        fewer = copy(self)
        fewer.packs, fewer.on_reading = self.packs[:count], None
        return fewer

    def layers(self, name: str) -> list["PackFile"]:
        return [pack.files[name] for pack in self.packs if name in pack.files]

    def touches(self, *beginnings: str) -> bool:
        """Whether a pack has a file whose name begins in one of these ways."""
        return any(name.startswith(beginnings) for pack in self.packs for name in pack.files)

    def is_own(self, name: str) -> bool:
        """Whether the game has such a file without any pack."""
        return os.path.exists(self.root / name)  # noqa: PTH110 (never raises)

    def is_content(self, name: str) -> bool:
        """Whether the game would read a pack's file of that name."""
        folder, _, file = name.rpartition("/")
        return self.is_own(name) or file.endswith(OPEN_FOLDERS.get(folder, ()))

    def has(self, name: str) -> bool:
        return bool(self.layers(name)) or self.is_own(name)

    def path(self, name: str) -> Path:
        """Of the uppermost file of that name."""
        return layers[-1].path if (layers := self.layers(name)) else self.root / name

    def text(self, name: str) -> str:
        """Of the uppermost file alone, for a kind of file that is not merged."""
        layers = self.layers(name)
        return layers[-1].text() if layers else read_text(self.root / name, MAX_MEGABYTES)

    def names(self, folder: str, suffix: str = ".toml") -> dict[str, str]:
        """By their stems. The game's own come first, so that a pack does not reorder them."""
        if not (self.root / folder).is_dir():
            raise FileError.about(self.root / folder, "is missing")
        files = sorted(file.name for file in (self.root / folder).glob(f"[!.]*{suffix}"))
        if OPEN_FOLDERS.get(folder) == suffix:
            parts = (name.rpartition("/") for pack in self.packs for name in pack.files)
            files += sorted(file for at, _, file in parts if at == folder and file.endswith(suffix))
        return {file.removesuffix(suffix): f"{folder}/{file}" for file in files}

    def folder(self, folder: str, read: Callable[[str], T], suffix: str = ".toml") -> LazyFolder[T]:
        return LazyFolder(self.names(folder, suffix), read)

    def folder_of(self, folder: str, kind: type[T]) -> LazyFolder[T]:
        return self.folder(folder, lambda name: self.read(name, kind))

    def document(self, name: str) -> Document:
        layers = self.layers(name)
        folder, _, stem = name.removesuffix(".toml").rpartition("/")
        if self.is_own(name) or not layers:
            document = read_document(self.root / name, MAX_MEGABYTES)
        else:
            document = self.document(NEWCOMER) if folder == "citizens" else {}
        merge = partial(merged_words, stem) if folder == "words" else merged
        for layer in layers:
            document = merge(document, self.parsed(layer), partial(self._ignore, layer.path))
        return document

    def parsed(self, file: "PackFile") -> Document:
        if file.path not in self._parsed:
            self._parsed[file.path] = parse_document(file.path, file.text(), may_be_empty=True)
        return self._parsed[file.path]

    def read(
        self, name: str, kind: type[T], check: Callable[[T], Iterable[Finding]] | None = None
    ) -> T:
        """Whatever `check` finds is raised, like a fault in the file's shape."""
        document, file = self.document(name), self.root / name
        try:
            content = self._structure(name, document, kind)
            if faults := [Fault(file, *finding) for finding in (check(content) if check else ())]:
                raise FileError(faults)
        except FileError as error:
            raise FileError(map(self.blame, error.faults)) from None
        if self.on_reading:
            self.on_reading(name)
        return content

    def blame(self, fault: Fault) -> Fault:
        """A fault in merged content, as one in the pack's file that says most about that place."""
        if not fault.file.is_relative_to(self.root):
            return fault
        name = fault.file.relative_to(self.root).as_posix()
        if not (layers := self.layers(name)):
            return fault
        if not (fault.place and name.endswith(".toml")):
            return Fault(layers[-1].path, fault.place, fault.cause)
        layer = max(reversed(layers), key=lambda each: depth_in(self.parsed(each), fault.place))
        place = fault.place
        if "[" in place:
            place = place_in(self.parsed(layer), self.document(name), place)
        return Fault(layer.path, counted_from_one(place), with_remedy(place, fault.cause))

    def _structure(self, name: str, document: Document, kind: type[T]) -> T:
        """A pack's keys that the game does not have are dropped, a batch at a time."""
        while True:
            try:
                return structure(CONVERTER, document, kind, self.root / name)
            except FileError:
                if not (found := self.layers(name) and unknown_keys(CONVERTER, document, kind)):
                    raise
            for place, table, key, known in found:
                cause = misplaced(headings_in_shape(kind, key)) or unknown_key(key, known)
                fault = Fault(self.root / name, within(place, key), cause)
                self.ignored[self.blame(fault)] = None
                del table[key]

    def _ignore(self, file: Path, place: str, cause: str) -> None:
        self.ignored[Fault(file, place, cause)] = None
