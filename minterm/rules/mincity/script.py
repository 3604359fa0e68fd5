"""MinCity as written in content/mincity: its people, its setups and its numbers."""

from collections.abc import Mapping
from dataclasses import dataclass

from minterm.rules.mincity.roles import Role
from minterm.rules.people import Portrait


@dataclass(frozen=True, slots=True)
class Setup:
    """Each list in `one_of` adds a seat, whose role is drawn from it in secret. With `city_seat`
    the player is always dealt into the City."""

    title: str
    roles: tuple[Role, ...]
    one_of: tuple[tuple[Role, ...], ...] = ()
    coins: int = 6
    first_round: int = 1
    city_seat: bool = False
    blurb: str | None = None
    opening: str | None = None


@dataclass(frozen=True, slots=True)
class Notices:
    """Each is one notice, or several of which a game uses one."""

    killed: str | tuple[str, ...]
    exiled: str | tuple[str, ...]
    jailed: str | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Miner:
    name: str
    full_name: str
    age: int
    job: str
    manner: str
    about: str
    portrait: Portrait
    agata: Notices
    lines: dict[str, tuple[str, ...]]
    tie: str
    gestures: tuple[str, str]
    tell: int
    bond: str | None = None
    feud: str | None = None


@dataclass(frozen=True, slots=True)
class Limits:
    quiet_nights: int
    quiet_rounds: int
    last_round: int


@dataclass(frozen=True, slots=True)
class Hunts:
    points: int
    maniac_victims: int


@dataclass(frozen=True, slots=True)
class Talk:
    morning_words: int
    exile_words: int
    openers: int
    bystanders: int
    answers: int


@dataclass(frozen=True, slots=True)
class Tells:
    lying: int
    truthful: int
    habit: int


@dataclass(frozen=True, slots=True)
class Sway:
    bond: int
    feud: int
    quiet: int
    doubtful: int
    again: int
    bare_rally: int
    record: int
    grateful: int
    bitter: int
    accused_checks: int
    gives_away: int


@dataclass(frozen=True, slots=True)
class Manner:
    talks: int
    fancies: int
    follows: int
    weighs: int
    joins: int
    recalls: int
    resents: int
    dares: int
    keeps: int
    checks: int


Likelihoods = tuple[int, int, int, int]
"""Of something between two people, if the gang holds: neither, the second, the first, both."""


@dataclass(frozen=True, slots=True)
class Evidence:
    liar: int
    mad: int
    undisputed: int
    silenced: int
    hounded: int
    aired: int
    bluffer: int
    accusation: int
    defence: int
    votum: int
    exile: int
    sparing: int
    forsworn: int
    rivals: Likelihoods
    betrayal: Likelihoods
    reports: dict[str, Likelihoods]


@dataclass(frozen=True, slots=True)
class Numbers:
    endings: Limits
    points: dict[str, dict[str, int]]
    hunts: Hunts
    talk: Talk
    tells: Tells
    sway: Sway
    manners: dict[str, Manner]
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Script:
    people: Mapping[str, Miner]
    setups: Mapping[str, Setup]
    gangs: Mapping[str, Setup]
    numbers: Numbers

    def setup(self, name: str) -> Setup:
        """One from the menu, or one of the Quarter's gangs."""
        return self.setups[name] if name in self.setups else self.gangs[name]
