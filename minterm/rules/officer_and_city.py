"""What outlasts an activity: the officer, and the city as the officer has left it."""

from dataclasses import dataclass, field
from enum import StrEnum

from minterm.rules.cards import Provenance
from minterm.rules.people import Category


@dataclass(slots=True)
class Piece:
    """A material in somebody's file."""

    material: str
    provenance: Provenance
    secured: bool = False
    protest_upheld: bool = False

    @property
    def falsified(self) -> bool:
        return self.provenance.is_false


@dataclass(slots=True)
class Case:
    """A file that was handed over."""

    citizen: str
    pieces: list[Piece]
    confessed: bool
    kpi: int
    value: int

    @property
    def falsified(self) -> bool:
        return any(piece.falsified for piece in self.pieces)


@dataclass(slots=True)
class HeldBoost:
    card: str
    resting: bool = False


@dataclass(slots=True)
class Officer:
    reputation: int
    boosts: list[HeldBoost]
    result_cards: list[str]
    suspicion: int = 0
    multiplier_tenths: int = 10
    releases: int = 0
    filed: list[str] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)

    @property
    def kpi(self) -> int:
        return sum(case.kpi for case in self.cases)


class Whereabouts(StrEnum):
    TABLE = "table"
    RELEASED = "released"
    WARNED = "warned"
    JAILED = "jailed"


class Question(StrEnum):
    """What a citizen has put to the officer and not yet had answered."""

    APPEAL = "appeal"
    DEAL = "deal"


@dataclass(slots=True)
class Person:
    """What has been done to a citizen since the officer picked up their card."""

    fear: int
    resistance: int
    whereabouts: Whereabouts = Whereabouts.TABLE
    rolls: int = 0
    failures: int = 0
    pressure: int = 0
    searched: bool = False
    links: list[str] = field(default_factory=list)
    links_exhausted: bool = False
    heard: dict[str, int] = field(default_factory=dict)
    question: Question | None = None
    guess: Category | None = None


@dataclass(slots=True)
class City:
    met: dict[str, Person] = field(default_factory=dict)
    # Counted for the whole city, so that two people never share a line until the stock runs out.
    shared_lines_heard: dict[str, int] = field(default_factory=dict)

    @property
    def links_revealed(self) -> int:
        return sum(len(person.links) for person in self.met.values()) // 2

    def is_jailed(self, citizen: str) -> bool:
        person = self.met.get(citizen)
        return person is not None and person.whereabouts is Whereabouts.JAILED
