"""`GameState` to TOML and back. docs/saves.md describes the format."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli_w

from minterm.rules.audit.closing import owes_a_verdict
from minterm.rules.history import Event
from minterm.rules.modes import MODES
from minterm.rules.mystery.folder import issue_folder
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.documents import parse_document, read_text
from minterm.storage.faults import FileError
from minterm.storage.formats import SAVE, Document, UndamagedError, without_none
from minterm.storage.saves.desk_soundness import whereabouts_told
from minterm.storage.saves.fit import refusal, require_packs
from minterm.storage.saves.history_lines import event_line, read_event_line, split_off_history
from minterm.storage.saves.soundness import unsound
from minterm.storage.saves.verdict_soundness import verdict_findings
from minterm.storage.strict import ShapeError, expect, strict_converter, structure
from minterm.storage.toml_limits import excess

MAX_MEGABYTES = 16

CONVERTER = strict_converter(defaults=False)


class Snapshots:
    """Takes snapshots of one game. History only grows, so each event is put into words once."""

    def __init__(self) -> None:
        self._lines: list[str] = []

    def take(self, state: GameState) -> Document:
        known = len(self._lines)
        self._lines += (event_line(*entry) for entry in enumerate(state.history[known:], known))
        document = without_none(CONVERTER.unstructure(replace(state, history=[])))
        del document["history"]
        return {
            "format": SAVE.number,
            **document,
            "history": {"events": self._lines.copy()},
            # Written last, so that a file cut short anywhere lacks it or disagrees with it.
            "end": {"events": len(self._lines)},
        }


def to_toml(document: Document) -> str:
    return tomli_w.dumps(document)


def load_state(file: Path, scenario: Scenario) -> GameState:
    """Reads and proves a save. It never writes."""
    with SAVE.naming_the_backup(file):
        document = _read_save(file)
        is_format_1 = document.get("format") == 1
        document = SAVE.up_to_date(file, document)
        history = _history(file, document.pop("history", None), document.pop("end", None))
        state = structure(CONVERTER, document | {"history": []}, GameState, file)
        state.history = history
        require_packs(file, state, scenario)
        with _reading_content():
            findings = unsound(state, scenario)
            if is_format_1 and not findings:
                _bring_up(state, scenario)
            findings = findings or verdict_findings(state, scenario)
        if findings:
            raise refusal(file, state, scenario, findings, is_format_1)
    # The order of meeting shows in the notebook, and an editor may have sorted the table's keys.
    state.city.met = {
        citizen: state.city.met[citizen]
        for citizen in whereabouts_told(history)
        if citizen in state.city.met
    }
    return state


def _bring_up(state: GameState, scenario: Scenario) -> None:
    """Gives a sound game of format 1 what that format did not store."""
    if MODES[state.mode].has_a_folder:
        issue_folder(state, scenario)
    if state.campaign:
        from minterm.storage.saves.format_1 import bring_up_the_campaign

        bring_up_the_campaign(state, scenario)
    if owes_a_verdict(state):
        from minterm.storage.saves.format_1 import verdict_of  # slow, and seldom needed

        state.verdict = verdict_of(state)


@contextmanager
def _reading_content() -> Iterator[None]:
    """Content is read as it is needed. A fault in it is no damage to the save."""
    try:
        yield
    except FileError as error:
        raise UndamagedError(error.faults) from None


def _read_save(file: Path) -> Document:
    text = read_text(file, MAX_MEGABYTES)
    rest, lines = split_off_history(text)
    if lines and (cause := excess(text)):
        raise FileError.about(file, cause)
    document = parse_document(file, rest)
    if lines:
        document["history"]["events"] = lines
    return document


def _history(file: Path, history: Any, end: Any) -> list[Event]:
    if not end:
        raise FileError.about(file, "is cut short, or is not a minterm save: [end] is missing")
    lines = history.get("events") if isinstance(history, dict) and len(history) == 1 else None
    if not isinstance(lines, list):
        raise FileError.about(file, "should hold a list called events and nothing else", "history")
    if end != {"events": len(lines)} or type(end["events"]) is not int:
        raise FileError.about(file, f"is cut short: it should say events = {len(lines)}", "end")
    events = []
    for place, line in enumerate(lines):
        try:
            expect(line, str)
            events.append(read_event_line(place, line))
        except ShapeError as error:
            raise FileError.about(file, str(error), f"history.events[{place}]") from None
    return events
