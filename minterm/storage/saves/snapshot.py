"""`GameState` to TOML and back. docs/saves.md describes the format."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli_w

from minterm.rules.history import Event
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.storage.documents import read_document
from minterm.storage.faults import Fault, FileError
from minterm.storage.saves import migrations
from minterm.storage.saves.desk_soundness import whereabouts_told
from minterm.storage.saves.history_lines import event_line, read_event_line
from minterm.storage.saves.migrations import Document
from minterm.storage.saves.soundness import unsound
from minterm.storage.strict import ShapeError, expect, strict_converter, structure

MAX_MEGABYTES = 16
FAULTS_SHOWN = 5

_CONVERTER = strict_converter(defaults=False)


class Snapshots:
    """Takes snapshots of one game. History only grows, so each event is put into words once."""

    def __init__(self) -> None:
        self._lines: list[str] = []

    def take(self, state: GameState) -> Document:
        known = len(self._lines)
        self._lines += (event_line(*entry) for entry in enumerate(state.history[known:], known))
        document = _without_none(_CONVERTER.unstructure(replace(state, history=[])))
        del document["history"]
        return {
            "format": migrations.FORMAT,
            **document,
            "history": {"events": self._lines.copy()},
            # Written last, so that a file cut short anywhere lacks it or disagrees with it.
            "end": {"events": len(self._lines)},
        }


def to_toml(document: Document) -> str:
    return tomli_w.dumps(document)


def backup_of(file: Path) -> Path:
    return file.with_name(file.name + ".bak")


def load_state(file: Path, scenario: Scenario) -> GameState:
    """Reads and proves a save. It never writes."""
    try:
        return _load(file, scenario)
    except FileError as error:
        faults = list(error.faults[:FAULTS_SHOWN])
        if backup_of(file).is_file():
            advice = f"was left untouched. The save before it is {backup_of(file)}"
            faults.append(Fault(file, "", advice))
        raise FileError(faults) from None


def _load(file: Path, scenario: Scenario) -> GameState:
    document = read_document(file, MAX_MEGABYTES)
    document = migrations.migrate(document, _format(file, document.pop("format", None)))
    history = _history(file, document.pop("history", None), document.pop("end", None))
    state = structure(_CONVERTER, document | {"history": []}, GameState, file)
    state.history = history
    if faults := [Fault(file, *finding) for finding in unsound(state, scenario)]:
        raise FileError(faults)
    # The order of meeting shows in the notebook, and an editor may have sorted the table's keys.
    state.city.met = {
        citizen: state.city.met[citizen]
        for citizen in whereabouts_told(history)
        if citizen in state.city.met
    }
    return state


def _format(file: Path, number: object) -> int:
    if number is None:
        raise FileError.about(file, "is not a minterm save: it has no format number")
    if type(number) is not int or number < 1:
        raise FileError.about(file, "should be a whole number from 1", "format")
    if number > migrations.FORMAT:
        cause = f"needs a newer minterm: this one reads formats up to {migrations.FORMAT}"
        raise FileError.about(file, cause, "format")
    return number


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


def _without_none(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_none(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [item if type(item) is str else _without_none(item) for item in value]
    return value
