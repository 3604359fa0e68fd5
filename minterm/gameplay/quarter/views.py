"""The campaign as the officer sees it. A node shows its terms, but not its citizens."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from minterm.gameplay.desk.views import (
    ConditionView,
    DeskView,
    Dice,
    DiceCard,
    IndictmentView,
    KeepsakeView,
    OpponentView,
    ScrutinyView,
)
from minterm.gameplay.inquiry.views import InquiryView
from minterm.gameplay.mincity.views import MinCityView


class NodeView(NamedTuple):
    """`about` says what is in a chest, or who the boss is. `open` means still in reach."""

    kind: str
    next: tuple[int, ...]
    open: bool
    quota: int
    district: str | None
    trial: ConditionView | None
    about: ConditionView | None
    indictment: IndictmentView | None
    opponent: OpponentView | None


class DistrictView(NamedTuple):
    name: str
    habit: ConditionView
    memory: int


class PatronView(NamedTuple):
    id: str
    name: str
    office: str
    favour: ConditionView
    price: ConditionView
    mine: str


class HaltView(NamedTuple):
    """`news` is what has happened here so far. `cards` are at the price asked, in a shop.
    It `has_passage` if its `text` tells a part of the act's story."""

    title: str
    text: str
    has_passage: bool
    news: tuple[str, ...]
    cards: tuple[DiceCard, ...]
    picks: int
    actions: int
    upgrades: tuple[DiceCard | None, ...]
    patrons: tuple[PatronView, ...]
    host: PatronView | None
    favours: tuple[ConditionView, ...]
    glasses: int
    dice: Dice | None


class StatementView(NamedTuple):
    kind: str
    a: str
    b: str
    text: str


class RosterView(NamedTuple):
    """A mark is a pair of numbers, which count through the people, the places and the hours."""

    level: int
    people: tuple[str, ...]
    places: tuple[str, ...]
    hours: tuple[str, ...]
    clues: tuple[StatementView, ...]
    ticks: tuple[tuple[int, int], ...]
    crosses: tuple[tuple[int, int], ...]
    filled_in: bool
    hints: int
    reward: int

    @property
    def names(self) -> tuple[str, ...]:
        return self.people + self.places + self.hours


class TermView(NamedTuple):
    """One line of an act's sum. `number` is how many there are of what it counts."""

    name: str
    points: int
    number: int
    citizen: str | None


class ScoreView(NamedTuple):
    """The last of the `acts` is the one in hand, and the `terms` and `links` are its own.
    `career` is their mean, and `fate` what that would bring."""

    acts: tuple[int, ...]
    terms: tuple[TermView, ...]
    career: int
    fate: str
    retained: int
    promoted: int
    links: int
    links_wanted: int


class QuarterView(NamedTuple):
    """`scene` is the protocol's name for the activity: the one of the last five fields that is
    filled in, or the kind of halt. Everywhere else, a scene is a part of a story."""

    mode: Literal["quarter"]
    seed: int
    over: bool
    scene: str
    act: int
    acts: int
    rank: int
    title: str
    kpi: int
    plan: int
    score: ScoreView
    reputation: int
    suspicion: int
    scrutiny: ScrutinyView
    tips: int
    multiplier_tenths: int
    boosts: tuple[DiceCard, ...]
    result_cards: tuple[DiceCard, ...]
    keepsakes: tuple[KeepsakeView, ...]
    keepsakes_held: int
    suspicion_floor: int
    conditions: tuple[ConditionView, ...]
    districts: Mapping[str, DistrictView]
    floors: tuple[tuple[NodeView, ...], ...]
    path: tuple[int, ...]
    april: tuple[str, ...]
    halt: HaltView | None
    case: DeskView | None
    story: InquiryView | None
    mincity: MinCityView | None
    roster: RosterView | None


class Summary(NamedTuple):
    seed: int
    commands: int
    finished: bool
    acts: int
    rank: int
    fate: str
    score: int
    kpi: int
    suspicion: int
    deaths: int
    gangs_beaten: int
    unknown: tuple[str, ...]
    keepsakes: tuple[str, ...]
    indictments_met: int
    indictments_missed: int
