"""The mystery as written. docs/writing-the-case.md explains every field."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, combinations, product

from minterm.rules.cards import Article, MaterialKind, VersionPaper
from minterm.rules.chance import Chance
from minterm.rules.dice import FACES
from minterm.rules.marked_text import MarkedText


def full_id(owner: str, key: str) -> str:
    """The id of a detail or a version: the name of its file, and its key there."""
    return f"{owner}.{key}"


def split_id(id: str) -> tuple[str, str]:
    owner, _, key = id.partition(".")
    return owner, key


def concerned_by(version: str) -> str:
    return split_id(version)[0]


class Subject(StrEnum):
    NIGHT = "night"
    SUBSTATION = "substation"
    WAREHOUSE = "warehouse"
    PRINT = "print"
    HABITS = "habits"
    GOODS = "goods"
    MONEY = "money"
    PAPERS = "papers"
    FAMILY = "family"
    HEALTH = "health"
    WORK = "work"
    BELONGINGS = "belongings"


@dataclass(frozen=True, slots=True)
class DetailNote:
    """Of these, a player is told only the subject."""

    subject: Subject
    lie: bool = False
    leads: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Version:
    name: str
    this: tuple[str, ...]
    that: tuple[str, ...]
    text: str
    answer: MarkedText
    truth: str
    article: Article
    also: tuple[tuple[str, str], ...] = ()
    near: tuple[str, ...] = ()

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Every pair of details that makes it."""
        return [*product(self.this, self.that), *self.also]

    @property
    def details(self) -> set[str]:
        return {*self.this, *self.that, *chain(*self.also)}

    def pair_among(self, details: set[str]) -> tuple[str, str] | None:
        return next((pair for pair in self.pairs if details.issuperset(pair)), None)

    def is_made_by(self, first: str, second: str) -> bool:
        return (first, second) in self.pairs or (second, first) in self.pairs

    def is_near(self, first: str, second: str) -> bool:
        """Whether both belong to its matter, even if they do not make it."""
        return {first, second} <= self.details.union(self.near)

    def paper(self, id: str, value: int) -> VersionPaper:
        """Its printed dice follow from its id, so they are the same in every game."""
        pair, other = sorted(Chance(0, {}).sample(id, combinations(FACES, 2), 2))
        text, kind = MarkedText(self.text), MaterialKind.VERSION
        return VersionPaper(
            self.name, text, self.truth, value, pair, self.article, kind, other_pair=other
        )


class ExhibitKind(StrEnum):
    SUBSTATION = "substation"
    TYPE = "type"
    WATCHMAN = "watchman"
    SEIZED = "seized"
    DENUNCIATION = "denunciation"


@dataclass(frozen=True, slots=True)
class Exhibit:
    name: str
    kind: ExhibitKind
    text: MarkedText
    truth: str
    details: dict[str, DetailNote]


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    answers: tuple[str, ...]
    raised_by: tuple[str, ...]
    when: str
    order: int
    entry: str


@dataclass(frozen=True, slots=True)
class FirstCase:
    """The mystery that a new player is guided through. The version concerns its suspect."""

    exhibit: str
    witness: str
    version: str
