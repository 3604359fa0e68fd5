"""The ministry's audit: a sum over the paperwork, and one of five fates."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.desk.assignments import is_met
from minterm.rules.desk.play import Desk
from minterm.rules.people import Standing
from minterm.rules.records import Case
from minterm.rules.tuning import CareerTuning


class Fate(StrEnum):
    DETAINED = "detained"
    DISMISSED = "dismissed"
    RETAINED = "retained"
    PROMOTED = "promoted"
    TRUSTED = "trusted"


@dataclass(frozen=True, slots=True)
class Term:
    """One line of the sum."""

    name: str
    points: int
    count: int = 1
    citizen: str | None = None


@dataclass(frozen=True, slots=True)
class Career:
    terms: tuple[Term, ...]
    score: int
    fate: Fate


def counted_cases(desk: Desk) -> list[Case]:
    """The best cases, as many as the plan asks for. One that gave 2 KPI stands twice."""
    cases = [case for case in desk.officer.cases for _ in range(case.kpi)]
    return sorted(cases, key=lambda case: -case.value)[: desk.table.quota]


def review_career(desk: Desk, *, on_paper: bool = False) -> Career:
    """`on_paper` leaves out deaths, which nobody knows of until the report is in."""
    officer, rates = desk.officer, desk.tuning.career
    cases = counted_cases(desk)
    paperwork = sum(case.value for case in cases)
    uncounted = len(officer.cases) - len({case.citizen for case in cases})
    tenths = officer.multiplier_tenths
    short = max(0, desk.table.quota - officer.kpi)
    failed = int(desk.table.order is not None and not is_met(desk, desk.table.order))
    links = desk.city.links_revealed
    terms = (
        *(Term("case", case.value, citizen=case.citizen) for case in cases),
        *([Term("uncounted", 0, uncounted)] if uncounted else []),
        Term("multiplier", paperwork * tenths // 10 - paperwork, tenths),
        Term("reputation", officer.reputation, officer.reputation),
        Term("failed_assignment", -rates.failed_assignment * failed, failed),
        Term("suspicion", -rates.suspicion * officer.suspicion, officer.suspicion),
        Term("kpi_short", -rates.kpi_short * short, short),
        Term("links", -rates.few_links if links < rates.links_wanted else 0, links),
        *_public_failures(desk, dead=() if on_paper else fatal_acts(desk)),
    )
    score = sum(term.points for term in terms)
    return Career(terms, score, fate_for(score, officer.suspicion, rates))


def _public_failures(desk: Desk, dead: Container[str]) -> list[Term]:
    points = -desk.tuning.career.public_failure
    failures = []
    for case in desk.officer.cases:
        if case.citizen in dead:
            failures.append(Term("death_in_custody", points, citizen=case.citizen))
        prominent = desk.scenario.cast[case.citizen].standing is Standing.HIGH
        if prominent and any(piece.protest_upheld for piece in case.pieces):
            failures.append(Term("public_protest", points, citizen=case.citizen))
    return failures


def fate_for(score: int, suspicion: int, rates: CareerTuning) -> Fate:
    if score <= rates.detained or suspicion >= rates.detained_suspicion:
        return Fate.DETAINED
    if score >= rates.trusted:
        return Fate.TRUSTED
    if score >= rates.promoted:
        return Fate.PROMOTED
    return Fate.RETAINED if score >= rates.retained else Fate.DISMISSED
