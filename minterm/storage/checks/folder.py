"""Reads a whole content folder, keeping what can be read and the faults of what cannot."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

from minterm.gameplay.portraits import PortraitArt
from minterm.rules.cards import Assignment, Boost, Material, ResultCard
from minterm.rules.inquiry.names import SUGGESTIONS, did_you_mean
from minterm.rules.mystery.written import Exhibit, Question, Version
from minterm.rules.people import Category, Citizen, Group
from minterm.rules.tuning import Tuning
from minterm.storage.checks.fields import fits
from minterm.storage.faults import Fault, FileError, Finding, advice
from minterm.storage.overlay import Overlay
from minterm.storage.packs.wording import MOST_PER_CENT_LONGER

T = TypeVar("T")

# A text that is a little too long is cut or scrolls. Past this many times, play refuses it.
_FAR_TOO_LONG = 4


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
    """Faults name files under `path`, and `Overlay.blame` then moves them to the right pack."""

    # Whether only what would stop play is looked for.
    is_for_play = False
    cast: Mapping[str, Citizen]
    groups: Mapping[str, Group]
    exhibits: Mapping[str, Exhibit]
    versions: Mapping[str, dict[str, Version]]
    questions: Mapping[str, Question]
    words: Mapping[str, dict[str, Any]]

    def __init__(self, content: Overlay) -> None:
        self.content = content
        self.path = content.root
        self.unreadable: list[Fault] = []
        self._unreadable_names: set[str] = set()
        self._guesses = count()
        self._read_the_parts()

    def _read_the_parts(self) -> None:
        self.town = self.read("town.toml", Town)
        self.tuning = self.read("tuning.toml", Tuning)
        self.art = self.read("portraits.toml", PortraitArt)
        self.materials = self.read("materials.toml", dict[str, Material])
        self.boosts = self.read("boosts.toml", dict[str, Boost])
        self.result_cards = self.read("result_cards.toml", dict[str, ResultCard])
        self.assignments = self.read("assignments.toml", dict[str, Assignment])
        self.cast = self.read_all_of("citizens", Citizen)
        self.groups = self.read_all_of("groups", Group)
        self.exhibits = self.read_all_of("exhibits", Exhibit)
        self.versions = self.read_all_of("versions", dict[str, Version])
        self.questions = self.read_all_of("questions", Question)
        self.words = self.read_all("words", self.content.document)

    def read(self, name: str, kind: type[T]) -> T | None:
        return self.attempt(lambda: self.content.read(name, kind))

    @property
    def has_packs(self) -> bool:
        """A pack is not held to the roster, or to the style of the game's own people."""
        return bool(self.content.packs)

    @property
    def districts(self) -> list[str]:
        named = self.words.get("terms", {}).get("district")
        return [*named] if isinstance(named, dict) else []

    @property
    def growth(self) -> float:
        """Limits are for English, and grow by as much as the language says it is longer."""
        longer = self.words.get("language", {}).get("longer")
        return 1 + (max(0, min(longer, MOST_PER_CENT_LONGER)) if type(longer) is int else 0) / 100

    def fits(self, place: str, text: str, length: int, word: int = 0) -> Iterator[Finding]:
        found = fits(place, text, ceil(length * self.growth), ceil(word * self.growth))
        return found if len(text) > _FAR_TOO_LONG * length else advice(found)

    def file(self, part: str, id: str) -> Path:
        return self.path / part / f"{id}.toml"

    def citizen_file(self, citizen: str) -> Path:
        return self.file("citizens", citizen)

    def is_unreadable(self, part: str, id: str) -> bool:
        return f"{part}/{id}.toml" in self._unreadable_names

    def has_file(self, citizen: str) -> bool:
        return citizen in self.cast or self.is_unreadable("citizens", citizen)

    def whom_meant(self, written: str) -> str:
        """A sentence to end a cause with, for a name that is no citizen's id."""
        if self.has_file(written) or next(self._guesses) >= SUGGESTIONS:
            return ""
        words = re.findall(r"[^\W_]+", written[:80].lower().removesuffix(".toml"))
        ids = list(self.attempt(partial(self.content.names, "citizens")) or ())
        near = [id for id in ids if set(words) <= set(id.split("-"))]
        if words and 0 < len(near) <= 3:
            return f". Did you mean {' or '.join(near)}?"
        guesses = (did_you_mean("-".join(order), ids, 0.75) for order in (words, words[::-1]))
        return next(filter(None, guesses), ". The command minterm cast lists everybody's id")

    def attempt(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except FileError as error:
            self.unreadable += error.faults
            return None

    def read_all(self, part: str, read: Callable[[str], T], suffix: str = ".toml") -> dict[str, T]:
        loaded = {}
        for stem, name in (self.attempt(partial(self.content.names, part, suffix)) or {}).items():
            if (item := self.attempt(partial(read, name))) is None:
                self._unreadable_names.add(name)
            else:
                loaded[stem] = item
        return loaded

    def read_all_of(self, part: str, kind: type[T]) -> dict[str, T]:
        return self.read_all(part, lambda name: self.content.read(name, kind))
