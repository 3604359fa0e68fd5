"""What is said and done in MinCity. `seat` is who acts, and `target` whom it concerns."""

from enum import StrEnum, auto

from minterm.rules.history import Event
from minterm.rules.mincity.roles import Act, Finding, Role
from minterm.rules.mincity.settlement import Phase


class Ground(StrEnum):
    """A reason given aloud. Each can be checked against what the whole table has heard."""

    # Against somebody, with the weightiest first.
    CAUGHT_ROLE = auto()
    CAUGHT_REPORT = auto()
    MUDDLED = auto()
    FOUND = auto()
    IMPOSTOR = auto()
    SLANDER = auto()
    NAMED = auto()
    RIVAL = auto()
    WENT_OUT = auto()
    SIDED = auto()
    HOUNDED = auto()
    SILENCED = auto()
    FOLLOWS = auto()
    GRUDGE = auto()
    LEFT_OVER = auto()
    QUIET = auto()
    HUNCH = auto()
    # For somebody.
    CLEARED = auto()
    UNRIVALLED = auto()
    HUNTED = auto()
    FAITH = auto()
    # Only for a vote, or for keeping one's coin.
    OWN_SKIN = auto()
    LESSER_RISK = auto()
    TOO_EAGER = auto()
    DOUBT = auto()
    THRIFT = auto()
    PENNILESS = auto()


_GROUNDS = list(Ground)
AGAINST = _GROUNDS[: _GROUNDS.index(Ground.CLEARED)]
IN_FAVOUR = _GROUNDS[len(AGAINST) : _GROUNDS.index(Ground.OWN_SKIN)]


class NightFell(Event):
    round: int


class Vouched(Event):
    """Shown, from the ministry's files, not to be in the gang."""

    seat: int


class Acted(Event):
    """A choice made at night. For the gang it is only a say in who the victim will be."""

    seat: int
    act: Act
    target: int


class Struck(Event):
    """The gang's attack, made by the one who went out."""

    seat: int
    target: int
    pierced: bool


class Learned(Event):
    seat: int
    target: int
    finding: Finding


class HuntEnded(Event):
    seat: int


class Killed(Event):
    seat: int
    role: Role


class Jailed(Event):
    seat: int


class Dawned(Event):
    deaths: int


class Accused(Event):
    seat: int
    target: int
    ground: Ground
    other: int | None = None


class Defended(Event):
    seat: int
    target: int
    ground: Ground
    other: int | None = None


class Claimed(Event):
    """`other` had claimed the same role first."""

    seat: int
    role: Role
    other: int | None = None


class Reported(Event):
    seat: int
    target: int
    finding: Finding


class Denied(Event):
    seat: int


class Asked(Event):
    seat: int
    target: int


class Voted(Event):
    """With no `target`, an abstention. The player gives no `ground`."""

    seat: int
    kind: Phase
    points: int
    target: int | None = None
    ground: Ground | None = None
    other: int | None = None


class Indicted(Event):
    seats: tuple[int, ...]


class Exiled(Event):
    """`role` is the one announced."""

    seat: int
    role: Role


class Spared(Event):
    pass


class CaseClosed(Event):
    pass


Statement = Accused | Defended | Claimed | Reported | Denied | Asked
Secret = Acted | Struck | Learned | HuntEnded
