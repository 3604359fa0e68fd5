"""Whether a campaign holds together: its map, the way through it, and the activity in hand."""

from collections.abc import Container, Iterator
from itertools import chain

from minterm.rules import history
from minterm.rules.mystery.written import concerned_by
from minterm.rules.quarter import events
from minterm.rules.quarter.campaign import Campaign, Halt, Kind, Node, Place, Summons
from minterm.rules.quarter.zones import MOST_FLOORS, MOST_WIDTH
from minterm.rules.roster.generator import LEVELS, MOST_CLUES, SIZES, level_of
from minterm.rules.roster.puzzle import CATEGORIES, HOURS, Relation, Roster, holds
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.rules.tuning import MOST
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import first_few, unknown_ids
from minterm.storage.saves.mine_soundness import mine_findings
from minterm.storage.saves.plot_soundness import plot_findings

_OWN_ACTIVITIES = ("halt", "roster")
_TOLD_AT_A_HALT = (
    history.Released,
    history.Said,
    history.ReputationChanged,
    *(history.SuspicionRose, history.ScrutinyChanged, history.ScrutinyAhead),
    history.Succumbed,
    *(history.Matched, history.Burned, history.Warned, history.TakenLater, history.Escaped),
)


def campaign_findings(state: GameState, scenario: Scenario) -> list[Finding]:
    """Checks a campaign's ids, map, progress and activity, as far as the first with a fault."""
    campaign = state.campaign
    assert campaign is not None
    for step in (_ids, _triggers, _map, _progress, _activity, plot_findings, mine_findings):
        if findings := first_few(step(state, campaign, scenario)):
            return findings
    return []


def _ids(state: GameState, campaign: Campaign, scenario: Scenario) -> Iterator[Finding]:
    script = scenario.quarter()
    conditions, patronage, summons = script.conditions, campaign.patronage, campaign.summons
    yield from unknown_ids("campaign.gangs", campaign.gangs, scenario.mincity().gangs)
    yield from unknown_ids("campaign.memory", campaign.memory, conditions.districts)
    yield from unknown_ids("campaign.reprimands", campaign.reprimands, conditions.reprimands)
    yield from unknown_ids(
        "campaign.stories_told", campaign.stories_told, {*scenario.stories, *script.events}
    )
    nodes: list[Node | Summons] = [node for floor in campaign.floors for node in floor]
    for terms in nodes + ([summons] if summons else []):
        place = "campaign.summons" if terms is summons else "campaign.floors"
        yield from unknown_ids(place, [terms.district], conditions.districts)
        yield from unknown_ids(place, [terms.trial], conditions.trials)
        yield from unknown_ids(place, [terms.indictment], script.indictments)
        yield from unknown_ids(place, [terms.opponent], script.opponents)
        yield from unknown_ids(place, [getattr(terms, "chest", None)], script.chests)
    if patronage:
        patron = script.patrons.get(patronage.patron)
        yield from unknown_ids("campaign.patronage", [patronage.patron], script.patrons)
        yield from unknown_ids(
            "campaign.patronage", [patronage.favour], patron.favours if patron else ()
        )
    known: dict[str, Container[str]] = {
        "district": conditions.districts,
        "reprimand": conditions.reprimands,
        "patron": script.patrons,
        "upgrade": scenario.boosts,
        "indictment": script.indictments,
        "keepsake": script.keepsakes,
        "opponent": script.opponents,
    }
    for index, event in enumerate(state.history):
        place = f"history.events[{index}]"
        for field in known.keys() & vars(event).keys():
            yield from unknown_ids(place, [vars(event)[field]], known[field])
        if isinstance(event, events.FavourWon) and event.patron in script.patrons:
            yield from unknown_ids(place, [event.favour], script.patrons[event.patron].favours)
        if isinstance(event, events.ActBegan) and not 1 <= event.act <= len(conditions.acts):
            yield place, "has a bad value for act"


def _triggers(state: GameState, campaign: Campaign, scenario: Scenario) -> Iterator[Finding]:
    held = [each.card for each in campaign.keepsakes]
    yield from unknown_ids("campaign.keepsakes", held, scenario.quarter().keepsakes)
    if len(set(held)) < len(held) or len(held) > MOST["terms.keepsakes_held"]:
        yield (
            "campaign.keepsakes",
            f"should be {MOST['terms.keepsakes_held']} at most, all different",
        )
    if campaign.answered > len(state.history):
        yield "campaign.answered", "counts more events than there are"
    if campaign.suspicion_floor > state.officer.suspicion:
        yield "campaign.suspicion_floor", "is above the officer's suspicion"
    if summons := campaign.summons:
        people = [*summons.alibis, *summons.padding, *summons.docking, *chain(*summons.ties)]
        yield from unknown_ids("campaign.summons", people, state.city.met)
        for mystery in summons.mysteries:
            versions = scenario.versions_of(concerned_by(mystery.version))
            yield from unknown_ids("campaign.summons.mysteries", [mystery.version], versions)


def _map(state: GameState, campaign: Campaign, _: Scenario) -> Iterator[Finding]:
    floors = campaign.floors
    if not 2 <= len(floors) <= MOST_FLOORS or not all(0 < len(f) <= MOST_WIDTH for f in floors):
        yield "campaign.floors", f"should be 2 to {MOST_FLOORS} floors of 1 to {MOST_WIDTH} nodes"
        return
    for number, (floor, following) in enumerate(zip(floors, [*floors[1:], []], strict=True)):
        for place, node in enumerate(floor):
            leads_on = set(node.next) <= set(range(len(following))) and bool(node.next) == bool(
                following
            )
            fits = (node.kind is Kind.START, node.kind is Kind.BOSS) == (not number, not following)
            is_chest = node.kind is Kind.CHEST
            furnished = (bool(node.district), bool(node.chest)) == (node.is_case, is_chest)
            if not (leads_on and fits and furnished):
                yield f"campaign.floors[{number}][{place}]", "does not fit its kind and its floor"
    path, ways = campaign.path, [0]
    for floor, place in zip(floors, path, strict=False):
        ways = floor[place].next if place in ways and place < len(floor) else [-1]
    if not 0 < len(path) <= len(floors) or ways == [-1]:
        yield "campaign.path", "does not follow the map"


def _progress(state: GameState, campaign: Campaign, scenario: Scenario) -> Iterator[Finding]:
    activity, cases = state.activity, state.officer.cases
    if (
        not 1
        <= campaign.act
        <= campaign.acts
        == len(campaign.gangs)
        <= len(scenario.quarter().conditions.acts)
    ):
        yield "campaign.act", "should be one of the campaign's acts, each of which has a gang"
    ranks = len(scenario.quarter().ranks)
    if not 1 <= campaign.rank <= ranks:
        yield "campaign.rank", f"should be from 1 to {ranks}"
    reviewing = isinstance(activity, Halt) and activity.place is Place.REVIEW
    counts = [standing.cases for standing in campaign.closed]
    counts += [campaign.summons.cases] if campaign.summons else []
    if len(campaign.closed) != campaign.act - 1 + reviewing or sorted([*counts, len(cases)]) != [
        *counts,
        len(cases),
    ]:
        yield "campaign.closed", "does not fit the act and the cases handed over"
    if (campaign.node.kind is Kind.BOSS) != (reviewing or activity.kind == "mincity"):
        yield "activity", "is not what happens at the last node of the path"
    if (campaign.summons is not None) != (activity.kind == "desk"):
        yield "campaign.summons", "should be there exactly when a case is"
    if not 0 <= campaign.opened <= len(state.history) or (
        campaign.scene_over and activity.kind in _OWN_ACTIVITIES
    ):
        yield "campaign.opened", "does not fit the activity in hand"
    if {case.citizen for case in cases} != set(filter(state.city.is_jailed, state.city.met)):
        yield "officer.cases", "should be of exactly those who are in jail"


def _activity(state: GameState, campaign: Campaign, scenario: Scenario) -> Iterator[Finding]:
    activity = state.activity
    if isinstance(activity, Roster) and not _is_a_roster(activity, scenario):
        yield "activity", "is not a roster that can be solved"
    if isinstance(activity, Halt):
        script = scenario.quarter()
        subjects: dict[Place, Container[str | None]] = {
            Place.CHEST: script.chests,
            Place.BANQUET: script.patrons,
            Place.INVITATION: {None, *scenario.stories},
            Place.OUTCOME: {None, *scenario.stories, *script.events},
        }
        if activity.subject not in subjects.get(activity.place, {None}):
            yield "activity.subject", f"does not fit a halt of the kind {activity.place}"
        yield from unknown_ids(
            "activity.cards",
            activity.cards,
            {*scenario.boosts, *scenario.result_cards, *script.keepsakes},
        )
        yield from unknown_ids("activity.patrons", activity.patrons, script.patrons)
        for index, event in enumerate(state.history[campaign.opened :], campaign.opened):
            is_of_the_route = (
                event.__module__ == events.__name__ and type(event) is not events.Hinted
            )
            if not is_of_the_route and not isinstance(event, _TOLD_AT_A_HALT):
                yield f"history.events[{index}]", "could not have happened at a halt"


def _is_a_roster(roster: Roster, scenario: Scenario) -> bool:
    size, names = roster.size, scenario.quarter().roster
    if roster.level not in LEVELS or size not in SIZES.values():
        return False
    if not len(roster.names) == len(roster.rows) == size * len(CATEGORIES):
        return False
    for category, known in zip(CATEGORIES, (names.people, names.places, names.hours), strict=True):
        part = slice(category * size, (category + 1) * size)
        rows = roster.rows[part] if category == HOURS else sorted(roster.rows[part])
        if len(set(roster.names[part]) & known.keys()) < size or rows != list(range(size)):
            return False
    cells, timed = set(roster.cells()), range(HOURS * size)
    for clue in roster.clues:
        is_order = clue.relation is Relation.BEFORE
        fits = clue.a in timed and clue.b in timed if is_order else (clue.a, clue.b) in cells
        if not fits or not holds(clue, roster.rows):
            return False
    marks = roster.ticks + roster.crosses
    is_marked_once = len(set(marks) & cells) == len(marks)
    return is_marked_once and len(roster.clues) <= MOST_CLUES and bool(level_of(size, roster.clues))
