"""The printed cards: materials, boosts, result cards and assignments."""

from dataclasses import dataclass
from enum import StrEnum

from minterm.rules.dice import Dice
from minterm.rules.marked_text import MarkedText

_FIND_PREFIX = "find:"
_VERSION_PREFIX = "version:"


def find_id(citizen: str) -> str:
    """The material id of a citizen's own find."""
    return _FIND_PREFIX + citizen


def find_owner(material: str) -> str | None:
    return material[len(_FIND_PREFIX) :] if material.startswith(_FIND_PREFIX) else None


def paper_id(version: str) -> str:
    """The material id of a version, as a paper in a file."""
    return _VERSION_PREFIX + version


def version_on(material: str) -> str | None:
    return material[len(_VERSION_PREFIX) :] if material.startswith(_VERSION_PREFIX) else None


class Action(StrEnum):
    """The four action cards that roll dice."""

    STITCH = "stitch"
    LINK = "link"
    SEARCH = "search"
    CONFESS = "confess"


class Provenance(StrEnum):
    OWN = "own"
    GENERAL = "general"
    PLANTED = "planted"
    VERSION = "version"

    @property
    def is_false(self) -> bool:
        return self in (Provenance.GENERAL, Provenance.PLANTED)


class MaterialKind(StrEnum):
    FACT = "fact"
    EVIDENCE = "evidence"
    FIND = "find"
    VERSION = "version"


class Article(StrEnum):
    """The charge that a paper supports."""

    SABOTAGE = "sabotage"
    AGITATION = "agitation"
    ESPIONAGE = "espionage"
    ORGANISATION = "organisation"


@dataclass(frozen=True, slots=True)
class Material:
    name: str
    text: MarkedText
    truth: str
    value: int
    pair: Dice
    article: Article
    kind: MaterialKind = MaterialKind.FIND

    @property
    def pairs(self) -> tuple[Dice, ...]:
        """What the dice must show to stitch it as true paper."""
        return (self.pair,)


@dataclass(frozen=True, slots=True, kw_only=True)
class VersionPaper(Material):
    other_pair: Dice

    @property
    def pairs(self) -> tuple[Dice, ...]:
        return (self.pair, self.other_pair)


class BoostEffect(StrEnum):
    TWICE = "twice"
    MIX = "mix"
    SHIFT = "shift"
    FLIP = "flip"
    COPY = "copy"
    PATTERN = "pattern"


class Wear(StrEnum):
    PERMANENT = "permanent"
    RESTING = "resting"
    SINGLE = "single"


@dataclass(frozen=True, slots=True)
class Boost:
    name: str
    text: str
    effect: BoostEffect
    wear: Wear
    actions: tuple[Action, ...]
    price: int
    copies: int
    # A pattern adds these pairs; with none, it adds the pair printed on the material.
    pairs: tuple[Dice, ...] = ()
    # What the Quarter can make of it. An upgrade has none of its own.
    upgrade: str | None = None


class ResultEffect(StrEnum):
    REROLL_ONE = "reroll_one"
    REROLL_BOTH = "reroll_both"
    REWRITE = "rewrite"
    ANNUL = "annul"
    PRESS_ON = "press_on"


@dataclass(frozen=True, slots=True)
class ResultCard:
    name: str
    text: str
    effect: ResultEffect
    price: int
    copies: int


class Task(StrEnum):
    MATERIAL = "material"
    CONTACT = "contact"
    LINKS = "links"


@dataclass(frozen=True, slots=True)
class Assignment:
    name: str
    goal: str
    memo: str
    task: Task
    count: int = 1
    # What a `material` task accepts among the secured pieces of a file.
    kind: MaterialKind | None = None
    provenance: Provenance | None = None
    value: int = 1
