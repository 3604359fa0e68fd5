"""What the ministry marks in a campaign: each act, as a report of its own."""

from bisect import bisect
from collections import Counter
from itertools import pairwise

from minterm.rules.audit.career import Books, judge, marking_of
from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.audit.verdict import Verdict
from minterm.rules.commands import Play
from minterm.rules.quarter.acts import standing_now
from minterm.rules.quarter.campaign import Campaign, Standing
from minterm.rules.quarter.events import ActBegan, DiedInCustody, IndictmentMissed
from minterm.rules.quarter.play import Journey
from minterm.rules.state import GameState


def campaign_books(
    state: GameState, campaign: Campaign, plan: int, missed: Counter[int]
) -> list[Books]:
    """An act cut short by the officer's arrest is marked as it stood. `missed` counts the
    indictments missed in each act."""
    standings = [Standing(0, 0, 0, 0, 0), *campaign.closed]
    if len(campaign.closed) < campaign.act:
        standings.append(standing_now(state))
    return [
        Books(
            state.officer.cases[before.cases : after.cases],
            plan,
            after.links - before.links,
            after.reputation,
            after.suspicion,
            after.multiplier_tenths,
            indictments_missed=missed[act],
        )
        for act, (before, after) in enumerate(pairwise(standings), 1)
    ]


def missed_by_act(play: Play) -> Counter[int]:
    acts, beginnings = [0, *(e.act for e in play.events_of(ActBegan))], play.places_of(ActBegan)
    return Counter(acts[bisect(beginnings, place)] for place in play.places_of(IndictmentMissed))


def campaign_verdict(play: Play) -> Verdict:
    state = play.state
    assert state.campaign is not None
    whole = Play(state, play.scenario)  # without the conditions of the activity in hand
    books = campaign_books(state, state.campaign, whole.tuning.table.plan, missed_by_act(whole))
    return judge(books, state.officer.suspicion, marking_of(whole, fatal_acts(whole)))


def verdict_so_far(journey: Journey) -> Verdict:
    """It counts only the deaths that have come out, and no KPI that there is still time for."""
    state, campaign = journey.state, journey.campaign
    books = campaign_books(state, campaign, journey.tuning.table.plan, missed_by_act(journey))
    if len(campaign.closed) < campaign.act:
        books[-1] = books[-1]._replace(quota=min(books[-1].quota, journey.act_kpi))
    dead = {event.citizen for event in journey.events_of(DiedInCustody)}
    return judge(books, state.officer.suspicion, marking_of(journey, dead))
