"""Whether what a campaign brought to the mine, in this act and earlier ones, can be told."""

from collections.abc import Iterator

from minterm.rules.mincity.settlement import MOST_GIVEN, Settlement
from minterm.rules.quarter.campaign import Campaign
from minterm.rules.quarter.events import GangMet
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import unknown_ids


def mine_findings(state: GameState, _: Campaign, scenario: Scenario) -> Iterator[Finding]:
    script = scenario.quarter()
    givers = {*script.patrons, *script.keepsakes}
    for index, event in enumerate(state.history):
        place = f"history.events[{index}]"
        if isinstance(event, GangMet):
            yield from unknown_ids(place, [event.gang], scenario.mincity().gangs)
            yield from unknown_ids(place, event.people or (), scenario.mincity().people)
        # By name, since the map opens sooner without MinCity's events.
        elif event.type == "favour_used":
            yield from unknown_ids(place, [vars(event)["favour"]], givers)
    if isinstance(state.activity, Settlement):
        favours = state.activity.favours or []
        yield from unknown_ids("activity.favours", [each.id for each in favours], givers)
        is_repeated = len({each.id for each in favours}) < len(favours)
        if is_repeated or not all(0 <= each.amount <= MOST_GIVEN for each in favours):
            yield "activity.favours", f"should all differ, and give {MOST_GIVEN} at most"
