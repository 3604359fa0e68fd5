"""The ministry's audit of a campaign: each act marked as a report, and their mean."""

from typing import NamedTuple

from minterm.rules.audit.career import Books, Career, fate_for, review_books
from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.quarter.acts import standing_now
from minterm.rules.quarter.campaign import Standing
from minterm.rules.quarter.play import Journey


class Careers(NamedTuple):
    acts: tuple[Career, ...]
    whole: Career


def review_campaign(journey: Journey) -> Careers:
    """An act cut short by the officer's arrest is marked as it stood."""
    campaign, dead = journey.campaign, fatal_acts(journey)
    ends = campaign.closed + [standing_now(journey)] * (len(campaign.closed) < campaign.act)
    acts = []
    for before, after in zip([Standing(0, 0, 0, 0, 0), *ends], ends, strict=False):
        books = Books(
            journey.officer.cases[before.cases : after.cases],
            journey.tuning.table.plan,
            after.links - before.links,
            after.reputation,
            after.suspicion,
            after.multiplier_tenths,
        )
        acts.append(review_books(journey, books, dead))
    score = sum(act.score for act in acts) // len(acts)
    fate = fate_for(score, journey.officer.suspicion, journey.tuning.career)
    return Careers(tuple(acts), Career((), score, fate))
