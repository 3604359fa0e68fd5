"""A case: the card table with a small docket from one district, and what comes of it."""

from collections import Counter
from dataclasses import replace

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.desk.deal_out import lay_table
from minterm.rules.desk.play import Desk
from minterm.rules.desk.release import let_go
from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.desk.table import Market
from minterm.rules.quarter import events, fortunes, indictments
from minterm.rules.quarter.campaign import Kind, Node, Place, Summons
from minterm.rules.quarter.docket import draw_docket
from minterm.rules.quarter.keepsakes import lay_out_keepsakes
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.triggers.firing import fire_triggers


def open_case(journey: Journey, node: Node) -> None:
    assert node.district is not None
    summons = journey.campaign.summons = Summons(
        node.district,
        node.kind is Kind.ELITE,
        len(journey.officer.cases),
        trial=node.trial,
        indictment=node.indictment,
        opponent=node.opponent,
    )
    if node.opponent:
        journey.add_event(events.OpponentMet(node.opponent))
    terms, numbers = journey.terms, journey.numbers.case
    quota = numbers.elite_quota if summons.elite else numbers.quota
    docket, summons.mysteries = draw_docket(journey, node.district, quota, terms.terms.docket)
    sizes = replace(terms.table, material_deck=min(terms.table.material_deck, numbers.tray))
    table = lay_table(journey.scenario, replace(terms, table=sizes), journey.chance, docket, quota)
    # Shops and the act's plan stand in for these.
    table.requisition, table.assignments = Market([], []), []
    journey.begin(table)


def pay_for_files(desk: Desk) -> int:
    """The reputation that those handed over so far will bring, if the quota is met."""
    value = sum(case.value for case in desk.cases)
    rate = desk.scenario.quarter().numbers.case.value_per_reputation
    return max(0, -(-value // rate) + desk.tuning.terms.pay)


def is_excused(journey: Journey) -> bool:
    """With the act's plan met, there is no reprimand for closing a case short of its quota."""
    return journey.act_kpi >= journey.tuning.table.plan


def price_of_walking_away(journey: Journey) -> int:
    """In suspicion, apart from any for the missed indictment."""
    numbers = journey.numbers.case
    return numbers.excused if is_excused(journey) else numbers.walking_away


def close_case(journey: Journey) -> None:
    desk = Desk(journey.state, journey.scenario)
    settle_case(journey, fatal_acts(desk, desk.opened))


def settle_case(journey: Journey, dead: dict[str, int]) -> None:
    """`dead` has each person who did not survive, with the act that killed them."""
    desk, numbers = Desk(journey.state, journey.scenario), journey.numbers.case
    cases, summons = desk.cases, journey.campaign.summons
    assert summons is not None
    journey.open_activity()
    for slot in desk.table.citizen_slots():
        let_go(desk, slot)
    # The officer did not choose these releases, so no trigger answers them.
    journey.campaign.answered = len(journey.state.history)
    for held in journey.officer.boosts:
        held.resting = False
    halt = journey.stop_at(Place.OUTCOME)
    if desk.kpi >= desk.table.quota:
        met = journey.add_event(events.QuotaMet(desk.kpi, sum(case.value for case in cases)))
        if pay := pay_for_files(desk):
            gain_reputation(journey, pay, "paid", met)
        if summons.elite:
            fortunes.tip(journey, 1)
        halt.cards = fortunes.draw_cards(journey, numbers.cards_offered - 1, 1, summons.elite)
        halt.picks = 1
        lay_out_keepsakes(journey, summons.elite + _settle_indictment(journey, desk, met))
    else:
        left = journey.add_event(events.WalkedAway())
        if not is_excused(journey):
            fortunes.reprimand(journey, left)
        raise_suspicion(journey, price_of_walking_away(journey), "walked_away", left)
        _settle_indictment(journey, desk, left)
    for case in cases:
        if case.citizen in dead:
            died = journey.add_event(events.DiedInCustody(case.citizen, cause=dead[case.citizen]))
            raise_suspicion(journey, desk.tuning.terms.death, "death", died)
    wronged = (case.citizen for case in cases if case.falsified or case.confessed)
    for district, count in Counter(journey.scenario.cast[id].district for id in wronged).items():
        fortunes.remember(journey, district, count)
    fire_triggers(journey)  # while the opponent is still there
    journey.campaign.summons = None


def _settle_indictment(journey: Journey, desk: Desk, cause: int) -> bool:
    """True if it was met, which it cannot be without the quota."""
    if desk.summons is None or (id := desk.summons.indictment) is None:
        return False
    indictment = journey.script.indictments[id]
    if desk.kpi < desk.table.quota or not indictments.is_met(journey):
        missed = journey.add_event(events.IndictmentMissed(id, cause=cause))
        raise_suspicion(journey, indictments.cost(indictment, desk.tuning), "indictment", missed)
        return False
    met = journey.add_event(events.IndictmentMet(id, cause=cause))
    pay, held = indictments.pay(indictment, desk.tuning), journey.officer.reputation
    if pay and held < desk.tuning.officer.max_reputation:
        gain_reputation(journey, pay, "indictment", met)
    if indictments.overflows(indictment, desk.tuning, held):
        fortunes.commend(journey, 1, met)
    return True
