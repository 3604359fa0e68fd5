"""What the act, district, trial, opponent, reprimands, patron and rank do to the rules' numbers."""

from collections.abc import Iterator
from typing import NamedTuple

from minterm.rules.conditions import Condition, adjusted
from minterm.rules.quarter.campaign import Campaign
from minterm.rules.quarter.script import Script
from minterm.rules.tuning import Tuning


class InForce(NamedTuple):
    """`source` is act, district, trial, opponent, reprimand, favour, price or rank."""

    source: str
    id: str
    condition: Condition


def in_force(script: Script, campaign: Campaign) -> Iterator[InForce]:
    conditions, summons, patronage = script.conditions, campaign.summons, campaign.patronage
    if summons and summons.trial:
        yield InForce("trial", summons.trial, conditions.trials[summons.trial])
    if summons and summons.opponent:
        yield InForce("opponent", summons.opponent, script.opponents[summons.opponent])
    if summons:
        yield InForce("district", summons.district, conditions.districts[summons.district])
    yield InForce("act", str(campaign.act), conditions.acts[campaign.act - 1])
    for id in campaign.reprimands:
        yield InForce("reprimand", id, conditions.reprimands[id])
    if patronage:
        patron = script.patrons[patronage.patron]
        yield InForce("favour", patronage.favour, patron.favours[patronage.favour])
        if patronage.pays_price:
            yield InForce("price", patronage.patron, patron.price)
    for number, rank in enumerate(script.ranks[: campaign.rank], 1):
        yield InForce("rank", str(number), rank)


def conditions_on(script: Script, campaign: Campaign) -> list[Condition]:
    """All that changes a number, which keepsakes may do too."""
    conditions = [each.condition for each in in_force(script, campaign)]
    return conditions + [script.keepsakes[k.card] for k in campaign.keepsakes]


def tuning_in(tuning: Tuning, script: Script, campaign: Campaign) -> Tuning:
    return adjusted(tuning, conditions_on(script, campaign))
