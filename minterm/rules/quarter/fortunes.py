"""Effects on the officer that any part of the route may cause, such as reprimands."""

from minterm.rules.cards import Wear
from minterm.rules.desk.scrutiny import note_scrutiny
from minterm.rules.desk.standing import gain_reputation, raise_suspicion, spend_reputation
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


def ease_suspicion(journey: Journey, amount: int, cause: int | None = None) -> None:
    eased = min(amount, liftable(journey))
    journey.officer.suspicion -= eased
    fell = journey.add_event(events.SuspicionFell(eased, cause=cause))
    note_scrutiny(journey, journey.officer.suspicion + eased, fell)


def liftable(journey: Journey) -> int:
    """The suspicion that stands above the floor."""
    return max(0, journey.officer.suspicion - journey.campaign.suspicion_floor)


def change_suspicion(journey: Journey, amount: int, cause: int | None) -> None:
    """For a trigger, which is the cause, or for a story, which has none."""
    if amount > 0:
        raise_suspicion(journey, amount, "story" if cause is None else "trigger", cause)
    else:
        ease_suspicion(journey, -amount, cause)


def change_reputation(journey: Journey, amount: int, cause: int | None) -> None:
    """Like `change_suspicion`. A debt that cannot be paid adds 1 suspicion."""
    if amount > 0:
        gain_reputation(journey, amount, "story" if cause is None else "trigger", cause)
        return
    if paid := min(-amount, journey.officer.reputation):
        spend_reputation(journey, paid, "spent", cause)
    if paid < -amount:
        raise_suspicion(journey, 1, "debt", cause)


def move_floor(journey: Journey, amount: int, cause: int | None = None) -> None:
    """Suspicion that is below the new floor is brought up to it."""
    campaign = journey.campaign
    if amount := max(amount, -campaign.suspicion_floor):
        campaign.suspicion_floor += amount
        moved = journey.add_event(events.FloorMoved(amount, campaign.suspicion_floor, cause=cause))
        short = max(0, campaign.suspicion_floor - journey.officer.suspicion)
        raise_suspicion(journey, short, "floor", moved)


def remember(journey: Journey, district: str, amount: int, cause: int | None = None) -> None:
    memory = journey.campaign.memory
    before = memory.get(district, 0)
    memory[district] = now = max(0, min(before + amount, journey.numbers.case.most_memory))
    if now != before:
        journey.add_event(events.Remembered(district, now, now - before, cause=cause))


def tip(journey: Journey, count: int, cause: int | None = None) -> None:
    campaign = journey.campaign
    campaign.tips = max(0, min(campaign.tips + count, journey.numbers.boss.most_tips))
    journey.add_event(events.Tipped(campaign.tips, cause=cause))


def commend(journey: Journey, count: int, cause: int | None = None) -> None:
    for _ in range(count):
        journey.officer.multiplier_tenths += journey.tuning.officer.assignment_tenths
        journey.add_event(events.Commended(cause=cause))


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
