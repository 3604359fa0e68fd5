"""The end of an act: MinCity against its gang, and the review of the plan."""

from minterm.rules.desk.standing import gain_reputation, raise_suspicion
from minterm.rules.mincity import night
from minterm.rules.mincity.deal import seat_everybody
from minterm.rules.mincity.events import Guarded, Recognised, Vouched
from minterm.rules.mincity.play import Meeting
from minterm.rules.mincity.roles import GANG
from minterm.rules.mincity.rounds import winners
from minterm.rules.mincity.settlement import PLAYER, Deal, Settlement
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.acts import standing_now
from minterm.rules.quarter.baggage import favours_held, talked_of
from minterm.rules.quarter.campaign import Place
from minterm.rules.quarter.miners import gone_from_the_mine
from minterm.rules.quarter.passages import Part
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.plot import cast_passage


def meet_the_gang(journey: Journey) -> None:
    campaign = journey.campaign
    deal = Deal(campaign.gangs[campaign.act - 1])
    game = seat_everybody(journey.scenario, journey.chance, deal, gone_from_the_mine(journey))
    journey.begin(game)
    game.favours = favours_held(journey)
    recognitions = _who_remembers(journey, game)
    for each in recognitions:
        game.seats[each.seat].feeling = each.regard.feeling
    night.fall(meeting := Meeting(journey.state, journey.scenario))
    for event in (*recognitions, *_spend_tips(journey, game)):
        meeting.add_event(event)


def _who_remembers(journey: Journey, game: Settlement) -> list[Recognised]:
    """Every citizen is as likely as another, so thanks and grudges come in proportion to the
    deeds. So is every seat, whatever its role."""
    chance, numbers = journey.chance, journey.numbers.boss
    count = chance.pick("regard", range(numbers.fewest_remembering, numbers.most_remembering + 1))
    seats = sorted(chance.sample("regard", range(PLAYER + 1, len(game.seats)), count))
    citizens = chance.sample("regard", talked_of(journey), count)
    return [Recognised(seat, *known) for seat, known in zip(seats, citizens, strict=False)]


def _spend_tips(journey: Journey, game: Settlement) -> list[Vouched | Guarded]:
    """Each clears somebody else, and the first also posts a guard on the officer's door."""
    if not (tips := journey.campaign.tips):
        return []
    honest = [n for n, seat in enumerate(game.seats) if seat.role not in GANG and n != PLAYER]
    cleared = journey.chance.sample("roles", honest, tips)
    return [*map(Vouched, cleared), Guarded(PLAYER, journey.numbers.boss.guarded_until)]


def close_act(journey: Journey) -> None:
    game, numbers = Meeting(journey.state, journey.scenario).settlement, journey.numbers.boss
    assert game.verdict is not None
    won = PLAYER in winners(game.seats, game.verdict)
    journey.open_activity()
    journey.stop_at(Place.REVIEW)
    people = tuple(seat.person for seat in game.seats if seat.person)
    met = journey.add_event(events.GangMet(game.setup, won, people))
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
