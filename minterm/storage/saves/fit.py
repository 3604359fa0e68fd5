"""Tells a save that does not fit the packs in use from one that is damaged."""

from pathlib import Path

from minterm.gameplay.errors import MissingPackError
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.content import shipped_edition
from minterm.storage.faults import Fault, FileError, Finding
from minterm.storage.formats import FAULTS_SHOWN, UndamagedError
from minterm.storage.saves.desk_soundness import UNKNOWN_ID
from minterm.storage.saves.soundness import unsound

_HOW = "on under Packs in the menu, or give it with --pack FOLDER"


class NeedsPacksError(UndamagedError, MissingPackError):
    def __init__(self, file: Path, names: list[str]) -> None:
        causes = (f'needs the pack "{name}". Turn it {_HOW}' for name in names[:FAULTS_SHOWN])
        super().__init__(Fault(file, "", cause) for cause in causes)
        self.names = tuple(names)


class MisfitError(UndamagedError, MissingPackError):
    """The pack that is missing is an earlier version of one, or its name is not known."""


def require_packs(file: Path, state: GameState, scenario: Scenario) -> None:
    if missing := [name for name in state.packs or () if name not in scenario.packs]:
        raise NeedsPacksError(file, missing)


def refusal(
    file: Path, state: GameState, scenario: Scenario, findings: list[Finding], is_format_1: bool
) -> FileError:
    """Where a pack may explain the findings, the save must not give way to its backup."""
    faults = [Fault(file, *finding) for finding in findings]
    if state.packs:
        cause = f"no longer fits {_named(state.packs)}, which may have been edited."
        cause += " It is untouched, and opens with the pack as it was"
    elif scenario.packs and not unsound(state, shipped_edition().scenario):
        cause = f"was made without {_named(scenario.packs)}, and does not open with that on"
    elif is_format_1 and any(UNKNOWN_ID in cause for _, cause in findings):
        cause = "may have been made with content that is not here."
        cause += " If so, give that folder with MINTERM_CONTENT"
    else:
        return FileError(faults)
    return MisfitError([Fault(file, "", cause), *faults[:FAULTS_SHOWN]])


def _named(packs: list[str] | tuple[str, ...]) -> str:
    return "the pack " + " or ".join(f'"{name}"' for name in packs)
