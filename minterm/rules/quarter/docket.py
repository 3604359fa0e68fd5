"""Who is in a case's docket. It is chosen round a version, so that reading it pays."""

from collections.abc import Iterator
from itertools import chain

from minterm.rules.commands import Play
from minterm.rules.desk.table import Table
from minterm.rules.mystery.details import Source, is_heard, testimony_of
from minterm.rules.mystery.written import Version, concerned_by, split_id
from minterm.rules.quarter.campaign import Mystery
from minterm.rules.quarter.play import Journey

# Somebody with this alibi can be handed over on their own find.
HONEST_ALIBI = 1


def draw_docket(
    journey: Journey, district: str, quota: int, size: int
) -> tuple[list[str], list[Mystery]]:
    """A suspect for each KPI, with whoever gives them away, and then neighbours to fill it. There
    are always enough to meet the quota honestly, borrowed from other districts if need be."""
    cast = journey.scenario.directory
    unmet = journey.chance.shuffled("dockets", sorted(set(cast).difference(journey.city.met)))
    docket: list[str] = []
    mysteries: list[Mystery] = []
    # A file is read on first use, so each search stops as soon as it has enough.
    for suspect in _locals_first(journey, unmet, district):
        if len(_suspects(mysteries)) >= quota:
            break
        case = [] if suspect in _suspects(mysteries) else _case_against(journey, suspect)
        owners = (split_id(detail)[0] for each in case for detail in each.details)
        people = list(dict.fromkeys([*docket, suspect, *owners]))
        # A place is kept for each suspect who is still to be found.
        if case and len(people) + quota - len(_suspects(mysteries + case)) <= size:
            docket, mysteries = people, mysteries + case
    suspects = _suspects(mysteries)
    easy = (id for id in _locals_first(journey, unmet, district) if cast[id].alibi == HONEST_ALIBI)
    for _ in range(quota - len(suspects)):
        if citizen := next((id for id in easy if id not in suspects), None):
            docket = list(dict.fromkeys([*docket, citizen]))
    for citizen in _locals_first(journey, unmet, district):
        if len(docket) >= size:
            break
        if citizen not in docket:
            docket.append(citizen)
    return docket, mysteries


def _suspects(mysteries: list[Mystery]) -> set[str]:
    return {concerned_by(each.version) for each in mysteries}


def _locals_first(journey: Journey, people: list[str], district: str) -> Iterator[str]:
    cast = journey.scenario.directory
    return chain(
        (id for id in people if cast[id].district == district),
        (id for id in people if cast[id].district != district),
    )


def _case_against(journey: Journey, suspect: str) -> list[Mystery]:
    """Enough whole versions to meet the suspect's alibi with their own find, or else none."""
    needed = max(1, journey.scenario.directory[suspect].alibi - HONEST_ALIBI)
    versions = sorted(journey.scenario.versions_of(suspect).items())
    whole = [
        Mystery(id, pair)
        for id, version in journey.chance.shuffled("dockets", versions)
        if not journey.state.notebook.formed(id) and (pair := _open_pair(journey, version))
    ]
    return whole[:needed] if len(whole) >= needed else []


def _open_pair(journey: Journey, version: Version) -> tuple[str, str] | None:
    """Two details that make it, both in the statements of people who have not been met."""
    return next((p for p in version.pairs if all(_is_stated(journey, each) for each in p)), None)


def _is_stated(journey: Journey, detail: str) -> bool:
    owner, cast = split_id(detail)[0], journey.scenario.cast
    if owner not in cast or owner in journey.city.met:
        return False
    lines = testimony_of(owner, cast[owner], {})
    return any(detail in line.quotes for line in lines if line.source is Source.STATEMENT)


def is_beyond_the_docket(play: Play, version: str) -> bool:
    """Whether, in a case, each pair that makes it needs a detail that nobody here could give."""
    table = play.state.activity
    if play.state.campaign is None or not isinstance(table, Table):
        return False
    here = {*table.citizens.open, *table.citizens.deck, *(slot.citizen for slot in table.slots)}
    return not any(
        all(split_id(detail)[0] in here or is_heard(play, detail) for detail in pair)
        for pair in play.scenario.version(version).pairs
    )


def open_mysteries(play: Play) -> list[Mystery]:
    """The versions in this docket that the officer has yet to form."""
    summons = play.state.campaign.summons if play.state.campaign else None
    mysteries = summons.mysteries if summons else ()
    return [each for each in mysteries if not play.state.notebook.formed(each.version)]
