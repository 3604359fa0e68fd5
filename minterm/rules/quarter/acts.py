"""An act from its briefing to its boss, and the review that closes it."""

from minterm.rules.chance import Chance
from minterm.rules.desk.deal_out import new_officer
from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.mincity.deal import open_meeting, seat_everybody
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.rounds import winners
from minterm.rules.mincity.settlement import PLAYER, Deal
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.act_map import roll_map
from minterm.rules.quarter.campaign import Campaign, Halt, Kind, Node, Place, Posting, Standing
from minterm.rules.quarter.play import Journey
from minterm.rules.records import City
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode

_STREAM = "postings"


def new_campaign(scenario: Scenario, seed: int, posting: Posting) -> GameState:
    chance = Chance(seed, {})
    gangs = chance.shuffled("gangs", sorted(scenario.mincity().gangs))
    campaign = Campaign(posting.acts, 1, gangs[: posting.acts])
    officer, halt = new_officer(scenario), Halt("halt", Place.BRIEFING)
    state = GameState(Mode.QUARTER, 0, False, chance, officer, City(), halt, [], campaign)
    begin_act(Journey(state, scenario))
    return state


def begin_act(journey: Journey) -> None:
    campaign = journey.campaign
    campaign.floors, campaign.path, campaign.tips = (
        roll_map(journey.chance, journey.script.zones),
        [0],
        0,
    )
    for floor in campaign.floors:
        furnish(journey, floor)
    journey.turn_the_page()
    journey.stop_at(Place.BRIEFING)
    journey.record(events.ActBegan(campaign.act))
    for district in sorted(campaign.memory):
        fortunes.remember(journey, district, -journey.numbers.case.memory_fades)


def furnish(journey: Journey, floor: list[Node]) -> None:
    """Gives each case a district and a trial, and each chest its loot. Neighbours differ."""
    chance, conditions = journey.chance, journey.script.conditions
    districts = chance.shuffled(_STREAM, sorted(conditions.districts))
    chests = chance.shuffled(_STREAM, sorted(journey.script.chests))
    for place, node in enumerate(floor):
        if node.kind in (Kind.CASE, Kind.ELITE):
            node.district = districts[place % len(districts)]
            is_tried = chance.below(_STREAM, 100) < journey.numbers.case.trial_percent
            if is_tried or node.kind is Kind.ELITE:
                node.trial = chance.pick(_STREAM, sorted(conditions.trials))
        elif node.kind is Kind.CHEST:
            node.chest = chests[place % len(chests)]


def meet_the_gang(journey: Journey) -> None:
    campaign = journey.campaign
    deal = Deal(campaign.gangs[campaign.act - 1])
    journey.begin(seat_everybody(journey.scenario, journey.chance, deal))
    open_meeting(Meeting(journey.state, journey.scenario), vouched=campaign.tips)


def close_act(journey: Journey) -> None:
    game, numbers = Meeting(journey.state, journey.scenario).settlement, journey.numbers.boss
    assert game.verdict is not None
    won = PLAYER in winners(game.seats, game.verdict)
    journey.turn_the_page()
    journey.stop_at(Place.REVIEW)
    met = journey.record(events.GangMet(game.setup, won))
    if won:
        gain_reputation(journey, numbers.reputation, "paid", met)
    else:
        fortunes.reprimand(journey, met)
        raise_suspicion(journey, numbers.suspicion, "gang", met)
    closed = journey.record(events.ActClosed(journey.campaign.act, journey.act_kpi))
    if (short := journey.tuning.table.plan - journey.act_kpi) > 0:
        raise_suspicion(journey, short * numbers.kpi_short, "plan", closed)
    journey.campaign.closed.append(standing_now(journey))


def standing_now(journey: Journey) -> Standing:
    officer, links = journey.officer, journey.city.links_revealed
    return Standing(
        len(officer.cases), links, officer.reputation, officer.suspicion, officer.multiplier_tenths
    )
