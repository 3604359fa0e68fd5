"""Handing a citizen over for KPI, and the review of their file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Refusal
from minterm.rules.desk.assignments import count_case
from minterm.rules.desk.knowing import spread_the_news
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.scrutiny import review_threshold
from minterm.rules.desk.speech import Own, say
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.history import HandedOver
from minterm.rules.officer_and_city import Case, Piece, Whereabouts
from minterm.rules.people import Citizen, Standing


def papers_missing(desk: Desk, slot: int) -> int:
    alibi = desk.scenario.cast[desk.citizen_in(slot)].alibi
    return max(0, alibi - len(desk.table.slots[slot].secured))


SINGLE_KPI, DOUBLE_KPI = 1, 2


def require_terms(desk: Desk) -> Refusal | None:
    """A case of the Quarter stops at its quota, or one docket could fill an act's plan."""
    if desk.summons and desk.kpi >= desk.table.quota:
        return Refusal("quota_filled")
    return Refusal("link_first", {"count": desk.links_owed}) if desk.links_owed else None


def kpi_on_papers(desk: Desk, slot: int) -> int:
    """A full file on a known contact of somebody already handed over counts twice."""
    full = len(desk.table.slots[slot].secured) >= desk.tuning.officer.double_case
    is_linked = any(map(desk.city.is_jailed, desk.person_in(slot).links))
    return DOUBLE_KPI if full and is_linked else SINGLE_KPI


def is_prominent(citizen: Citizen) -> bool:
    return citizen.standing is Standing.HIGH


def is_public_protest(prominent: bool, file: Iterable[Piece]) -> bool:
    """To hand such a person over is a public failure."""
    return prominent and any(piece.protest_upheld for piece in file)


def file_value(desk: Desk, slot: int) -> int:
    secured = desk.table.slots[slot].secured
    return sum(desk.scenario.material(piece.material).value for piece in secured)


@dataclass
class HandOver(DeskCommand):
    verb = "hand_over"
    slot: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return map(cls, desk.table.citizen_slots())

    def check(self, desk: Desk) -> Refusal | None:
        if refusal := desk.require_citizen(self.slot):
            return refusal
        if missing := papers_missing(desk, self.slot):
            return Refusal("file_short", {"citizen": desk.citizen_in(self.slot), "count": missing})
        return require_terms(desk)

    def apply(self, desk: Desk) -> None:
        jail(desk, self.slot, confessed=False, cause=None)


def jail(desk: Desk, slot: int, *, confessed: bool, cause: int | None) -> None:
    citizen = desk.citizen_in(slot)
    kpi = SINGLE_KPI if confessed else kpi_on_papers(desk, slot)
    value = file_value(desk, slot) + (desk.tuning.career.confession if confessed else 0)
    case = Case(citizen, desk.table.clear(slot).file, confessed, kpi, value)
    desk.officer.cases.append(case)
    desk.city.met[citizen].whereabouts = Whereabouts.JAILED
    handed_over = desk.add_event(HandedOver(citizen, kpi, value, confessed, cause=cause))
    say(desk, citizen, Own.CONFESSION if confessed else Own.HAND_OVER, handed_over)
    _review(desk, case, handed_over)
    count_case(desk, case, handed_over)
    spread_the_news(desk, citizen, handed_over)


def _review(desk: Desk, case: Case, cause: int) -> None:
    noticed = sum(
        sum(desk.chance.dice("reviews")) >= review_threshold(desk)
        for piece in case.pieces
        if piece.falsified
    )
    if noticed:
        raise_suspicion(desk, noticed, "review", cause)
