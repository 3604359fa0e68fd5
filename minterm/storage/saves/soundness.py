"""Whether a loaded state holds together. No tunable number is checked, so tuning breaks no save."""

from pkgutil import resolve_name

from minterm.rules import modes
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.faults import Finding
from minterm.storage.modes import MODES, ModeStorage, mode_of_activity
from minterm.storage.saves.desk_soundness import desk_findings, first_few, unknown_ids
from minterm.storage.saves.notebook_soundness import notebook_findings, notebook_ids
from minterm.storage.saves.size_soundness import size_findings
from minterm.storage.saves.town_soundness import town_findings


def unsound(state: GameState, scenario: Scenario) -> list[Finding]:
    """What is wrong with a loaded state. The first step to find anything ends the search."""
    mode = mode_of_activity(state.activity.kind)
    return (
        first_few(size_findings(state))
        or _whole_game_findings(state, scenario)
        or first_few(notebook_ids(state, scenario))
        or desk_findings(state, scenario, mode is not None and mode.has_negative_numbers)
        or first_few(notebook_findings(state, scenario))
        or first_few(town_findings(state, scenario))
        or _mode_findings(mode, state, scenario)
    )


def _whole_game_findings(state: GameState, scenario: Scenario) -> list[Finding]:
    rules = modes.MODES[state.mode]
    if (state.campaign is not None) != rules.has_campaign:
        return [("campaign", "should be there exactly when the mode is quarter")]
    if state.kit is not None and not (rules.has_kits and state.kit in scenario.kits()):
        return [("kit", f'names no kit of this mode, "{state.kit[:40]}"')]
    if state.campaign:
        return _mode_findings(MODES[state.mode], state, scenario)
    if state.activity.kind != state.mode:
        return [("activity.kind", f"should be {state.mode}, like the mode")]
    if MODES[state.mode].has_citizens:
        return []
    return list(unknown_ids("city.met", state.city.met, ()))


def _mode_findings(mode: ModeStorage | None, state: GameState, scenario: Scenario) -> list[Finding]:
    return first_few(resolve_name(mode.save_check)(state, scenario)) if mode else []
