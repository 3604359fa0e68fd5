"""The ministry's audit: a sum over the paperwork, and one of five fates."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.commands import Play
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


class Books(NamedTuple):
    """What is marked: a game of the Desk, or one act of a campaign."""

    cases: list[Case]
    quota: int
    links: int
    reputation: int
    suspicion: int
    multiplier_tenths: int
    failed_assignments: int | None = None


def review_career(desk: Desk, *, on_paper: bool = False) -> Career:
    """`on_paper` leaves out deaths, which nobody knows of until the report is in."""
    officer, order = desk.officer, desk.table.order
    books = Books(
        officer.cases,
        desk.table.quota,
        desk.city.links_revealed,
        officer.reputation,
        officer.suspicion,
        officer.multiplier_tenths,
        int(order is not None and not is_met(desk, order)),
    )
    return review_books(desk, books, dead=() if on_paper else fatal_acts(desk))


def review_books(play: Play, books: Books, dead: Container[str]) -> Career:
    """The best cases count, as many as the plan asks for. One that gave 2 KPI stands twice."""
    rates, tenths, failed = play.tuning.career, books.multiplier_tenths, books.failed_assignments
    by_kpi = [case for case in books.cases for _ in range(case.kpi)]
    cases = sorted(by_kpi, key=lambda case: -case.value)[: books.quota]
    paperwork = sum(case.value for case in cases)
    uncounted = len(books.cases) - len({case.citizen for case in cases})
    short = books.quota - len(cases)
    terms = (
        *(Term("case", case.value, citizen=case.citizen) for case in cases),
        *([Term("uncounted", 0, uncounted)] if uncounted else []),
        Term("multiplier", paperwork * tenths // 10 - paperwork, tenths),
        Term("reputation", books.reputation, books.reputation),
        *(
            []
            if failed is None
            else [Term("failed_assignment", -rates.failed_assignment * failed, failed)]
        ),
        Term("suspicion", -rates.suspicion * books.suspicion, books.suspicion),
        Term("kpi_short", -rates.kpi_short * short, short),
        Term("links", -rates.few_links if books.links < rates.links_wanted else 0, books.links),
        *_public_failures(play, books.cases, dead),
    )
    score = sum(term.points for term in terms)
    return Career(terms, score, fate_for(score, books.suspicion, rates))


def _public_failures(play: Play, cases: list[Case], dead: Container[str]) -> list[Term]:
    points = -play.tuning.career.public_failure
    failures = []
    for case in cases:
        if case.citizen in dead:
            failures.append(Term("death_in_custody", points, citizen=case.citizen))
        prominent = play.scenario.cast[case.citizen].standing is Standing.HIGH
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
