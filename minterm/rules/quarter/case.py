"""A case: the card table with a small docket from one district, and what comes of it."""

from collections import Counter

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.desk.deal_out import lay_table
from minterm.rules.desk.play import Desk
from minterm.rules.desk.release import let_go
from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.desk.table import Market
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.campaign import Place, Summons
from minterm.rules.quarter.play import Journey

# Somebody with this alibi can be handed over on their own find.
HONEST_ALIBI = 1


def open_case(journey: Journey, district: str, trial: str | None, elite: bool) -> None:
    journey.campaign.summons = Summons(district, elite, len(journey.officer.cases), trial=trial)
    terms, numbers = journey.terms, journey.numbers.case
    quota = numbers.elite_quota if elite else numbers.quota
    docket = _docket(journey, district, quota, terms.terms.docket)
    table = lay_table(journey.scenario, terms, journey.chance, docket, quota)
    # Shops and the act's plan stand in for these.
    table.requisition, table.assignments = Market([], []), []
    journey.begin(table)


def _docket(journey: Journey, district: str, quota: int, size: int) -> list[str]:
    """Enough to meet the quota honestly, borrowed from other districts if need be."""
    cast = journey.scenario.directory
    unmet = journey.chance.shuffled("dockets", sorted(set(cast).difference(journey.city.met)))
    docket: list[str] = []
    # A listing is read on first use, so each search stops as soon as it has enough.
    for wanted, is_local, is_easy in (
        (quota, True, True),
        (quota, False, True),
        (size, True, False),
        (size, False, False),
    ):
        for citizen in unmet:
            if len(docket) >= wanted:
                break
            fits = not is_local or cast[citizen].district == district
            fits = fits and (not is_easy or cast[citizen].alibi == HONEST_ALIBI)
            if fits and citizen not in docket:
                docket.append(citizen)
    return docket


def close_case(journey: Journey) -> None:
    desk, numbers = Desk(journey.state, journey.scenario), journey.numbers.case
    cases, summons, dead = desk.cases, journey.campaign.summons, fatal_acts(desk, desk.opened)
    assert summons is not None
    journey.open_activity()
    for slot in desk.table.citizen_slots():
        let_go(desk, slot)
    for held in journey.officer.boosts:
        held.resting = False
    halt = journey.stop_at(Place.OUTCOME)
    if desk.kpi >= desk.table.quota:
        value = sum(case.value for case in cases)
        met = journey.add_event(events.QuotaMet(desk.kpi, value))
        pay = -(-value // numbers.value_per_reputation) + desk.tuning.terms.pay
        if pay > 0:
            gain_reputation(journey, pay, "paid", met)
        if summons.elite:
            fortunes.tip(journey, 1)
        halt.cards = fortunes.draw_cards(journey, numbers.cards_offered - 1, 1, summons.elite)
        halt.picks = 1
    else:
        left = journey.add_event(events.WalkedAway())
        fortunes.reprimand(journey, left)
        raise_suspicion(journey, numbers.walking_away, "walked_away", left)
    for case in cases:
        if case.citizen in dead:
            died = journey.add_event(events.DiedInCustody(case.citizen, cause=dead[case.citizen]))
            raise_suspicion(journey, desk.tuning.terms.death, "death", died)
    wronged = (case.citizen for case in cases if case.falsified or case.confessed)
    for district, count in Counter(journey.scenario.cast[id].district for id in wronged).items():
        fortunes.remember(journey, district, count)
    journey.campaign.summons = None
