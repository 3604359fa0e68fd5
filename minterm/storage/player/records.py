"""The records: a file for each finished game, so that no two games ever write to the same one."""

import os
from dataclasses import replace
from datetime import datetime
from hashlib import blake2b
from pathlib import Path

from minterm.gameplay.player.record import Record
from minterm.rules.quarter.campaign import RANKS
from minterm.rules.state import GameState
from minterm.storage.documents import stamped_files
from minterm.storage.faults import FileError
from minterm.storage.formats import RECORD
from minterm.storage.modes import MODES
from minterm.storage.player.format_1 import with_its_ending
from minterm.storage.player.stored import read_stored, write_stored
from minterm.storage.saves.history_lines import event_line

# Far more than any game has room for.
MOST_GESTURES = 9999


def enter(folder: Path, record: Record, state: GameState, save: Path, ended_now: bool) -> None:
    """Writes a record. A game already over when opened gets one only if no copy of it has.
    A record that is there already changes only when its game's whole file is opened."""
    told = "\n".join(event_line(*entry) for entry in enumerate(state.history))
    play = f"{record.mode}-{_digest(f'{record.seed} {record.variant} {told}')}"
    file = folder / f"{play}-{_digest(os.path.realpath(save))}.toml"
    entered = [name for name in stamped_files(folder) if name.startswith(play)]
    if not entered or (ended_now and file.name not in entered):
        write_stored(file, RECORD, record)
    elif state.opened:
        for name in [file.name] if file.name in entered else entered:
            _mark_opened(folder / name)


def _mark_opened(file: Path) -> None:
    if not (record := read_record(file)).opened:
        write_stored(file, RECORD, replace(record, opened=True))


def read_record(file: Path) -> Record:
    record = read_stored(file, RECORD, Record)
    try:
        moment_of(record)
        datetime.strptime(record.finished[:10], "%Y-%m-%d")  # which is the part that is shown
    except (ValueError, OverflowError, OSError):
        cause = "should be a time such as 2027-01-31T18:30:00+03:00"
        raise FileError.about(file, cause, "finished") from None
    mode = MODES[record.mode]
    if mode.variants and record.variant not in mode.variants[0]:
        raise FileError.about(file, f"should be {mode.variants[1]}", "variant")
    if mode.outcomes and record.outcome not in mode.outcomes:
        raise FileError.about(file, f"should be one of {', '.join(mode.outcomes)}", "outcome")
    if record.rank is not None and not 1 <= record.rank <= RANKS:
        raise FileError.about(file, f"should be from 1 to {RANKS}", "rank")
    for id, each in (record.gestures or {}).items():
        if not all(0 <= count <= MOST_GESTURES for count in each.lies + each.truths):
            raise FileError.about(file, f"should be from 0 to {MOST_GESTURES}", f"gestures.{id}")
    return with_its_ending(record)


def moment_of(record: Record) -> float:
    return datetime.fromisoformat(record.finished).timestamp()


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()
