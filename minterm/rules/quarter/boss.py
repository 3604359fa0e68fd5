"""The end of an act: MinCity against its gang, and the review of the plan."""

from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.mincity.deal import open_meeting, seat_everybody
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.rounds import winners
from minterm.rules.mincity.settlement import PLAYER, Deal
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.acts import standing_now
from minterm.rules.quarter.campaign import Place
from minterm.rules.quarter.passages import Part
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.plot import cast_passage


def meet_the_gang(journey: Journey) -> None:
    campaign = journey.campaign
    deal = Deal(campaign.gangs[campaign.act - 1])
    journey.begin(seat_everybody(journey.scenario, journey.chance, deal))
    open_meeting(Meeting(journey.state, journey.scenario), vouched=campaign.tips)


def close_act(journey: Journey) -> None:
    game, numbers = Meeting(journey.state, journey.scenario).settlement, journey.numbers.boss
    assert game.verdict is not None
    won = PLAYER in winners(game.seats, game.verdict)
    journey.open_activity()
    journey.stop_at(Place.REVIEW)
    met = journey.add_event(events.GangMet(game.setup, won))
    if won:
        gain_reputation(journey, numbers.reputation, "paid", met)
    else:
        fortunes.reprimand(journey, met)
        raise_suspicion(journey, numbers.suspicion, "gang", met)
    closed = journey.add_event(events.ActClosed(journey.campaign.act, journey.act_kpi))
    if (short := journey.tuning.table.plan - journey.act_kpi) > 0:
        raise_suspicion(journey, short * numbers.kpi_short, "plan", closed)
    journey.campaign.closed.append(standing_now(journey.state))
    journey.halt.passage = cast_passage(journey, Part.CLOSE)
