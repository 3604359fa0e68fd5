"""The numbers of the game. content/tuning.toml holds and explains the values."""

from dataclasses import dataclass

from minterm.rules.dice import Dice

_SIGNED = ("fear", "resistance", "pay", "markup", "extra_suspicion", "indictment_pay")
_FATES = ("detained", "retained", "promoted", "trusted")
# Any other number may be as low as 0.
LEAST = {
    **{f"terms.{name}": -99 for name in _SIGNED},
    **{f"career.{name}": -999 for name in _FATES},
    "citizens.failures_to_harden": 1,
    "citizens.releases_noticed": 1,
    "mystery.april_versions": 2,
    "table.slots": 3,
}
# The table is drawn for these, and they are keys on the keyboard too.
MOST = {
    "table.slots": 8,
    "table.open_cards": 3,
    "table.file_places": 3,
    "table.boosts_per_roll": 3,
    "table.boosts_held": 6,
    "table.result_cards_held": 4,
    "terms.keepsakes_held": 5,
}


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
class MysteryTuning:
    warrants: int
    warrants_per_version: int
    warrant_price: int
    version_value: int
    april_versions: int
    warning_suspicion: int
    burning_noticed: int
    burning_suspicion: int


@dataclass(frozen=True, slots=True)
class ScrutinyTuning:
    searched: int
    inspected: int
    avoided: int
    review: int
    pages: int
    markup: int


@dataclass(frozen=True, slots=True)
class TownTuning:
    visitors_after: tuple[int, ...]
    chapters_after: tuple[int, ...]
    remarks_after: tuple[int, ...]
    noticed_percent: int
    young: int
    old: int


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
    unproved: int


@dataclass(frozen=True, slots=True)
class Terms:
    confessions: int
    result_cards: int
    links_first: int
    fear: int
    resistance: int
    backfire: int
    per_confession: int
    noticed: int
    docket: int
    pay: int
    markup: int
    death: int
    cleared: int
    extra_pay: int
    extra_suspicion: int
    indictment_pay: int
    unproved: int
    unproved_major: int
    grave_deed: int
    keepsakes_held: int


@dataclass(frozen=True, slots=True)
class Tuning:
    table: TableTuning
    start: StartTuning
    rolls: RollTuning
    citizens: CitizenTuning
    officer: OfficerTuning
    mystery: MysteryTuning
    scrutiny: ScrutinyTuning
    town: TownTuning
    career: CareerTuning
    terms: Terms
