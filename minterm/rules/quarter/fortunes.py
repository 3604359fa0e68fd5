"""Effects on the officer that any part of the route may cause, such as reprimands."""

from minterm.rules.cards import Wear
from minterm.rules.desk.scrutiny import note_scrutiny
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.quarter import events
from minterm.rules.quarter.play import Journey

_STREAM = "fortunes"


def reprimand(journey: Journey, cause: int | None) -> None:
    """One that the officer does not have yet. With none left, suspicion."""
    held = journey.campaign.reprimands
    if left := sorted(set(journey.script.conditions.reprimands) - set(held)):
        held.append(journey.chance.pick(_STREAM, left))
        journey.add_event(events.Reprimanded(held[-1], cause=cause))
    else:
        raise_suspicion(journey, 1, "reprimands", cause)


def lift_reprimand(journey: Journey, index: int) -> None:
    journey.add_event(events.ReprimandLifted(journey.campaign.reprimands.pop(index)))


def ease_suspicion(journey: Journey, amount: int) -> None:
    eased = min(amount, journey.officer.suspicion)
    journey.officer.suspicion -= eased
    fell = journey.add_event(events.SuspicionFell(eased))
    note_scrutiny(journey, journey.officer.suspicion + eased, fell)


def remember(journey: Journey, district: str, amount: int) -> None:
    memory = journey.campaign.memory
    before = memory.get(district, 0)
    memory[district] = max(0, min(before + amount, journey.numbers.case.most_memory))
    if memory[district] != before:
        journey.add_event(events.Remembered(district, memory[district], memory[district] - before))


def tip(journey: Journey, count: int) -> None:
    campaign = journey.campaign
    campaign.tips = max(0, min(campaign.tips + count, journey.numbers.boss.most_tips))
    journey.add_event(events.Tipped(campaign.tips))


def upgrade(journey: Journey, index: int) -> None:
    held = journey.officer.boosts[index]
    better = journey.scenario.boosts[held.card].upgrade
    assert better is not None
    journey.add_event(events.Upgraded(held.card, better))
    held.card = better


def upgradable(journey: Journey) -> list[int]:
    boosts = journey.scenario.boosts
    return [index for index, held in enumerate(journey.officer.boosts) if boosts[held.card].upgrade]


def draw_cards(
    journey: Journey, boosts: int, result_cards: int, lasting: bool = False
) -> list[str]:
    """So many different ones of each sort. An upgrade is never dealt."""
    scenario = journey.scenario
    dealt = [id for id, card in scenario.boosts.items() if card.upgrade]
    dealt = [id for id in dealt if not lasting or scenario.boosts[id].wear is not Wear.SINGLE]
    return [
        *journey.chance.sample("loot", sorted(dealt), boosts),
        *journey.chance.sample("loot", sorted(scenario.result_cards), result_cards),
    ]
