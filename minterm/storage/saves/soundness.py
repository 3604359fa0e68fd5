"""Whether a loaded state holds together. No tunable number is checked, so tuning breaks no save."""

from collections.abc import Iterator

from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.mincity.settlement import Settlement
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import desk_findings, unknown_ids


def unsound(state: GameState, scenario: Scenario) -> list[Finding]:
    if state.activity.kind != state.mode:
        return [("activity.kind", f"should be {state.mode}, like the mode")]
    if isinstance(state.activity, Inquiry):
        return list(_inquiry_findings(state, state.activity, scenario))
    if isinstance(state.activity, Settlement):
        return _mincity_findings(state, state.activity, scenario)
    return desk_findings(state, state.activity, scenario)


def _mincity_findings(state: GameState, game: Settlement, scenario: Scenario) -> list[Finding]:
    from minterm.storage.saves.mincity_soundness import mincity_findings

    findings = list(_away_from_the_desk(state))
    if state.over != (game.verdict is not None):
        findings.append(("over", "disagrees with the verdict"))
    return findings or mincity_findings(game, state.history, scenario)


def _away_from_the_desk(state: GameState) -> Iterator[Finding]:
    yield from unknown_ids("city.met", state.city.met, ())
    if state.commands < 0 or state.chance.seed < 0:
        yield "", "commands and the seed cannot be negative"


def _inquiry_findings(state: GameState, inquiry: Inquiry, scenario: Scenario) -> Iterator[Finding]:
    # Imported here, so that the Desk starts without the story language.
    from minterm.rules.inquiry.parser import parse
    from minterm.rules.inquiry.reading import Reading
    from minterm.rules.inquiry.scanner import LIMIT

    if inquiry.source is None and inquiry.story not in scenario.stories:
        yield from unknown_ids("activity.story", [inquiry.story], ())
        return
    if inquiry.source is None:
        story, faults = scenario.stories[inquiry.story], None
    else:
        story, faults = parse(inquiry.source)
    if faults:
        yield "activity.source", f"line {faults[0].line}: {faults[0].message}"
        return
    scenes = {scene.name for scene in story.scenes}
    pairs = [clue for pair in inquiry.linked for clue in pair]
    findings = [
        *unknown_ids("activity.found", inquiry.found, story.clues),
        *unknown_ids("activity.linked", pairs, story.clues),
        *unknown_ids("activity.visited", inquiry.visited, scenes),
        *unknown_ids("activity.heard_of", inquiry.heard_of, scenes),
        *unknown_ids("activity.now.clues", inquiry.now.clues, inquiry.found),
        *_away_from_the_desk(state),
    ]
    for name, mark in (("activity.entered", inquiry.entered), ("activity.now", inquiry.now)):
        findings += unknown_ids(f"{name}.scene", [mark.scene], scenes)
        findings += unknown_ids(f"{name}.clues", mark.clues, story.clues)
        findings += unknown_ids(f"{name}.versions", mark.versions, story.versions)
        findings += unknown_ids(f"{name}.examined", mark.examined, story.spots)
        findings += unknown_ids(f"{name}.values", mark.values, story.values)
        if any(abs(value) > LIMIT for value in mark.values.values()):
            findings.append((f"{name}.values", f"should be from −{LIMIT} to {LIMIT}"))
    if len(set(inquiry.found)) < len(inquiry.found):
        findings.append(("activity.found", "names a clue twice"))
    if not findings:
        reading = Reading(state, scenario)
        if state.over != reading.is_finished:
            findings.append(("over", "disagrees with where the story stands"))
        if set(inquiry.now.versions) - {version for version, _ in reading.links_made()}:
            findings.append(("activity.linked", "does not account for every version"))
    yield from findings
