"""Whether a stored verdict belongs to its game. Its numbers are not worked out again."""

from minterm.rules.audit.closing import owes_a_verdict
from minterm.rules.audit.verdict import mean_score
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding
from minterm.storage.saves.desk_soundness import unknown_ids


def verdict_findings(state: GameState, scenario: Scenario) -> list[Finding]:
    verdict = state.verdict
    if (verdict is not None) != owes_a_verdict(state):
        return [("verdict", "should be there exactly when the report is in")]
    if state.opened and not state.over:
        return [("opened", "should be false until the report is in")]
    if verdict is None:
        return []
    reports = verdict.reports
    if len(reports) != (acts := state.campaign.act if state.campaign else 1):
        return [("verdict.reports", f"should hold {acts}")]
    if verdict.score != mean_score(reports):
        return [("verdict.score", "disagrees with the terms of its reports")]
    named = (term.citizen for report in reports for term in report.terms)
    return list(unknown_ids("verdict.reports", named, scenario.cast))
