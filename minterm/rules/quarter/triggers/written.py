"""Keepsakes and opponents as written. docs/writing-the-quarter.md explains every field."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto

from minterm.rules.conditions import Condition
from minterm.rules.mincity.settlement import Gift
from minterm.rules.people import Portrait

# A trigger fires no more often than this at one stop, which is why no chain of them is endless.
MOST_TIMES = 3

# One line, or several that are said in turn.
Says = str | tuple[str, ...]


class Scope(IntEnum):
    """What a moment is about, or what a fact or an effect needs. Each includes those before."""

    OFFICER = auto()
    CASE = auto()
    PERSON = auto()
    PAPER = auto()


class Moment(StrEnum):
    CAMP = auto()
    SHOP = auto()
    CASE_OPENED = auto()
    CASE_CLOSED = auto()
    SEATED = auto()
    VERSION_FORMED = auto()
    LINKED = auto()
    FAILED = auto()
    PRESSED = auto()
    HANDED_OVER = auto()
    FORGERY_NOTICED = auto()
    RELEASED = auto()
    DEAL_TAKEN = auto()
    WARNED = auto()
    BURNED = auto()
    DIED = auto()
    FOUND = auto()
    CONFRONTED = auto()
    ATTACHED = auto()
    PROTEST_UPHELD = auto()
    PROTEST_FAILED = auto()
    SECURED = auto()


class Family(StrEnum):
    DETECTIVE = auto()
    FORGER = auto()
    BUTCHER = auto()
    PROTECTOR = auto()


@dataclass(frozen=True, slots=True)
class Trigger:
    """`provided` are facts, each perhaps after `not`. With `every`, it keeps a tally from case to
    case, and fires when that is full."""

    when: Moment
    says: Says
    provided: tuple[str, ...] = ()
    then: dict[str, int] = field(default_factory=dict)
    times: int = MOST_TIMES
    every: int = 1

    def line(self, earlier: int) -> str:
        """What it says when it has fired so many times before."""
        return self.says if isinstance(self.says, str) else self.says[earlier % len(self.says)]


@dataclass(frozen=True, slots=True)
class MineFavour:
    """What a keepsake or a patron gives to use at the mine, and what Agata `says` when it is."""

    gift: Gift
    says: str
    amount: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Keepsake(Condition):
    family: Family
    price: int
    triggers: tuple[Trigger, ...] = ()
    mine: MineFavour | None = None

    @property
    def every(self) -> int:
        """The size of its tally, which is 1 if it keeps none."""
        return max((trigger.every for trigger in self.triggers), default=1)


@dataclass(frozen=True, slots=True, kw_only=True)
class Opponent(Condition):
    office: str
    age: int
    portrait: Portrait
    triggers: tuple[Trigger, ...]
