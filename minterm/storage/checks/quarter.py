"""The Quarter's zones, numbers, conditions, ranks, patrons, chests, events and acts."""

from collections.abc import Iterator
from dataclasses import asdict

from minterm.gameplay.portraits import Face
from minterm.rules.quarter.camp import PLAIN
from minterm.rules.quarter.campaign import ACTS, RANKS
from minterm.rules.quarter.script import Chest, Conditions, Numbers, Patron, Ranks, RosterNames
from minterm.rules.roster.generator import SIZES
from minterm.storage.checks.adjustments import conditions_findings, patron_findings, rank_findings
from minterm.storage.checks.conditions import wording_findings
from minterm.storage.checks.fields import blanks, portrait_findings, within
from minterm.storage.checks.folder import Folder, Town
from minterm.storage.checks.quarter_keepsakes import check_keepsakes
from minterm.storage.checks.quarter_plot import check_plot
from minterm.storage.faults import Fault, Finding
from minterm.storage.quarter import zones_in

# A trial is shown on a card of the smallest table.
TRIAL_NAME, TRIAL_RULE = 14, 38
# A rank is a line of the menu.
RANK_NAME = 28


def check_quarter(folder: Folder) -> Iterator[Fault]:
    for check in (check_tables, check_rows, check_events):
        yield from check(folder)


def check_rows(folder: Folder) -> Iterator[Fault]:
    return check_keepsakes(folder, _patrons_in(folder))


def check_events(folder: Folder) -> Iterator[Fault]:
    return check_plot(folder, _patrons_in(folder), ACTS)


def _patrons_in(folder: Folder) -> dict[str, Patron]:
    return folder.read("quarter/patrons.toml", dict[str, Patron]) or {}


def check_tables(folder: Folder) -> Iterator[Fault]:
    home = folder.path / "quarter"
    folder.attempt(lambda: zones_in(folder.content))
    numbers = folder.read("quarter/numbers.toml", Numbers)
    conditions = folder.read("quarter/conditions.toml", Conditions)
    ranks = folder.read("quarter/ranks.toml", Ranks)
    chests = folder.read("quarter/chests.toml", dict[str, Chest])
    names = folder.read("quarter/roster.toml", RosterNames)
    findings = {
        "numbers.toml": _numbers(numbers) if numbers else (),
        "conditions.toml": _conditions(folder, conditions) if conditions else (),
        "ranks.toml": _ranks(folder, ranks) if ranks else (),
        "patrons.toml": _patrons(folder, _patrons_in(folder)),
        "chests.toml": _chests(chests) if chests else (),
        "roster.toml": _names(folder, names) if names else (),
    }
    for name, found in findings.items():
        yield from (Fault(home / name, *finding) for finding in found)


def _numbers(numbers: Numbers) -> Iterator[Finding]:
    at_least_one = ("quota", "elite_quota", "value_per_reputation", "cards_offered", "camp_spend")
    for section, values in asdict(numbers).items():
        for name, value in values.items():
            yield from within(f"{section}.{name}", value, int(name in at_least_one), 100)
    if numbers.boss.most_remembering < numbers.boss.fewest_remembering:
        yield "boss.most_remembering", "should be no less than fewest_remembering"


def _conditions(folder: Folder, conditions: Conditions) -> Iterator[Finding]:
    yield from conditions_findings(conditions)
    if len(conditions.acts) != ACTS:
        yield "acts", f"should be {ACTS}"
    for index, act in enumerate(conditions.acts):
        yield from wording_findings(folder, f"acts[{index}]", act)
    for sort in ("districts", "trials", "reprimands"):
        if not (rows := getattr(conditions, sort)):
            yield sort, "is empty"
        for id, condition in rows.items():
            yield from wording_findings(folder, f"{sort}.{id}", condition)
    for id, trial in conditions.trials.items():
        yield from folder.fits(f"trials.{id}.name", trial.name, TRIAL_NAME)
        yield from folder.fits(f"trials.{id}.rule", trial.rule, TRIAL_RULE)
    is_changed = folder.is_for_play and folder.content.touches("quarter/conditions")
    town = folder.read("town.toml", Town) if is_changed else folder.town
    if town and set(conditions.districts) != {each.id for each in town.districts}:
        yield "districts", "should name exactly the districts of town.toml"


def _ranks(folder: Folder, listed: Ranks) -> Iterator[Finding]:
    yield from rank_findings(listed)
    ranks = listed.ranks
    if len(ranks) != RANKS or not all(rank.text for rank in ranks):
        yield "ranks", f"should be {RANKS}, each with a text"
    if ranks and (ranks[0].adjust or ranks[0].pairs):
        yield "ranks[0]", "should change nothing, since it is the usual game"
    for index, rank in enumerate(ranks):
        yield from wording_findings(folder, f"ranks[{index}]", rank)
        yield from folder.fits(f"ranks[{index}].name", rank.name, RANK_NAME)


def _patrons(folder: Folder, patrons: dict[str, Patron]) -> Iterator[Finding]:
    yield from patron_findings(patrons)
    for id, patron in patrons.items():
        if PLAIN not in patron.favours or len(patron.favours) < 2:
            yield f"{id}.favours", f"should hold one called {PLAIN}, and a better one"
        if patron.portrait and folder.art:
            found = portrait_findings(folder.art, Face(patron.age, patron.portrait))
            yield from ((f"{id}.{place}", cause) for place, cause in found)
        yield from wording_findings(folder, f"{id}.price", patron.price)
        for name, favour in patron.favours.items():
            yield from wording_findings(folder, f"{id}.favours.{name}", favour)


def _chests(chests: dict[str, Chest]) -> Iterator[Finding]:
    yield from blanks(chests)
    for id, chest in chests.items():
        for name, value in asdict(chest).items():
            yield from within(f"{id}.{name}", value, 0, 6) if isinstance(value, int) else ()


def _names(folder: Folder, names: RosterNames) -> Iterator[Finding]:
    for sort, listed in asdict(names).items():
        if len({name[:2] for name in listed.values()}) < max(len(listed), *SIZES.values()):
            yield (
                sort,
                f"should be {max(SIZES.values())} or more, unlike in their first two letters",
            )
        for id, name in listed.items():
            yield from folder.fits(f"{sort}.{id}", name, 7)
