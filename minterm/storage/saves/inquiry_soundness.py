"""Whether a reader's place in a story holds together, and names only what the story has."""

from collections.abc import Iterator

from minterm.rules.inquiry.markup import ESCAPE
from minterm.rules.inquiry.parser import parse_stored
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.inquiry.reading import Reading
from minterm.rules.inquiry.scanner import LIMIT
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.documents import MEGABYTE
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import unknown_ids


def _is_too_large(source: list[str]) -> bool:
    """An escape counts as one character, since a story from format 1 has been given some."""
    text = "\n".join(source)
    return len(text) > 2 * MEGABYTE or len(text) - len(ESCAPE.findall(text)) > MEGABYTE


def inquiry_findings(state: GameState, scenario: Scenario) -> Iterator[Finding]:
    inquiry = state.activity
    assert isinstance(inquiry, Inquiry)
    told = state.campaign.stories_told if state.campaign else scenario.stories
    if inquiry.source is None and inquiry.story not in told:
        yield from unknown_ids("activity.story", [inquiry.story], ())
        return
    if inquiry.source and _is_too_large(inquiry.source):
        yield "activity.source", "is larger than the limit of 1 MB for a story"
        return
    if inquiry.source is None:
        story, faults = scenario.story(inquiry.story), None
    else:
        story, faults = parse_stored(inquiry.source)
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
        *unknown_ids("activity.now.clues", inquiry.now.clues, set(inquiry.found)),
    ]
    for name, mark in (("activity.entered", inquiry.entered), ("activity.now", inquiry.now)):
        findings += unknown_ids(f"{name}.scene", [mark.scene], scenes)
        findings += unknown_ids(f"{name}.clues", mark.clues, story.clues)
        findings += unknown_ids(f"{name}.versions", mark.versions, story.versions)
        findings += unknown_ids(f"{name}.examined", mark.examined, story.spots)
        findings += unknown_ids(f"{name}.values", mark.values, story.values)
        if any(abs(value) > LIMIT for value in mark.values.values()):
            findings.append((f"{name}.values", f"should be from −{LIMIT} to {LIMIT}"))
    if any(abs(amount) > LIMIT for amount in inquiry.effects.values()):
        findings.append(("activity.effects", f"should be from −{LIMIT} to {LIMIT}"))
    if len(set(inquiry.found)) < len(inquiry.found):
        findings.append(("activity.found", "names a clue twice"))
    if not findings:
        reading = Reading(state, scenario)
        if reading.finished != reading.is_finished:
            findings.append(("over", "disagrees with where the story stands"))
        if set(inquiry.now.versions) - {version for version, _ in reading.links_made()}:
            findings.append(("activity.linked", "does not account for every version"))
    yield from findings
