"""Whether the events and passages that a campaign has told, and whom they name, hold together."""

from collections.abc import Iterator

from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.quarter.campaign import Campaign, Halt, Telling
from minterm.rules.quarter.events import StoryClosed
from minterm.rules.quarter.passages import TOLD_AT
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import unknown_ids


def plot_findings(state: GameState, campaign: Campaign, scenario: Scenario) -> Iterator[Finding]:
    """Relies on the act being sound. A mark that no event sets any longer does no harm."""
    script, activity = scenario.quarter(), state.activity
    people = {id for id in state.city.met if id in scenario.directory}

    def named(place: str, told: Telling | StoryClosed) -> Iterator[Finding]:
        yield from unknown_ids(place, [told.subject], people)
        yield from unknown_ids(place, [told.patron], script.patrons)

    if len(set(campaign.marks)) < len(campaign.marks):
        yield "campaign.marks", "names a mark twice"
    if told := campaign.telling:
        yield from named("campaign.telling", told)
        if not isinstance(activity, Inquiry) or activity.story != told.id:
            yield "campaign.telling", "should be of the story in hand"
    if isinstance(activity, Halt) and (told := activity.passage):
        yield from named("activity.passage", told)
        part = TOLD_AT.get(activity.place)
        written = script.acts[campaign.act - 1].passages(part) if part else ()
        yield from unknown_ids("activity.passage", [told.id], {each.id for each in written})
    still_open = set(campaign.stories_told) & script.events.keys()
    for index, event in enumerate(state.history):
        if isinstance(event, StoryClosed):
            place = f"history.events[{index}]"
            yield from named(place, event)
            if event.story not in still_open or not 1 <= event.act <= campaign.act:
                yield place, "should close an event that was told, once, in an act that has begun"
            still_open.discard(event.story)
