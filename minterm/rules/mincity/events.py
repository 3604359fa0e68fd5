"""What is said and done in MinCity. `seat` is who acts, and `target` whom it concerns."""

from enum import StrEnum, auto

from minterm.rules.history import Event
from minterm.rules.mincity.roles import Act, Finding, Role
from minterm.rules.mincity.settlement import Gift, Phase, Regard


class Ground(StrEnum):
    """A reason given aloud. Each can be checked against what the whole table has heard."""

    # Against somebody, with the weightiest first.
    BETRAYED = auto()
    CONFESSED = auto()
    CAUGHT_ROLE = auto()
    CAUGHT_REPORT = auto()
    MUDDLED = auto()
    BLUFFED = auto()
    GIVEN_AWAY = auto()
    FOUND = auto()
    IMPOSTOR = auto()
    SLANDER = auto()
    NAMED = auto()
    RIVAL = auto()
    WENT_OUT = auto()
    FORSWORN = auto()
    SIDED = auto()
    SHELTERED = auto()
    HOUNDED = auto()
    SILENCED = auto()
    BASELESS = auto()
    FOLLOWS = auto()
    GRUDGE = auto()
    FEUD = auto()
    BITTER = auto()
    LEFT_OVER = auto()
    QUIET = auto()
    HUNCH = auto()
    # For somebody.
    CLEARED = auto()
    UNRIVALLED = auto()
    HUNTED = auto()
    TARGETED = auto()
    STAYED_IN = auto()
    UNCHARGED = auto()
    BOND = auto()
    FAITH = auto()
    # Only for a vote, or for keeping one's coin.
    OWN_SKIN = auto()
    PLEDGED = auto()
    PERSUADED = auto()
    LIKE_MINDED = auto()
    LESSER_RISK = auto()
    TOO_EAGER = auto()
    DOUBT = auto()
    THRIFT = auto()
    PENNILESS = auto()


class Demur(StrEnum):
    """Why somebody will not join a rally."""

    ONESELF = auto()
    PENNILESS = auto()
    THRIFT = auto()
    UNCONVINCED = auto()
    BOND = auto()
    DISTRUSTS = auto()
    TRUSTS = auto()
    BELIEVES_CLAIM = auto()
    FEARS_MADMAN = auto()
    PREFERS = auto()


_GROUNDS = list(Ground)
AGAINST = _GROUNDS[: _GROUNDS.index(Ground.CLEARED)]
IN_FAVOUR = _GROUNDS[len(AGAINST) : _GROUNDS.index(Ground.OWN_SKIN)]
# Accusations that rest on nothing that anybody has done. One that `follows` rests on another's.
EMPTY = tuple(_GROUNDS[_GROUNDS.index(Ground.GRUDGE) : len(AGAINST)])


class NightFell(Event):
    round: int


class Vouched(Event):
    """Shown, from the ministry's files, not to be in the gang."""

    seat: int


class Recognised(Event):
    """Somebody knows the officer, for what was done to a friend or a relative in town."""

    seat: int
    citizen: str
    regard: Regard


class Guarded(Event):
    """All can see a guard at the door, so nobody attacks it up to and on the night `until`."""

    seat: int
    until: int


class FavourUsed(Event):
    seat: int
    favour: str
    gift: Gift
    target: int | None = None


class Funded(Event):
    seat: int
    coins: int


class FileRead(Event):
    """`guilty` is the truth, even of the Boss."""

    seat: int
    target: int
    guilty: bool


class Covered(Event):
    """Until nightfall nobody checks this seat's bluffs."""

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
    bluff: bool | None = None


class Defended(Event):
    seat: int
    target: int
    ground: Ground
    other: int | None = None
    bluff: bool | None = None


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
    """It may answer the `ground` of an accusation."""

    seat: int
    ground: Ground | None = None
    other: int | None = None


class Asked(Event):
    seat: int
    target: int


class Reacted(Event):
    """Whether the player's word `against` or for `target` has `moved` a listener."""

    seat: int
    target: int
    against: bool
    moved: bool


class Rallied(Event):
    seat: int
    target: int


class Pledged(Event):
    seat: int
    target: int


class Declined(Event):
    """`other` is whom they would rather vote against."""

    seat: int
    target: int
    why: Demur
    other: int | None = None


class Called(Event):
    seat: int
    role: Role


class Unanswered(Event):
    role: Role


class Gestured(Event):
    """The `nth` of a person's gestures, made while saying what is its cause.

    Whether that was a `lie` is a secret until the end. It is kept, with who the `person` was,
    since a campaign's history outlasts its table.
    """

    seat: int
    nth: int
    person: str
    lie: bool


class Framed(Event):
    seat: int
    target: int


class Cast(Event):
    seat: int
    target: int
    role: Role


class Agreed(Event):
    seat: int


class Voted(Event):
    """With no `target`, an abstention. The player gives no `ground`.

    `pledged` and `persuaded` are given only for a vote that the player's words have moved the way
    that they argued, and `other` is then whom it would have been against, if anybody. Where they
    `backfired`, the vote keeps its own ground, and would have been against `otherwise`.
    """

    seat: int
    kind: Phase
    points: int
    target: int | None = None
    ground: Ground | None = None
    other: int | None = None
    backfired: bool | None = None
    otherwise: int | None = None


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
# Heard or seen by all, and no evidence.
Aside = Reacted | Rallied | Pledged | Declined | Called | Unanswered | Gestured
Plan = Framed | Cast | Agreed
Secret = Acted | Struck | Learned | HuntEnded | Plan | FavourUsed | FileRead | Covered
# Only in a campaign.
FromTown = Recognised | Guarded | FavourUsed | Funded | FileRead | Covered
