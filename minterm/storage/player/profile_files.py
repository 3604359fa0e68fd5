"""A player's profile on disk. Several games may share it, and no fault in it stops any of them."""

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from minterm.gameplay.edition import Edition
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.player.profile import Archive
from minterm.gameplay.player.record import Record
from minterm.gameplay.player.settings import Settings, read_settings
from minterm.rules.state import GameState
from minterm.storage.backups import can_restore, restore
from minterm.storage.faults import FileError
from minterm.storage.formats import ARCHIVE
from minterm.storage.home import Home
from minterm.storage.player.record_index import read_records
from minterm.storage.player.records import enter
from minterm.storage.player.settings_file import explain, load_settings, store_settings
from minterm.storage.player.stored import read_stored, write_stored
from minterm.storage.quota import Quota
from minterm.storage.writing import backup_of, turn_at, unused_name, write_safely

_BLANK = Archive((), (), ())
# More than a record takes with all 200 in it.
RECORD_BYTES = 32_000


class ProfileFiles:
    def __init__(self, edition: Edition, home: Home, quota: Quota | None = None) -> None:
        self.home = home
        self.quota = quota
        # A guest of `minterm serve` could not fetch the file.
        self.can_export = quota is None
        self.clock: Callable[[], datetime] = datetime.now
        self.problems: list[str] = []
        self.words = edition.words
        self._problems_told = 0
        self._rewriting = threading.Lock()  # a save's thread adds the people met

    @cached_property
    def settings(self) -> Settings:
        settings, faults = load_settings(self.home.settings, self.words)
        self.note(*faults)
        return settings

    @cached_property
    def archive(self) -> Archive:
        with suppress(FileError):
            return _read_archive(self.home.archive)
        try:
            with turn_at(self.home.archive):
                return self._stored_archive()
        except FileError as error:
            self.note(error)
            return _BLANK

    def records(self) -> list[Record]:
        try:
            records, errors = read_records(self.home.records)
        except FileError as error:
            records, errors = [], [error]
        self.note(*errors)
        return records

    def enter(self, game: AnyGame, state: GameState, save: Path, ended_now: bool) -> None:
        """Writes a finished game's record. If that fails, it is tried when the save next opens."""
        finished = self.clock().astimezone().isoformat(timespec="milliseconds")
        try:
            if self.quota:
                self.quota.admit(self.home.records, RECORD_BYTES)
            enter(self.home.records, game.to_record(finished), state, save, ended_now)
        except FileError as error:
            self.note(error)

    def change_settings(self, changes: Mapping[str, str | bool]) -> None:
        entries = self.settings._asdict()
        for place, value in changes.items():
            section, _, name = place.rpartition(".")
            entries |= {section: {**entries[section], name: value}} if section else {name: value}
        _, complaints = read_settings(entries)
        for complaint in complaints:
            if complaint.place not in changes:  # it asked for a key that the player had moved
                complaint = complaint._replace(other=complaint.place.removeprefix("keys."))
            raise UnusableError(explain(complaint, self.words))
        store_settings(self.home.settings, changes, self.words)
        self.settings, _ = load_settings(self.home.settings, self.words)

    def remember(self, part: str, ids: Iterable[str]) -> None:
        if new := set(ids).difference(getattr(self.archive, part)):
            self._rewrite(
                lambda old: replace(old, **{part: tuple(sorted({*getattr(old, part), *new}))})
            )

    def forget_lessons(self) -> None:
        self._rewrite(lambda old: replace(old, lessons=()))

    def export(self, name: str, text: str) -> str:
        write_safely(file := unused_name(self.home.audits / name), text)
        return str(file)

    def take_problems(self) -> list[str]:
        untold, self._problems_told = self.problems[self._problems_told :], len(self.problems)
        return untold

    def _rewrite(self, change: Callable[[Archive], Archive]) -> None:
        """The change is made to what is on disk now, which another game may have added to."""
        with self._rewriting:
            self.archive = change(self.archive)
            try:
                with turn_at(self.home.archive):
                    archive = change(self._stored_archive())
                    write_stored(self.home.archive, ARCHIVE, archive)
                self.archive = archive
            except FileError as error:
                self.note(error)

    def _stored_archive(self) -> Archive:
        """The caller holds the lock, since a damaged archive is restored."""
        file = self.home.archive
        try:
            return _read_archive(file)
        except FileError as damage:
            if not (backup_of(file).is_file() and can_restore(file, damage, _read_archive)):
                raise
            self.note(restore(file, damage))
        return _read_archive(file)

    def note(self, *faults: object) -> None:
        self.problems += (text for text in map(str, faults) if text not in self.problems)


def _read_archive(file: Path) -> Archive:
    return read_stored(file, ARCHIVE, Archive) if os.path.lexists(file) else _BLANK
