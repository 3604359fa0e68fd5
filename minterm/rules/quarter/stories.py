"""A text event, the rare inquiry or roster in its place, and what a story's effects do."""

from collections.abc import Callable
from functools import partial

from minterm.rules.inquiry.reading import Reading, open_story
from minterm.rules.quarter import events, facts, fortunes, plot
from minterm.rules.quarter.campaign import Place, Telling
from minterm.rules.quarter.keepsakes import lay_out_keepsakes
from minterm.rules.quarter.play import Journey

_STREAM = "stories"


def something_happens(journey: Journey) -> None:
    """Picks a sequel that is due, or else an untold event, or now and then an inquiry or roster."""
    if due := plot.sequels_due(journey):
        tell(journey, journey.chance.pick(_STREAM, due))
        return
    numbers, told = journey.numbers.stories, set(journey.campaign.stories_told)
    inquiries = sorted(journey.scenario.stories.keys() - told)
    short = plot.fresh_events(journey)
    roll = journey.chance.below(_STREAM, 100)
    if roll < numbers.inquiry_percent and inquiries:
        journey.stop_at(Place.INVITATION, journey.chance.pick(_STREAM, inquiries))
    elif roll >= 100 - numbers.roster_percent or not short:
        journey.stop_at(Place.INVITATION)
    else:
        tell(journey, journey.chance.pick(_STREAM, short))


def tell(journey: Journey, story: str) -> None:
    journey.campaign.stories_told.append(story)
    if story not in journey.scenario.stories:
        journey.campaign.telling = plot.cast_event(journey, story)
    holds = partial(facts.holds, journey)
    journey.begin(open_story(journey.scenario, journey.chance, story, None, holds))
    Reading(journey.state, journey.scenario).begin()


def close_story(journey: Journey) -> None:
    inquiry = Reading(journey.state, journey.scenario).inquiry
    effects = sorted(inquiry.effects.items())
    if inquiry.story in journey.scenario.stories:
        effects += [("reputation", journey.numbers.stories.inquiry_reputation), ("tip", 1)]
    else:
        _note_the_ending(journey, inquiry.story, inquiry.now.scene)
    journey.open_activity()
    journey.stop_at(Place.OUTCOME, inquiry.story)
    # Relief first, so that a story which gives and takes is judged on the whole.
    for name, amount in sorted(effects, key=lambda effect: effect[1] > 0):
        if name in EFFECTS and amount:
            EFFECTS[name](journey, amount)


def _note_the_ending(journey: Journey, story: str, ending: str) -> None:
    campaign = journey.campaign
    told, campaign.telling = campaign.telling or Telling(story), None
    journey.add_event(events.StoryClosed(story, campaign.act, ending, told.subject, told.patron))


def _reprimand(journey: Journey, amount: int) -> None:
    for _ in range(abs(amount)):
        if amount > 0:
            fortunes.reprimand(journey, None)
        elif journey.campaign.reprimands:
            fortunes.lift_reprimand(journey, -1)
        else:
            fortunes.ease_suspicion(journey, 1)


def _give(journey: Journey, boosts: int, result_cards: int) -> None:
    """The cards are laid out to be taken, since the hand may be full."""
    cards = fortunes.draw_cards(journey, boosts, result_cards, lasting=True)
    journey.halt.cards += cards
    journey.halt.picks += len(cards)


def _boost(journey: Journey, amount: int) -> None:
    _give(journey, max(0, amount), 0)
    hand = journey.officer.boosts
    for _ in range(min(-amount, len(hand))):
        journey.add_event(events.Discarded(hand.pop(journey.chance.below(_STREAM, len(hand))).card))


def _upgrade(journey: Journey, amount: int) -> None:
    """Upgrades a boost, or gives a new one if none can be upgraded."""
    for _ in range(amount):
        if places := fortunes.upgradable(journey):
            fortunes.upgrade(journey, journey.chance.pick(_STREAM, places))
        else:
            journey.add_event(events.NothingToUpgrade())
            _give(journey, 1, 0)


def _memory(journey: Journey, amount: int) -> None:
    """The district that remembers most forgets. Any that still can may learn to remember."""
    memory, most = journey.campaign.memory, journey.numbers.case.most_memory
    districts = journey.chance.shuffled(_STREAM, sorted(journey.script.conditions.districts))
    if amount < 0:
        fortunes.remember(journey, max(districts, key=lambda id: memory.get(id, 0)), amount)
    else:
        fortunes.remember(journey, min(districts, key=lambda id: memory.get(id, 0) >= most), amount)


def _keepsake(journey: Journey, amount: int) -> None:
    journey.halt.picks += lay_out_keepsakes(journey, max(0, amount))


EFFECTS: dict[str, Callable[[Journey, int], None]] = {
    "reputation": lambda journey, amount: fortunes.change_reputation(journey, amount, None),
    "suspicion": lambda journey, amount: fortunes.change_suspicion(journey, amount, None),
    "reprimand": _reprimand,
    "boost": _boost,
    "result_card": lambda journey, amount: _give(journey, 0, max(0, amount)),
    "upgrade": _upgrade,
    "tip": fortunes.tip,
    "memory": _memory,
    "merit": fortunes.commend,
    "keepsake": _keepsake,
    "floor": fortunes.move_floor,
}
