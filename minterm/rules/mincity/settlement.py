"""A game of MinCity as it stands. What was said and done is in the history."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

from minterm.rules.mincity.roles import Role

if TYPE_CHECKING:
    from minterm.rules.mincity.script import Setup

PLAYER = 0


class Phase(StrEnum):
    NIGHT = auto()
    MORNING = auto()
    VOTUM = auto()
    EXILE = auto()


class Lot(StrEnum):
    FREE = auto()
    JAILED = auto()
    DEAD = auto()
    EXILED = auto()


class Driver(StrEnum):
    """Who makes a seat's choices."""

    PLAYER = auto()
    REASONER = auto()
    RANDOM = auto()


class Feeling(StrEnum):
    """What somebody already thinks of the player on sitting down."""

    GRATEFUL = auto()
    BITTER = auto()


class Regard(StrEnum):
    """Why somebody knows the officer: for letting a citizen go, warning one, or jailing one. Each
    is an occasion among their lines."""

    GRATEFUL = auto()
    WARNED = auto()
    BITTER = auto()

    @property
    def feeling(self) -> Feeling:
        return Feeling.BITTER if self is Regard.BITTER else Feeling.GRATEFUL


class Gift(StrEnum):
    """What a favour does."""

    WORDS = auto()
    COINS = auto()
    FILE = auto()
    GUARD = auto()
    QUESTION = auto()
    BLUFF = auto()


AIMED_GIFTS = (Gift.FILE, Gift.GUARD, Gift.QUESTION)
COUNTED_GIFTS = (Gift.WORDS, Gift.COINS)
MOST_GIVEN = 6


@dataclass(slots=True)
class Favour:
    """`id` is that of the patron or the keepsake that gives it."""

    id: str
    gift: Gift
    amount: int = 0


class Ending(StrEnum):
    DRAW = auto()
    STALEMATE = auto()
    CITY = auto()
    CRIMINALS = auto()
    TIMEOUT = auto()


class Side(StrEnum):
    CITY = auto()
    CRIMINALS = auto()


@dataclass(slots=True)
class Verdict:
    """`winner` is the side that won before any interception."""

    ending: Ending
    winner: Side | None = None
    interceptor: Role | None = None


@dataclass(slots=True)
class Seat:
    """The player's seat has no `person`. `spent` is for a power that is good once a game."""

    role: Role
    driver: Driver
    coins: int
    person: str | None = None
    state: Lot = Lot.FREE
    spent: bool = False
    last_shielded: int | None = None
    contract: int | None = None
    victims: int = 0
    vote_points: int = 0
    hunt_points: int = 0
    paid: int = 0
    feeling: Feeling | None = None


@dataclass(slots=True)
class Settlement:
    """`roles`, `one_of` and `coins` are the setup as everybody knows it. A setup from outside
    the game also leaves its `title` and `opening`."""

    kind: Literal["mincity"]
    setup: str
    roles: list[Role]
    one_of: list[list[Role]]
    coins: int
    round: int
    phase: Phase
    seats: list[Seat]
    accused: list[int]
    words_left: int = 0
    quiet_nights: int = 0
    quiet_rounds: int = 0
    fund: int = 0
    title: str | None = None
    opening: str | None = None
    verdict: Verdict | None = None
    # None outside a campaign, and in a game that was saved before there were any.
    favours: list[Favour] | None = None


class Gone(IntEnum):
    """How somebody left an earlier game of a campaign. The further gone, the later their turn."""

    NOT = 0
    EXILED = 1
    JAILED = 2
    DEAD = 3


class Deal(NamedTuple):
    """`outside` is the setup itself when it is not one of the game's own. `role` is the player's.
    With a `bot`, it plays every seat, or all but those that `city_bot` plays."""

    setup: str
    outside: "Setup | None" = None
    role: Role | None = None
    bot: Driver | None = None
    city_bot: Driver | None = None
