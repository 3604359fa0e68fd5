"""MinCity's numbers, setups and people."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from string import Formatter

from minterm.rules.mincity.roles import Faction
from minterm.rules.mincity.script import Miner, Numbers, Tells
from minterm.rules.mincity.setups import MOST_SEATS
from minterm.rules.quarter.campaign import ACTS
from minterm.storage.checks.fields import blanks, portrait_findings, within
from minterm.storage.checks.folder import Folder
from minterm.storage.faults import Fault, Finding
from minterm.storage.mincity import setup_in

LONGEST_NAME, LONGEST_LINE, LONGEST_TIE, LONGEST_GESTURE = 7, 180, 90, 60
REPORTS = (
    "criminal",
    "clean",
    "native_or_boss",
    "out",
    "out_denied",
    "out_explained",
    "home",
    "saved",
)

_TIES = ("bond", "feud")
# Somebody with no line of their own for these says the one for their manner.
_OPTIONAL = ("thrift", "confessed", "given_away", "forsworn")
_BY_FIELDS = {
    "": (
        "deny resident parting parting_guilty unmasked explain_claim distrusts oneself penniless"
        " agreed thrift"
    ),
    "role": "claim",
    "other": "explain_conduct explain_report prefers",
    "citizen": "grateful warned bitter",
    "other role": "counterclaim",
    "name": (
        "hunch quiet grudge found slander muddled left_over faith criminal out home saved propose"
        " convinced relieved unmoved pledge trusts bond feud betrayed confessed uncharged"
    ),
    "name other": (
        "follows named went_out caught_report sided hounded silenced cleared hunted bluffed"
        " forsworn given_away sheltered baseless targeted"
    ),
    "name role": "impostor caught_role unrivalled",
    "name other role": "rival",
    "name faction": "clean",
}
OCCASIONS = {
    occasion: set(fields.split())
    for fields, some in _BY_FIELDS.items()
    for occasion in some.split()
}
"""Each occasion for a line, with the fields that the line is given."""


def check_mincity(folder: Folder) -> Iterator[Fault]:
    home = folder.path / "mincity"
    numbers = folder.read("mincity/numbers.toml", Numbers)
    people = folder.read_all_of("mincity/people", Miner)
    if numbers:
        yield from (Fault(home / "numbers.toml", *finding) for finding in _numbers(numbers))
        read_setup = partial(setup_in, folder.content, numbers.endings)
        if not folder.read_all("mincity/setups", read_setup):
            yield Fault(home / "setups", "", "holds no setup that can be played")
        gangs = folder.read_all("mincity/gangs", read_setup)
        if len(gangs) < ACTS or not all(gang.city_seat for gang in gangs.values()):
            yield Fault(home / "gangs", "", f"should hold {ACTS} or more, each with a city_seat")
    if len(people) < MOST_SEATS - 1:
        yield Fault(home / "people", "", f"should hold at least {MOST_SEATS - 1}, to fill a table")
    names = [person.name for person in people.values()]
    for id, person in people.items():
        findings = [*blanks(person), *folder.fits("name", person.name, LONGEST_NAME)]
        findings += _lines(folder, person)
        findings += _tie(folder, id, person)
        findings += _gestures(folder, person)
        findings += portrait_findings(folder.art, person) if folder.art else ()
        if names.count(person.name) > 1:
            findings.append(("name", "is somebody else's too"))
        if numbers and person.manner not in numbers.manners:
            findings.append(("manner", f"should be one of {', '.join(numbers.manners)}"))
        yield from (Fault(home / "people" / f"{id}.toml", *finding) for finding in findings)


def _tie(folder: Folder, id: str, person: Miner) -> Iterator[Finding]:
    if (person.bond is None) == (person.feud is None):
        yield "bond", "or else a feud is needed, and not both"
    # By file, so that a fault in the other's is not reported here as well.
    others = folder.content.names("mincity/people").keys() - {id}
    for kind in _TIES:
        if (other := getattr(person, kind)) is not None and other not in others:
            yield kind, f'should be the id of somebody else in mincity/people, but is "{other}"'
    yield from folder.fits("tie", person.tie, LONGEST_TIE)


def _gestures(folder: Folder, person: Miner) -> Iterator[Finding]:
    for index, gesture in enumerate(person.gestures):
        yield from folder.fits(f"gestures[{index}]", gesture, LONGEST_GESTURE)
    if len(set(person.gestures)) < len(person.gestures):
        yield "gestures", "should be two that differ"
    yield from within("tell", person.tell, 0, len(person.gestures) - 1)


def _tells(tells: Tells) -> Iterator[Finding]:
    for name, value in asdict(tells).items():
        yield from within(f"tells.{name}", value, 0, 100)
    if tells.truthful >= tells.lying:
        yield "tells.truthful", "should be less than lying, or the tell says nothing of a lie"
    if tells.lying + tells.habit > 100:
        yield "tells.habit", "and lying should add up to at most 100, since one lot decides both"


def _lines(folder: Folder, person: Miner) -> Iterator[Finding]:
    for occasion in person.lines.keys() - OCCASIONS.keys():
        yield f"lines.{occasion}", "is not an occasion for a line"
    for occasion, given in OCCASIONS.items():
        is_needed = getattr(person, occasion) if occasion in _TIES else occasion not in _OPTIONAL
        if is_needed and not person.lines.get(occasion):
            yield f"lines.{occasion}", "is missing"
        for index, line in enumerate(person.lines.get(occasion, ())):
            place = f"lines.{occasion}[{index}]"
            yield from folder.fits(place, line, LONGEST_LINE)
            try:
                used = {parts[1:] for parts in Formatter().parse(line) if parts[1] is not None}
            except ValueError as error:
                yield place, f"has a bad {{field}}: {error}"
                continue
            if not used <= {(field, "", None) for field in given}:
                yield place, f"may use only these fields: {', '.join(sorted(given)) or 'none'}"


def _numbers(numbers: Numbers) -> Iterator[Finding]:
    for voter in Faction:
        for against in Faction:
            if against not in numbers.points.get(voter, {}):
                yield f"points.{voter}.{against}", "is missing"
    for section in ("endings", "hunts", "talk"):
        for name, value in asdict(getattr(numbers, section)).items():
            yield from within(f"{section}.{name}", value, 1, 99)
    yield from _tells(numbers.tells)
    for name, value in asdict(numbers.sway).items():
        yield from within(f"sway.{name}", value, 0, 1000 if name == "grateful" else 100)
    for manner, habits in numbers.manners.items():
        for name, value in asdict(habits).items():
            yield from within(f"manners.{manner}.{name}", value, 0, 100)
    evidence = asdict(numbers.evidence)
    reports = evidence.pop("reports")
    yield from (
        (f"evidence.reports.{sort}", "is missing") for sort in REPORTS if sort not in reports
    )
    for name, weight in (evidence | {f"reports.{sort}": w for sort, w in reports.items()}).items():
        for value in weight if isinstance(weight, tuple) else (weight,):
            yield from within(f"evidence.{name}", value, 1, 10_000)
