"""The mystery as a whole: that it can be solved, and that having a version proves nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache

from minterm.gameplay.desk.register import finds, words_in
from minterm.rules.mystery.details import Source, Testimony, note_on, testimony_of
from minterm.rules.mystery.leads import Trail, reached_from
from minterm.rules.mystery.written import ExhibitKind, split_id
from minterm.rules.people import Listing
from minterm.rules.scenario import Scenario
from minterm.storage.checks.folder import Folder
from minterm.storage.content import load_edition
from minterm.storage.faults import Fault

FEWEST_EXHIBITS, WAYS_INTO_A_CELL, LEADS_INTO_A_CELL = 24, 3, 2
# A word that is on more cards than this, such as "night", points at nobody. A search puts names
# and jobs first, so a word that is in one of those may be commoner.
MOST_FOUND, MOST_FOUND_BY_HEADING = 5, 12
# The share of members among those with at least so many versions.
MOST_MEMBERS = {1: Fraction(1, 4), 2: Fraction(1, 3)}


def check_mystery(folder: Folder) -> Iterator[Fault]:
    """For a folder whose files can all be read."""
    scenario = replace(
        load_edition(folder.content).scenario,
        cast=folder.cast,
        exhibits=folder.exhibits,
        versions=folder.versions,
    )
    for check in (_leads, _lies, _reach, _ways_in, _members):
        yield from check(folder, scenario)


def _written_details(folder: Folder, scenario: Scenario) -> Iterator[tuple[str, str]]:
    lines = [Testimony(id, Source.EXHIBIT, exhibit.text) for id, exhibit in folder.exhibits.items()]
    for id, citizen in folder.cast.items():
        lines += testimony_of(id, citizen, scenario.versions_of(id))
    return (each for line in lines for each in line.quotes.items())


def _at(folder: Folder, detail: str, field: str, cause: str) -> Fault:
    owner, key = split_id(detail)
    file = folder.file("citizens" if owner in folder.cast else "exhibits", owner)
    return Fault(file, f"details.{key}.{field}", cause)


def _leads(folder: Folder, scenario: Scenario) -> Iterator[Fault]:
    folded = [
        " ".join(("", *words_in(f"{c.name} {c.job} {c.detained}"))) for c in folder.cast.values()
    ]

    @cache
    def cards_with(word: str) -> int:
        return sum(f" {word}" in card for card in folded)

    def picks_out(word: str, card: Listing) -> bool:
        if finds(word, f"{card.name} {card.job}"):
            return cards_with(word) <= MOST_FOUND_BY_HEADING
        return finds(word, card.detained) and cards_with(word) <= MOST_FOUND

    for detail, quote in _written_details(folder, scenario):
        note = note_on(scenario, detail)
        for citizen in folder.cast.keys() & (note.leads if note else ()):
            if not any(picks_out(word, folder.cast[citizen]) for word in words_in(quote)):
                cause = f"names {citizen}, but no word of the phrase picks out their card"
                yield _at(folder, detail, "leads", cause)


def _lies(folder: Folder, scenario: Scenario) -> Iterator[Fault]:
    for detail, _ in _written_details(folder, scenario):
        if (note := note_on(scenario, detail)) and note.lie:
            owner = split_id(detail)[0]
            # An exhibit's lie is somebody's, but is in nobody's file.
            files = [owner] if owner in folder.cast else list(folder.versions)
            versions = (each for id in files for each in folder.versions.get(id, {}).values())
            if not any(detail in version.details for version in versions):
                yield _at(folder, detail, "lie", "is refuted by no version that concerns them")


def _reach(folder: Folder, scenario: Scenario) -> Iterator[Fault]:
    unreached = {id for id, _ in scenario.every_version()}
    unraised = dict(folder.questions)
    for exhibit in folder.exhibits:
        trail = Trail(scenario, exhibit)
        while (unreached or unraised) and trail.follow():
            pass
        unreached -= trail.versions
        unraised = {id: q for id, q in unraised.items() if trail.details.isdisjoint(q.raised_by)}
    for citizen, key in map(split_id, unreached):
        cause = "cannot be reached from any exhibit: no lead comes to them, or to both details"
        yield Fault(folder.file("versions", citizen), key, cause)
    for id in unraised:
        yield Fault(folder.file("questions", id), "raised_by", "is reached from no exhibit")


def _ways_in(folder: Folder, scenario: Scenario) -> Iterator[Fault]:
    place, exhibits = folder.path / "exhibits", folder.exhibits
    if len(exhibits) < FEWEST_EXHIBITS:
        yield Fault(place, "", f"holds {len(exhibits)}, and needs {FEWEST_EXHIBITS}")
    enters = {
        id: {folder.cast[c].cell for c in reached_from(scenario, id, LEADS_INTO_A_CELL)} - {None}
        for id in exhibits
    }
    ways = Counter(cell for cells in enters.values() for cell in cells)
    for cell in sorted({citizen.cell for citizen in folder.cast.values() if citizen.cell}):
        if ways[cell] < WAYS_INTO_A_CELL:
            cause = f"has {ways[cell]} that enter the cell {cell}, and needs {WAYS_INTO_A_CELL}"
            yield Fault(place, "", cause)
    piles = {kind: [id for id in exhibits if exhibits[id].kind is kind] for kind in ExhibitKind}
    yield from (Fault(place, "", f"has none of the kind {k}") for k in piles if not piles[k])
    blind = [next((id for id in pile if not enters[id]), None) for pile in piles.values() if pile]
    if None not in blind:
        yield Fault(
            place, "", f"can deal a folder that leads to no cell: {', '.join(map(str, blind))}"
        )


def _members(folder: Folder, _: Scenario) -> Iterator[Fault]:
    counts = {id: len(folder.versions.get(id, {})) for id in folder.cast}
    members = [id for id, citizen in folder.cast.items() if citizen.cell]
    for id in members:
        if (papers := counts[id] + 1) < folder.cast[id].alibi:
            cause = f"is more than the {papers} true papers that their find and versions make"
            yield Fault(folder.citizen_file(id), "alibi", cause)
    for least, share in MOST_MEMBERS.items():
        concerned = [id for id, count in counts.items() if count >= least]
        if (guilty := len(set(concerned) & set(members))) > share * len(concerned):
            cause = f"{guilty} of the {len(concerned)} people with {least} or more are members"
            yield Fault(folder.path / "versions", "", f"{cause}, and at most {share} may be")
