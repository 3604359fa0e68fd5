"""Whether a loaded state holds together. No tunable number is checked, so tuning breaks no save."""

from collections.abc import Iterator

from minterm.rules.commands import Play
from minterm.rules.desk.table import Table
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.mincity.settlement import Settlement
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import desk_findings, first_few, unknown_ids
from minterm.storage.saves.size_soundness import size_findings


def unsound(state: GameState, scenario: Scenario) -> list[Finding]:
    """A mode's checks are imported only when they are needed, so that the Desk starts sooner."""
    activity, campaign = state.activity, state.campaign
    if findings := first_few(size_findings(state)):
        return findings
    if (campaign is not None) != (state.mode is Mode.QUARTER):
        return [("campaign", "should be there exactly when the mode is quarter")]
    if state.kit is not None and (state.mode is not Mode.DESK or state.kit not in scenario.kits()):
        return [("kit", f'names no kit of this mode, "{state.kit[:40]}"')]
    if campaign:
        from minterm.storage.saves.quarter_soundness import campaign_findings

        findings = campaign_findings(state, campaign, scenario)
    elif activity.kind != state.mode:
        findings = [("activity.kind", f"should be {state.mode}, like the mode")]
    else:
        findings = (
            [] if isinstance(activity, Table) else [*unknown_ids("city.met", state.city.met, ())]
        )
    findings = findings or desk_findings(state, scenario)
    play = Play(state, scenario)
    if isinstance(activity, Inquiry):
        return findings or first_few(_inquiry_findings(state, activity, scenario))
    if isinstance(activity, Settlement) and not findings:
        from minterm.storage.saves.mincity_soundness import mincity_findings

        if play.finished != (activity.verdict is not None):
            return [("over", "disagrees with the verdict")]
        return mincity_findings(activity, play)
    return findings


def _inquiry_findings(state: GameState, inquiry: Inquiry, scenario: Scenario) -> Iterator[Finding]:
    from minterm.rules.inquiry.parser import parse_stored
    from minterm.rules.inquiry.reading import Reading
    from minterm.rules.inquiry.scanner import LIMIT

    told = state.campaign.stories_told if state.campaign else scenario.stories
    if inquiry.source is None and inquiry.story not in told:
        yield from unknown_ids("activity.story", [inquiry.story], ())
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
