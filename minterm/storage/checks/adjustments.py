"""What a condition of the Quarter may change: the numbers that a campaign reads adjusted."""

from collections.abc import Iterable, Iterator
from dataclasses import fields

from minterm.rules.conditions import Condition
from minterm.rules.inquiry.names import did_you_mean
from minterm.rules.quarter.script import Conditions, Patron, Ranks
from minterm.rules.tuning import CitizenTuning, Terms
from minterm.storage.checks.favours import favour_findings
from minterm.storage.checks.fields import pair_findings
from minterm.storage.faults import Finding

# Any other number is read as tuning.toml has it, at a halt or in the score if not everywhere.
_BY_SECTION: dict[str, Iterable[str]] = {
    "table": ("slots", "open_cards", "file_places", "material_deck", "boosts_per_roll"),
    "rolls": ("forgery_base", "forgery_cap", "protest", "review"),
    "citizens": (each.name for each in fields(CitizenTuning) if each.type is int),
    "officer": ("double_case",),
    "mystery": ("warning_suspicion", "burning_noticed", "burning_suspicion"),
    "scrutiny": ("review",),
    "career": ("confession",),
    "terms": (each.name for each in fields(Terms)),
}
ADJUSTABLE = [f"{section}.{name}" for section, names in _BY_SECTION.items() for name in names]
_READ_AT_A_HALT = ("terms.markup", "terms.keepsakes_held")
MOST_ADJUSTMENT = 999


def adjustment_findings(
    place: str, condition: Condition, *, ends_with_the_case: bool = False
) -> Iterator[Finding]:
    for section, amounts in condition.adjust.items():
        for name, amount in amounts.items():
            number, field = f"{section}.{name}", f"{place}.adjust.{section}.{name}"
            if number not in ADJUSTABLE:
                hint = did_you_mean(number, ADJUSTABLE, cutoff=0.85)
                yield field, f"is not a number in tuning.toml that a campaign can adjust{hint}"
            elif ends_with_the_case and number in _READ_AT_A_HALT:
                yield field, "is read only between cases, when this is not in force"
            elif not 0 < abs(amount) <= MOST_ADJUSTMENT:
                yield field, f"should be from 1 to {MOST_ADJUSTMENT} either way, but is {amount}"
    yield from added_pair_findings(place, condition)


def added_pair_findings(place: str, condition: Condition) -> Iterator[Finding]:
    for action, pairs in condition.pairs.items():
        if action not in ("search", "link", "confess"):
            yield f"{place}.pairs.{action}", "should be search, link or confess"
        for pair in pairs:
            yield from pair_findings(f"{place}.pairs.{action}", pair)


def conditions_findings(conditions: Conditions) -> Iterator[Finding]:
    for index, act in enumerate(conditions.acts):
        yield from adjustment_findings(f"acts[{index}]", act)
    for sort in ("districts", "trials", "reprimands"):
        for id, each in getattr(conditions, sort).items():
            is_brief = sort != "reprimands"
            yield from adjustment_findings(f"{sort}.{id}", each, ends_with_the_case=is_brief)


def rank_findings(listed: Ranks) -> Iterator[Finding]:
    for index, rank in enumerate(listed.ranks):
        yield from adjustment_findings(f"ranks[{index}]", rank)


def patron_findings(patrons: dict[str, Patron]) -> Iterator[Finding]:
    for id, patron in patrons.items():
        yield from favour_findings(id, patron.mine)
        yield from adjustment_findings(f"{id}.price", patron.price)
        for name, favour in patron.favours.items():
            yield from adjustment_findings(f"{id}.favours.{name}", favour)
