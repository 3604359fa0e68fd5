"""What a campaign keeps beside the officer and the city, and the halts between its activities."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal, NamedTuple

ACTS, RANKS = 3, 10


class Kind(StrEnum):
    START = auto()
    CASE = auto()
    ELITE = auto()
    UNKNOWN = auto()
    SHOP = auto()
    CAMP = auto()
    CHEST = auto()
    BOSS = auto()


class Surprise(StrEnum):
    """What an unknown node turns out to be."""

    TEXT = auto()
    CASE = auto()
    CHEST = auto()
    SHOP = auto()
    ELITE = auto()


class Place(StrEnum):
    """Where the officer is when no case, story, roster or night is being played."""

    BRIEFING = auto()
    MAP = auto()
    OUTCOME = auto()
    CHEST = auto()
    SHOP = auto()
    CAMP = auto()
    BANQUET = auto()
    INVITATION = auto()
    REVIEW = auto()


class Posting(NamedTuple):
    """The order to start a campaign. One that starts with a `keepsake` is a trial run."""

    acts: int = ACTS
    rank: int = 1
    keepsake: str | None = None


@dataclass(slots=True)
class Node:
    """`next` are places on the following floor."""

    kind: Kind
    next: list[int]
    district: str | None = None
    trial: str | None = None
    chest: str | None = None
    indictment: str | None = None
    opponent: str | None = None

    @property
    def is_case(self) -> bool:
        return self.kind in (Kind.CASE, Kind.ELITE)


@dataclass(slots=True)
class Patronage:
    """`favour` is `plain`, or one won at a banquet."""

    patron: str
    favour: str
    pays_price: bool


@dataclass(slots=True)
class Mystery:
    """A version that a docket was chosen round, and two details in the docket that make it."""

    version: str
    details: tuple[str, str]


@dataclass(slots=True)
class HeldKeepsake:
    card: str
    tally: int = 0


@dataclass(slots=True)
class Summons:
    """The case in hand. The officer had so many `cases` before it. The `links` are its own.

    The last five are what triggers have done: to people's alibis, to the value of their files, to
    papers and confessions that now count under any article, and to links that exist only on paper.
    """

    district: str
    elite: bool
    cases: int
    links: int = 0
    trial: str | None = None
    indictment: str | None = None
    opponent: str | None = None
    mysteries: list[Mystery] = field(default_factory=list)
    alibis: dict[str, int] = field(default_factory=dict)
    padding: dict[str, int] = field(default_factory=dict)
    docking: dict[str, int] = field(default_factory=dict)
    reworded: list[str] = field(default_factory=list)
    ties: list[tuple[str, str]] = field(default_factory=list)


@dataclass(slots=True)
class Telling:
    """An event or a passage, with the citizen whom it is about and the patron as it began."""

    id: str
    subject: str | None = None
    patron: str | None = None


@dataclass(slots=True)
class Standing:
    """The officer's counters as an act closed, for the audit. The counts run from the first act."""

    cases: int
    links: int
    reputation: int
    suspicion: int
    multiplier_tenths: int


@dataclass(slots=True)
class Campaign:
    """`path` holds a place on each floor so far. The activity in hand began at event `opened`,
    when `entered_at` commands had been made. `scene_over` is what saves call its having ended."""

    acts: int
    act: int
    gangs: list[str]
    rank: int = 1
    floors: list[list[Node]] = field(default_factory=list)
    path: list[int] = field(default_factory=list)
    opened: int = 0
    entered_at: int = 0
    scene_over: bool = False
    tips: int = 0
    memory: dict[str, int] = field(default_factory=dict)
    reprimands: list[str] = field(default_factory=list)
    stories_told: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    telling: Telling | None = None
    unknown: list[Surprise] = field(default_factory=list)
    closed: list[Standing] = field(default_factory=list)
    patronage: Patronage | None = None
    summons: Summons | None = None
    suspicion_floor: int = 0
    keepsakes: list[HeldKeepsake] = field(default_factory=list)
    # How many events the triggers have answered, and how often each has fired at this stop.
    answered: int = 0
    fired: dict[str, int] = field(default_factory=dict)
    trial_run: bool | None = None

    @property
    def node(self) -> Node:
        return self.floors[len(self.path) - 1][self.path[-1]]


@dataclass(slots=True)
class Halt:
    """Of the `cards`, so many `picks` are free. `subject` is the chest, the story or the patron."""

    kind: Literal["halt"]
    place: Place
    cards: list[str] = field(default_factory=list)
    picks: int = 0
    actions: int = 0
    patrons: list[str] = field(default_factory=list)
    glasses: int = 0
    subject: str | None = None
    passage: Telling | None = None
    # A shop keeps to it even if the keepsake that earned it is given up.
    quoted_markup: int | None = None
