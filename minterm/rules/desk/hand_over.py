"""Handing a citizen over for KPI, and the review of their file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.commands import Play, Refusal
from minterm.rules.desk.assignments import count_case
from minterm.rules.desk.knowing import spread_the_news
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.scrutiny import review_threshold
from minterm.rules.desk.speech import Own, say
from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.history import HandedOver
from minterm.rules.officer_and_city import Case, Piece, Whereabouts
from minterm.rules.people import Citizen, Standing


def alibi_of(desk: Desk, citizen: str) -> int:
    """A keepsake or an opponent may have changed it."""
    written = desk.scenario.cast[citizen].alibi
    return desk.summons.alibis.get(citizen, written) if desk.summons else written


def papers_missing(desk: Desk, slot: int) -> int:
    return max(0, alibi_of(desk, desk.citizen_in(slot)) - len(desk.table.slots[slot].secured))


NO_KPI, SINGLE_KPI, DOUBLE_KPI = 0, 1, 2


def require_links(desk: Desk) -> Refusal | None:
    return Refusal("link_first", {"count": desk.links_owed}) if desk.links_owed else None


def is_past_quota(desk: Desk) -> bool:
    """In the Quarter, more files then give no KPI, or one docket could fill an act's plan."""
    return desk.summons is not None and desk.kpi >= desk.table.quota


def price_of_staying(desk: Desk) -> int:
    """The suspicion for the next person handed over past the quota."""
    extras = sum(case.kpi == NO_KPI for case in desk.cases)
    return max(0, 1 + extras + desk.tuning.terms.extra_suspicion)


def are_linked(play: Play, one: str, other: str) -> bool:
    """By a link that was revealed, or by a tie that exists only in this case's papers."""
    summons = play.state.campaign.summons if play.state.campaign else None
    ties = summons.ties if summons else ()
    links = play.city.met[one].links if one in play.city.met else ()
    return other in links or (one, other) in ties or (other, one) in ties


def kpi_on_papers(desk: Desk, slot: int) -> int:
    """A full file on a known contact of somebody already handed over counts twice."""
    if is_past_quota(desk):
        return NO_KPI
    citizen, jailed = desk.citizen_in(slot), (case.citizen for case in desk.officer.cases)
    full = len(desk.table.slots[slot].secured) >= desk.tuning.officer.double_case
    is_double = full and any(are_linked(desk, citizen, other) for other in jailed)
    return DOUBLE_KPI if is_double else SINGLE_KPI


def is_prominent(citizen: Citizen) -> bool:
    return citizen.standing is Standing.HIGH


def is_public_protest(prominent: bool, file: Iterable[Piece]) -> bool:
    """To hand such a person over is a public failure."""
    return prominent and any(piece.protest_upheld for piece in file)


def file_value(desk: Desk, slot: int) -> int:
    secured = desk.table.slots[slot].secured
    value = sum(desk.scenario.material(piece.material).value for piece in secured)
    if summons := desk.summons:
        citizen = desk.citizen_in(slot)
        value += summons.padding.get(citizen, 0) - summons.docking.get(citizen, 0)
    return max(0, value)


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
        return require_links(desk)

    def apply(self, desk: Desk) -> None:
        jail(desk, self.slot, confessed=False, cause=None)


def jail(desk: Desk, slot: int, *, confessed: bool, cause: int | None) -> None:
    citizen = desk.citizen_in(slot)
    kpi, price = kpi_on_papers(desk, slot), price_of_staying(desk)
    if confessed:
        kpi = min(kpi, SINGLE_KPI)
    value = file_value(desk, slot) + (desk.tuning.career.confession if confessed else 0)
    case = Case(citizen, desk.table.clear(slot).file, confessed, kpi, value)
    desk.officer.cases.append(case)
    desk.city.met[citizen].whereabouts = Whereabouts.JAILED
    handed_over = desk.add_event(HandedOver(citizen, kpi, value, confessed, cause=cause))
    say(desk, citizen, Own.CONFESSION if confessed else Own.HAND_OVER, handed_over)
    if kpi == NO_KPI:
        gain_reputation(desk, desk.tuning.terms.extra_pay, "stayed_on", handed_over)
        raise_suspicion(desk, price, "stayed_on", handed_over)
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
        raise_suspicion(desk, noticed * desk.tuning.terms.noticed, "example", cause)
