"""Beginning a campaign, and each of its acts."""

from itertools import cycle

from minterm.rules.chance import Chance
from minterm.rules.desk.deal_out import new_officer
from minterm.rules.officer_and_city import City
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.act_map import roll_map
from minterm.rules.quarter.campaign import (
    Campaign,
    Halt,
    HeldKeepsake,
    Kind,
    Node,
    Place,
    Posting,
    Standing,
)
from minterm.rules.quarter.keepsakes import lay_out_one_of_each
from minterm.rules.quarter.passages import Part
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.plot import cast_passage
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode

_STREAM = "postings"


def new_campaign(scenario: Scenario, seed: int, posting: Posting) -> GameState:
    chance = Chance(seed, {})
    gangs = chance.shuffled("gangs", sorted(scenario.mincity().gangs))
    campaign = Campaign(posting.acts, 1, gangs[: posting.acts], posting.rank)
    if posting.keepsake:
        campaign.keepsakes, campaign.trial_run = [HeldKeepsake(posting.keepsake)], True
    officer, halt = new_officer(scenario.tuning.start), Halt("halt", Place.BRIEFING)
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
    journey.open_activity()
    journey.stop_at(Place.BRIEFING).picks = 1
    lay_out_one_of_each(journey)
    journey.add_event(events.ActBegan(campaign.act))
    for district in sorted(campaign.memory):
        fortunes.remember(journey, district, -journey.numbers.case.memory_fades)
    journey.halt.passage = cast_passage(journey, Part.OPENING)


def furnish(journey: Journey, floor: list[Node]) -> None:
    """Gives each case a district and a trial, and each chest its loot. Neighbours differ."""
    chance, conditions = journey.chance, journey.script.conditions
    districts = chance.shuffled(_STREAM, sorted(conditions.districts))
    chests = chance.shuffled(_STREAM, sorted(journey.script.chests))
    for place, node in enumerate(floor):
        if node.is_case:
            node.district = districts[place % len(districts)]
            is_tried = chance.below(_STREAM, 100) < journey.numbers.case.trial_percent
            if is_tried or node.kind is Kind.ELITE:
                node.trial = chance.pick(_STREAM, sorted(conditions.trials))
        elif node.kind is Kind.CHEST:
            node.chest = chests[place % len(chests)]
    indict(journey, floor)


def indict(journey: Journey, floor: list[Node]) -> None:
    """Gives each case an indictment, and each major case an opponent. Neighbours differ."""
    chance, script, act = journey.chance, journey.script, journey.campaign.act
    cases = [node for node in floor if node.is_case]
    majors = [node for node in cases if node.kind is Kind.ELITE]
    for nodes, major in ((majors, True), ([n for n in cases if n.kind is Kind.CASE], False)):
        rows = script.indictments.items()
        fitting = sorted(id for id, each in rows if each.major is major and act in each.acts)
        drawn = chance.sample("indictments", fitting, len(nodes))
        for node, indictment in zip(nodes, cycle(drawn)):
            node.indictment = indictment
    drawn = chance.sample("opponents", sorted(script.opponents), len(majors))
    for node, opponent in zip(majors, cycle(drawn)):
        node.opponent = opponent


def standing_now(state: GameState) -> Standing:
    officer, links = state.officer, state.city.links_revealed
    return Standing(
        len(officer.cases), links, officer.reputation, officer.suspicion, officer.multiplier_tenths
    )
