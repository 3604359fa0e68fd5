"""What the act, the district, the trial, the reprimands and the patron do to the rules' numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from minterm.rules.quarter.campaign import Campaign
from minterm.rules.quarter.script import Condition, Script
from minterm.rules.tuning import LEAST, MOST, Tuning


class InForce(NamedTuple):
    """`source` is act, district, trial, reprimand, favour or price."""

    source: str
    id: str
    condition: Condition


def in_force(script: Script, campaign: Campaign) -> Iterator[InForce]:
    conditions, summons, patronage = script.conditions, campaign.summons, campaign.patronage
    if summons and summons.trial:
        yield InForce("trial", summons.trial, conditions.trials[summons.trial])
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


def adjusted(tuning: Tuning, conditions: Iterable[Condition]) -> Tuning:
    changes: dict[str, dict[str, Any]] = {}
    for condition in conditions:
        additions: list[tuple[str, dict[str, Any]]] = [
            *condition.adjust.items(),
            ("rolls", condition.pairs),
        ]
        for section, amounts in additions:
            for name, amount in amounts.items():
                so_far = changes.setdefault(section, {})
                so_far[name] = so_far.get(name, getattr(getattr(tuning, section), name)) + amount
    for section, values in changes.items():
        for name, value in values.items():
            if isinstance(value, int):
                place = f"{section}.{name}"
                values[name] = max(LEAST.get(place, 0), min(value, MOST.get(place, value)))
            else:
                values[name] = tuple(dict.fromkeys(value))
    sections = {name: replace(getattr(tuning, name), **values) for name, values in changes.items()}
    return replace(tuning, **sections)


def tuning_in(tuning: Tuning, script: Script, campaign: Campaign) -> Tuning:
    return adjusted(tuning, (each.condition for each in in_force(script, campaign)))
