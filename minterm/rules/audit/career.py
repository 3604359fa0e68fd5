"""The ministry's audit: a sum over the paperwork, and one of five fates."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.audit.verdict import Fate, Report, Scale, Term, Verdict, mean_score
from minterm.rules.commands import Play
from minterm.rules.desk.assignments import is_met
from minterm.rules.desk.hand_over import is_prominent, is_public_protest
from minterm.rules.desk.play import Desk
from minterm.rules.desk.table import Table
from minterm.rules.officer_and_city import Case
from minterm.rules.state import GameState
from minterm.rules.tuning import CareerTuning


class Books(NamedTuple):
    """What is marked: a game of the Desk, or one act of a campaign."""

    cases: list[Case]
    quota: int
    links: int
    reputation: int
    suspicion: int
    multiplier_tenths: int
    failed_assignments: int | None = None
    indictments_missed: int = 0


class Marking(NamedTuple):
    """What the books are marked by. The protest of somebody `prominent` is a public failure."""

    rates: CareerTuning
    prominent: Container[str]
    dead: Container[str]


def marking_of(play: Play, dead: Container[str]) -> Marking:
    cast, jailed = play.scenario.cast, (case.citizen for case in play.officer.cases)
    prominent = {citizen for citizen in jailed if is_prominent(cast[citizen])}
    return Marking(play.tuning.career, prominent, dead)


def review_career(desk: Desk, dead: Container[str] = ()) -> Verdict:
    """The verdict on a table. Without the `dead`, it is the forecast that the officer sees."""
    order = desk.table.order
    books = desk_books(desk.state, desk.table, order is not None and not is_met(desk, order))
    return judge([books], desk.officer.suspicion, marking_of(desk, dead))


def desk_books(state: GameState, table: Table, has_failed_assignment: bool) -> Books:
    officer = state.officer
    return Books(
        officer.cases,
        table.quota,
        state.city.links_revealed,
        officer.reputation,
        officer.suspicion,
        officer.multiplier_tenths,
        int(has_failed_assignment),
    )


def judge(books: Sequence[Books], suspicion: int, marking: Marking) -> Verdict:
    rates, reports = marking.rates, tuple(_mark(each, marking) for each in books)
    score = mean_score(reports)
    scale = Scale(
        rates.detained, rates.retained, rates.promoted, rates.trusted, rates.detained_suspicion
    )
    plan = sum(each.quota for each in books)
    return Verdict(score, fate_for(score, suspicion, rates), plan, scale, reports)


def _mark(books: Books, marking: Marking) -> Report:
    """The best cases count, as many as the plan asks for and has been given. One that gave 2 KPI
    stands twice, and one from past a quota can only take a lesser one's place."""
    rates, tenths, failed = marking.rates, books.multiplier_tenths, books.failed_assignments
    by_kpi = [case for case in books.cases for _ in range(max(1, case.kpi))]
    given = min(books.quota, sum(case.kpi for case in books.cases))
    cases = sorted(by_kpi, key=lambda case: -case.value)[:given]
    paperwork = sum(case.value for case in cases)
    short = books.quota - len(cases)
    terms = [Term("case", case.value, citizen=case.citizen) for case in cases]
    if uncounted := len(books.cases) - len({case.citizen for case in cases}):
        terms.append(Term("uncounted", 0, uncounted))
    terms.append(Term("multiplier", paperwork * tenths // 10 - paperwork, tenths))
    terms.append(Term("reputation", books.reputation, books.reputation))
    if failed is not None:
        terms.append(Term("failed_assignment", -rates.failed_assignment * failed, failed))
    terms += (
        Term("suspicion", -rates.suspicion * books.suspicion, books.suspicion),
        Term("kpi_short", -rates.kpi_short * short, short),
        Term("links", -rates.few_links if books.links < rates.links_wanted else 0, books.links),
        *_public_failures(books.cases, marking),
    )
    if missed := books.indictments_missed:
        terms.append(Term("unproved", -rates.unproved * missed, missed))
    return Report(tuple(terms))


def _public_failures(cases: list[Case], marking: Marking) -> list[Term]:
    points = -marking.rates.public_failure
    failures = []
    for case in cases:
        if case.citizen in marking.dead:
            failures.append(Term("death_in_custody", points, citizen=case.citizen))
        if is_public_protest(case.citizen in marking.prominent, case.pieces):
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


def desk_verdict(play: Play) -> Verdict:
    return review_career(Desk(play.state, play.scenario), fatal_acts(play))
