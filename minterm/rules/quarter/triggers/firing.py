"""After each command, the opponent and the keepsakes answer whatever has newly happened."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from minterm.rules.commands import Play
from minterm.rules.desk.play import Desk
from minterm.rules.desk.table import Table
from minterm.rules.quarter import events
from minterm.rules.quarter.campaign import Halt, HeldKeepsake
from minterm.rules.quarter.grave_deeds import note_grave_deed
from minterm.rules.quarter.play import Journey, journey_of
from minterm.rules.quarter.triggers.effects import EFFECTS, is_a_bargain, is_possible
from minterm.rules.quarter.triggers.facts import all_hold
from minterm.rules.quarter.triggers.limits import changes_nothing
from minterm.rules.quarter.triggers.moments import happenings_at
from minterm.rules.quarter.triggers.occasion import Occasion
from minterm.rules.quarter.triggers.written import Trigger


class _Armed(NamedTuple):
    """A trigger in force. Without a `held` keepsake, it is the opponent's."""

    owner: str
    place: int
    trigger: Trigger
    held: HeldKeepsake | None = None


def fire_triggers(play: Play, left_undone: Container[str] = ()) -> None:
    """What an effect does is answered in its turn. Nothing is answered in the middle of a roll,
    whose cards must stay where they are, so it waits for the roll to end. A rehearsal has
    effects that are `left_undone`."""
    state, table = play.state, play.state.activity
    if isinstance(table, Table) and table.attempt:
        return
    journey = journey_of(play)
    campaign, desk = journey.campaign, None
    # Once the report has been submitted, nothing more can be done at its table.
    is_open = isinstance(table, Table) and not campaign.scene_over
    while campaign.answered < len(state.history):
        place, campaign.answered = campaign.answered, campaign.answered + 1
        if state.over or not isinstance(table, Table | Halt):  # a story or the mine cannot tell it
            continue
        note_grave_deed(journey, place)
        for happening in happenings_at(state.history, place):
            if desk is None and is_open:
                desk = play if isinstance(play, Desk) else Desk(state, play.scenario)
            for armed in _in_force(journey):
                if armed.trigger.when is happening.moment and not state.over:
                    _try(Occasion(journey, desk, happening), armed, place, left_undone)


def _in_force(journey: Journey) -> Iterator[_Armed]:
    summons, script = journey.campaign.summons, journey.script
    if summons and summons.opponent:
        for index, trigger in enumerate(script.opponents[summons.opponent].triggers):
            yield _Armed(summons.opponent, index, trigger)
    for held in journey.campaign.keepsakes:
        for index, trigger in enumerate(script.keepsakes[held.card].triggers):
            yield _Armed(held.card, index, trigger, held)


def _is_its_own_doing(journey: Journey, armed: _Armed, place: int) -> bool:
    """A trigger that secures a paper when one is secured means one more, and not all of them."""
    history = journey.state.history
    match None if (cause := history[place].cause) is None else history[cause]:
        case events.KeepsakeFired(owner, trigger) if armed.held:
            return (owner, trigger) == (armed.owner, armed.place)
        case events.OpponentAnswered(owner, trigger) if not armed.held:
            return (owner, trigger) == (armed.owner, armed.place)
    return False


def _try(occasion: Occasion, armed: _Armed, cause: int, left_undone: Container[str]) -> None:
    journey, trigger, held = occasion.journey, armed.trigger, armed.held
    fired, key = journey.campaign.fired, f"{armed.owner}/{armed.place}"
    if fired.get(key, 0) >= trigger.times or not all_hold(trigger.provided, occasion):
        return
    if _is_its_own_doing(journey, armed, cause) or not is_a_bargain(trigger.then, journey):
        return
    if not all(is_possible(name, occasion) for name in trigger.then):
        return
    # A tally still counts up, and waits one short of full until there is something to change.
    is_due = not held or trigger.every == 1 or held.tally + 1 >= trigger.every
    if is_due and changes_nothing(trigger.then, occasion):
        return
    if held and trigger.every > 1:
        held.tally = (held.tally + 1) % trigger.every
        if held.tally:
            journey.add_event(events.Tallied(held.card, held.tally, cause=cause))
            return
    fired[key] = fired.get(key, 0) + 1
    kind = events.KeepsakeFired if held else events.OpponentAnswered
    citizen = occasion.happening.citizen
    about = citizen if citizen in journey.city.met else None
    firing = journey.add_event(kind(armed.owner, armed.place, about, cause=cause))
    for name, effect in EFFECTS.items():
        if name in left_undone:
            continue
        # An earlier effect may have taken away what this one needed.
        if name in trigger.then and not journey.finished and is_possible(name, occasion):
            effect.do(occasion, trigger.then[name], firing)
