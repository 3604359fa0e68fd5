"""Reads a whole content folder, keeping what can be read and the faults of what cannot."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import TypeVar

from minterm.gameplay.portraits import PortraitArt
from minterm.rules.cards import Assignment, Boost, Material, ResultCard
from minterm.rules.mystery.written import Exhibit, Question, Version
from minterm.rules.people import Category, Citizen, Group
from minterm.rules.tuning import Tuning
from minterm.storage.checks.fields import fits
from minterm.storage.content_files import LazyFolder, read_content, read_words
from minterm.storage.faults import Fault, FileError, Finding

T = TypeVar("T")

# The screens are tested with a language that is a third longer than English.
MOST_PER_CENT_LONGER = 34


@dataclass(frozen=True)
class RosterEntry:
    id: str
    name: str
    age: int
    job: str
    district: str
    category: Category
    home: str
    note: str
    contacts: dict[str, str]
    cell: str | None = None


@dataclass(frozen=True)
class District:
    id: str
    name: str
    about: str
    streets: list[str]
    workplaces: list[str]


@dataclass(frozen=True)
class GroupNote:
    id: str
    name: str
    about: str
    signs: list[str]


@dataclass(frozen=True)
class Town:
    """The writers' reference. Play never reads it."""

    about: str
    night: list[dict[str, str]]
    districts: list[District]
    groups: list[GroupNote]
    roster: list[RosterEntry]


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.unreadable: list[Fault] = []
        self.town = self.read("town.toml", Town)
        self.tuning = self.read("tuning.toml", Tuning)
        self.art = self.read("portraits.toml", PortraitArt)
        self.materials = self.read("materials.toml", dict[str, Material])
        self.boosts = self.read("boosts.toml", dict[str, Boost])
        self.result_cards = self.read("result_cards.toml", dict[str, ResultCard])
        self.assignments = self.read("assignments.toml", dict[str, Assignment])
        self.cast = self.read_all("citizens", lambda file: read_content(file, Citizen))
        self.groups = self.read_all("groups", lambda file: read_content(file, Group))
        self.exhibits = self.read_all("exhibits", lambda file: read_content(file, Exhibit))
        self.versions = self.read_all("versions", lambda f: read_content(f, dict[str, Version]))
        self.questions = self.read_all("questions", lambda file: read_content(file, Question))
        self.words = self.read_all("words", read_words)

    def read(self, name: str, kind: type[T]) -> T | None:
        return self.attempt(lambda file: read_content(file, kind), self.path / name)

    @property
    def growth(self) -> float:
        """Limits are for English, and grow by as much as the language says it is longer."""
        longer = self.words.get("language", {}).get("longer")
        return 1 + (max(0, min(longer, MOST_PER_CENT_LONGER)) if type(longer) is int else 0) / 100

    def fits(self, place: str, text: str, length: int, word: int = 0) -> Iterator[Finding]:
        return fits(place, text, ceil(length * self.growth), ceil(word * self.growth))

    def file(self, part: str, id: str) -> Path:
        return self.path / part / f"{id}.toml"

    def citizen_file(self, citizen: str) -> Path:
        return self.file("citizens", citizen)

    def is_unreadable(self, part: str, id: str) -> bool:
        return any(fault.file == self.file(part, id) for fault in self.unreadable)

    def has_file(self, citizen: str) -> bool:
        return citizen in self.cast or self.is_unreadable("citizens", citizen)

    def attempt(self, read: Callable[[Path], T], file: Path) -> T | None:
        try:
            return read(file)
        except FileError as error:
            self.unreadable += error.faults
            return None

    def read_all(self, name: str, read: Callable[[Path], T]) -> dict[str, T]:
        files = self.attempt(lambda folder: LazyFolder(folder, read).files, self.path / name) or {}
        loaded = {stem: self.attempt(read, file) for stem, file in files.items()}
        return {stem: item for stem, item in loaded.items() if item is not None}
