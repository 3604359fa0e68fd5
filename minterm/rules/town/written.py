"""Visitors and memos as written. docs/writing-the-town.md explains every field."""

from dataclasses import dataclass
from enum import StrEnum, auto

# What an answer to a visitor may cost.
SUSPICION_ASKED = range(3)


class TableDeed(StrEnum):
    """Something that the officer did to one person."""

    BROUGHT_UP = auto()
    SENT_FOR = auto()
    SEARCHED = auto()
    LINKED = auto()
    CONFRONTED = auto()
    FORGED = auto()
    PLANTED = auto()
    PROTEST_UPHELD = auto()
    PRESSED = auto()
    DEAL_REFUSED = auto()
    DEAL_TAKEN = auto()
    RELEASED = auto()
    WARNED = auto()
    BURNED = auto()
    HANDED_OVER = auto()


class Circumstance(StrEnum):
    """Something about that person, or the officer, that lies open on the table."""

    LOWLY = auto()
    PROMINENT = auto()
    YOUNG = auto()
    OLD = auto()
    WAS_SEARCHED = auto()
    WAS_PRESSED = auto()
    WAS_LEFT_ALONE = auto()
    CONFESSED = auto()
    FALSE_FILE = auto()
    TRUE_FILE = auto()
    PLAN_MET = auto()
    OVER_PLAN = auto()
    HIS_CLIENT = auto()


class MemoKind(StrEnum):
    """In order of precedence. The first three are the steps of scrutiny."""

    AVOIDED = auto()
    INSPECTED = auto()
    SEARCHED = auto()
    URGENT = auto()
    STORY = auto()
    REMARK = auto()


class Conduct(StrEnum):
    """Something that is true of a whole game."""

    AVOIDED = auto()
    PLAN_SHORT = auto()
    MOSTLY_FALSE = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Response:
    """What sets off a visitor or a memo. Every field that is given must hold."""

    deed: TableDeed
    provided: tuple[Circumstance, ...] = ()
    district: str | None = None
    citizen: str | None = None
    # The chapter of Stroyev's story that must have been told.
    after: int = 0


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    reply: str
    outcome: str
    reputation: int = 0
    suspicion: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Visitor(Response):
    name: str
    about: str
    text: str
    answers: dict[str, Answer]
    ignored: str


@dataclass(frozen=True, slots=True, kw_only=True)
class WrittenMemo(Response):
    text: str
    kind: MemoKind = MemoKind.REMARK


@dataclass(frozen=True, slots=True)
class StoryEnd:
    """`answered` is a visitor's id and an answer's. `deal_with` is a citizen."""

    text: str
    because: str
    answered: tuple[str, str] | None = None
    deal_with: str | None = None
    conduct: Conduct | None = None


@dataclass(frozen=True, slots=True)
class Correspondence:
    memos: dict[str, WrittenMemo]
    endings: dict[str, StoryEnd]
