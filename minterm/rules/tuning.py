"""The numbers of the game. content/tuning.toml holds and explains the values."""

from dataclasses import dataclass

from minterm.rules.dice import Dice


@dataclass(frozen=True, slots=True)
class TableTuning:
    slots: int
    open_cards: int
    file_places: int
    material_deck: int
    assignments: int
    plan: int
    boosts_per_roll: int
    boosts_held: int
    result_cards_held: int


@dataclass(frozen=True, slots=True)
class StartTuning:
    reputation: int
    boosts: tuple[str, ...]
    result_cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RollTuning:
    search: tuple[Dice, ...]
    search_negative: Dice
    link: tuple[Dice, ...]
    link_negative: Dice
    confess: tuple[Dice, ...]
    forgery_base: int
    forgery_cap: int
    lucky: Dice
    protest: int
    review: int


@dataclass(frozen=True, slots=True)
class CitizenTuning:
    max_fear: int
    max_resistance: int
    failures_to_harden: int
    rolls_between_offers: int
    releases_noticed: int
    complaint_percent: int
    afraid_from: int
    hardened_from: int
    failing_within: int
    fatal_pressure: dict[str, int]


@dataclass(frozen=True, slots=True)
class OfficerTuning:
    max_reputation: int
    assignment_reward: int
    assignment_tenths: int
    withdrawal_price: int
    double_case: int


@dataclass(frozen=True, slots=True)
class CareerTuning:
    confession: int
    failed_assignment: int
    suspicion: int
    kpi_short: int
    links_wanted: int
    few_links: int
    public_failure: int
    detained_suspicion: int
    detained: int
    retained: int
    promoted: int
    trusted: int


@dataclass(frozen=True, slots=True)
class Tuning:
    table: TableTuning
    start: StartTuning
    rolls: RollTuning
    citizens: CitizenTuning
    officer: OfficerTuning
    career: CareerTuning
