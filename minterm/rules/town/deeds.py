"""Reads the officer's deeds from the history. Nothing here looks at a secret."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from minterm.rules import history as h
from minterm.rules.cards import Action, Provenance
from minterm.rules.commands import Play
from minterm.rules.desk.table import Table
from minterm.rules.dice import Outcome
from minterm.rules.mystery.written import concerned_by
from minterm.rules.officer_and_city import Case
from minterm.rules.people import Standing
from minterm.rules.town.written import Circumstance, Response, TableDeed

PATRON = "stroyev"
_PLAIN_DEEDS: dict[type[h.Event], TableDeed] = {
    h.TookCitizen: TableDeed.BROUGHT_UP,
    h.SentFor: TableDeed.SENT_FOR,
    h.Found: TableDeed.SEARCHED,
    h.Linked: TableDeed.LINKED,
    h.Confronted: TableDeed.CONFRONTED,
    h.DealRefused: TableDeed.DEAL_REFUSED,
    h.DealAccepted: TableDeed.DEAL_TAKEN,
    h.Released: TableDeed.RELEASED,
    h.Warned: TableDeed.WARNED,
    h.HandedOver: TableDeed.HANDED_OVER,
}
# These may be done to anybody in passing, and leave no mark on the town.
_SLIGHT = (TableDeed.BROUGHT_UP, TableDeed.SENT_FOR, TableDeed.RELEASED)
_WORK = (h.Found, h.Linked, h.Confronted, h.Attached, h.Pressed, h.DealAccepted, h.HandedOver)
_GRAVE = (TableDeed.HANDED_OVER, TableDeed.DEAL_TAKEN, TableDeed.WARNED, TableDeed.BURNED)


class Done(NamedTuple):
    """`place` is where it stands in the history."""

    deed: TableDeed
    citizen: str
    place: int


def deeds_since(play: Play, start: int) -> Iterator[Done]:
    for place, event in enumerate(play.state.history[start:], start):
        if h.firing_behind(play.state.history, event) and not isinstance(event, h.HandedOver):
            continue  # the officer did not order it, though they sign for whoever goes down
        if deed := _deed_in(event):
            yield Done(deed, vars(event)["citizen"], place)
        elif isinstance(event, h.Burned) and concerned_by(event.version) in play.city.met:
            yield Done(TableDeed.BURNED, concerned_by(event.version), place)


def _deed_in(event: h.Event) -> TableDeed | None:
    match event:
        case h.Attached(provenance=provenance) if provenance.is_false:
            return TableDeed.FORGED if provenance is Provenance.GENERAL else TableDeed.PLANTED
        case h.Protested(upheld=True):
            return TableDeed.PROTEST_UPHELD
        case h.Resolved(action=Action.CONFESS, outcome=outcome) if outcome is not Outcome.SUCCESS:
            return TableDeed.PRESSED
    return _PLAIN_DEEDS.get(type(event))


def is_due(play: Play, schedule: tuple[int, ...], so_far: int) -> bool:
    """Whether enough people have been worked on for one more. A campaign spreads them out."""
    if so_far >= len(schedule):
        return False
    worked_on = {vars(event)["citizen"] for kind in _WORK for event in play.events_of(kind)}
    acts = play.state.campaign.acts if play.state.campaign else 1
    return len(worked_on) >= schedule[so_far] * acts


def is_noticed(play: Play, done: Done, stream: str) -> bool:
    """A grave deed always is, and any other by chance."""
    return done.deed in _GRAVE or play.chance.below(stream, 100) < play.tuning.town.noticed_percent


def sets_off(play: Play, done: Done, response: Response, chapters: int) -> bool:
    """`chapters` is how much of Stroyev's story has been told."""
    return (
        response.deed is done.deed
        and response.after <= chapters
        and response.citizen in (None, done.citizen)
        and response.district in (None, play.scenario.cast[done.citizen].district)
        and all(holds(play, each, done.citizen) for each in response.provided)
    )


def holds(play: Play, circumstance: Circumstance, citizen: str) -> bool:
    return _HOLDS[circumstance](play, citizen)


def _case(play: Play, citizen: str) -> Case | None:
    return next((case for case in play.officer.cases if case.citizen == citizen), None)


def _is_true_file(play: Play, citizen: str) -> bool:
    case = _case(play, citizen)
    return case is not None and not (case.falsified or case.confessed)


def _was_left_alone(play: Play, citizen: str) -> bool:
    done = (each.deed for each in deeds_since(play, 0) if each.citizen == citizen)
    person = play.city.met[citizen]
    return not (person.rolls or person.searched) and all(deed in _SLIGHT for deed in done)


def _kpi_to_spare(play: Play, citizen: str) -> tuple[int, int]:
    """Over the Desk's plan, before this person's case and with it. A campaign never has any."""
    table, case = play.state.activity, _case(play, citizen)
    if play.state.campaign or case is None or not isinstance(table, Table):
        return -1, -1
    return play.officer.kpi - case.kpi - table.quota, play.officer.kpi - table.quota


def _meets_the_plan(play: Play, citizen: str) -> bool:
    before, after = _kpi_to_spare(play, citizen)
    return before < 0 <= after


def _is_his_client(play: Play, _: str) -> bool:
    patronage = play.state.campaign.patronage if play.state.campaign else None
    return patronage is not None and patronage.patron == PATRON


_HOLDS: dict[Circumstance, Callable[[Play, str], bool]] = {
    Circumstance.LOWLY: lambda play, id: play.scenario.cast[id].standing is Standing.LOW,
    Circumstance.PROMINENT: lambda play, id: play.scenario.cast[id].standing is Standing.HIGH,
    Circumstance.YOUNG: lambda play, id: play.scenario.cast[id].age <= play.tuning.town.young,
    Circumstance.OLD: lambda play, id: play.scenario.cast[id].age >= play.tuning.town.old,
    Circumstance.WAS_SEARCHED: lambda play, id: play.city.met[id].searched,
    Circumstance.WAS_PRESSED: lambda play, id: play.city.met[id].pressure > 0,
    Circumstance.WAS_LEFT_ALONE: _was_left_alone,
    Circumstance.CONFESSED: lambda play, id: bool((case := _case(play, id)) and case.confessed),
    Circumstance.FALSE_FILE: lambda play, id: bool((case := _case(play, id)) and case.falsified),
    Circumstance.TRUE_FILE: _is_true_file,
    Circumstance.PLAN_MET: _meets_the_plan,
    Circumstance.OVER_PLAN: lambda play, id: _kpi_to_spare(play, id)[0] >= 0,
    Circumstance.HIS_CLIENT: _is_his_client,
}
