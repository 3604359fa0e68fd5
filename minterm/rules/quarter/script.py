"""The Quarter as written in content/quarter."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from minterm.rules.cards import Article
from minterm.rules.conditions import Condition
from minterm.rules.inquiry.story import Story
from minterm.rules.people import Portrait
from minterm.rules.quarter.passages import Act
from minterm.rules.quarter.triggers.written import Keepsake, MineFavour, Opponent
from minterm.rules.quarter.zones import ZoneTable


@dataclass(frozen=True, slots=True)
class Patron:
    """One of the `favours` is called `plain`. The others are won at the banquet."""

    name: str
    office: str
    text: str
    price: Condition
    favours: dict[str, Condition]
    mine: MineFavour | None = None
    age: int = 50
    portrait: Portrait | None = None


@dataclass(frozen=True, slots=True)
class Chest:
    """It holds so much reputation, and a choice of `picks` out of so many cards."""

    name: str
    rule: str
    text: str
    reputation: int = 0
    tips: int = 0
    boosts: int = 0
    result_cards: int = 0
    picks: int = 0


class Pattern(StrEnum):
    NAMED = auto()
    ALIKE = auto()
    DIFFERENT = auto()
    LINKED = auto()


@dataclass(frozen=True, slots=True)
class Indictment:
    """It asks for `count` papers: the `articles` named, all alike, all different, or one each on
    two linked people under the same article, which is one of the `articles` if any are given."""

    name: str
    text: str
    pattern: Pattern
    count: int
    pay: int
    acts: tuple[int, ...]
    articles: tuple[Article, ...] = ()
    major: bool = False


@dataclass(frozen=True, slots=True)
class FactNumbers:
    """Where the facts that a story or a trigger may ask about begin to hold."""

    poor: int
    rich: int
    suspected: int
    afraid: int
    hard: int


@dataclass(frozen=True, slots=True)
class CaseNumbers:
    quota: int
    elite_quota: int
    trial_percent: int
    tray: int
    value_per_reputation: int
    cards_offered: int
    walking_away: int
    excused: int
    most_memory: int
    memory_fades: int


@dataclass(frozen=True, slots=True)
class HaltNumbers:
    shop_boosts: int
    shop_result_cards: int
    shop_keepsakes: int
    family_stock: int
    family_percent: int
    camp_actions: int
    camp_spend: int
    patrons_offered: int
    better_favour: int
    price_waived: int
    too_many_glasses: int


@dataclass(frozen=True, slots=True)
class StoryNumbers:
    inquiry_percent: int
    roster_percent: int
    inquiry_reputation: int
    roster_reputation: int
    knowing_percent: int


@dataclass(frozen=True, slots=True)
class BossNumbers:
    most_tips: int
    guarded_until: int
    fewest_remembering: int
    most_remembering: int
    reputation: int
    suspicion: int
    kpi_short: int


@dataclass(frozen=True, slots=True)
class Numbers:
    case: CaseNumbers
    halts: HaltNumbers
    stories: StoryNumbers
    boss: BossNumbers
    facts: FactNumbers


@dataclass(frozen=True, slots=True)
class Conditions:
    acts: tuple[Condition, ...]
    districts: dict[str, Condition]
    trials: dict[str, Condition]
    reprimands: dict[str, Condition]


@dataclass(frozen=True, slots=True)
class Ranks:
    """Lowest first."""

    ranks: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class RosterNames:
    people: dict[str, str]
    places: dict[str, str]
    hours: dict[str, str]


@dataclass(frozen=True, slots=True)
class Script:
    zones: ZoneTable
    numbers: Numbers
    conditions: Conditions
    ranks: tuple[Condition, ...]
    patrons: dict[str, Patron]
    chests: dict[str, Chest]
    indictments: dict[str, Indictment]
    keepsakes: dict[str, Keepsake]
    opponents: dict[str, Opponent]
    roster: RosterNames
    events: Mapping[str, Story]
    acts: tuple[Act, ...]

    def giver(self, id: str) -> Patron | Keepsake:
        """The patron or the keepsake that a favour at the mine is named for."""
        return self.patrons[id] if id in self.patrons else self.keepsakes[id]
