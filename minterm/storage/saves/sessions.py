"""An open game that saves itself: at once for a program, in the background for a screen."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from minterm.gameplay.edition import Edition
from minterm.gameplay.modes import open_game
from minterm.rules.state import GameState
from minterm.storage.faults import Fault, FileError
from minterm.storage.formats import Document
from minterm.storage.player.profile_files import ProfileFiles
from minterm.storage.saves.save_file import SaveFile, refuse_existing
from minterm.storage.saves.snapshot import Snapshots, to_toml
from minterm.storage.writing import unused_name

# Long enough to gather the several commands of one roll into one write.
GATHER_SECONDS = 0.25


class SavedSession:
    """Each command returns only when its state is on disk, and raises if it could not be."""

    def __init__(
        self, file: SaveFile, edition: Edition, state: GameState, profile: ProfileFiles
    ) -> None:
        self.game = open_game(edition, state, self.keep)
        self.on_write: Callable[[str | None], None] = lambda failure: None
        self._file = file
        self._state = state
        self._snapshots = Snapshots()
        self._profile = profile
        self._newest: Document | None = None
        self._written: Document | None = None
        self._writing = threading.RLock()
        self.is_closed = False
        if state.over and not self.game.is_trial_run:
            profile.enter(self.game, state, file.path, ended_now=False)

    @property
    def name(self) -> str:
        return str(self._file.path)

    def keep(self, state: GameState) -> None:
        self._store(self._snapshots.take(state))
        self._enter_if_over(state)

    def flush(self) -> None:
        with self._writing:
            newest = self._newest
            if newest and newest is not self._written and not self.is_closed:
                self._store(newest)
                self._written = newest

    def move_to(self, name: str) -> None:
        self._move_to(name)
        self._profile.note(Fault(self._file.path, "", "is where that game is saved from now on"))

    def _move_to(self, name: str) -> None:
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (never raises)
        if os.path.isdir(path):  # noqa: PTH112 (never raises)
            path = unused_name(path / self._file.path.name)
        refuse_existing(path)
        with self._writing:
            file, newest = SaveFile(path, self._profile.quota), self._newest
            file.create(to_toml(newest or self._snapshots.take(self._state)))
            self._file.release()
            self._file, self._written = file, newest

    def close(self) -> None:
        with self._writing:
            try:
                self.flush()
            except FileError as error:
                raise FileError([*error.faults, *self._rescue()]) from None
            finally:
                self.abandon()

    def abandon(self) -> None:
        with self._writing:
            self.is_closed = True
            self._file.release()

    def _rescue(self) -> list[Fault]:
        """Saves to any folder that works, when nobody can be asked. A hosted game stays put."""
        folders = [str(self._profile.home.saves)]
        if not self._profile.quota:
            with suppress(OSError, RuntimeError):
                folders.append(str(Path.home()))
                folders.append(gettempdir())
        for folder in folders:
            with suppress(FileError):
                self._move_to(str(unused_name(Path(folder, self._file.path.name))))
                return [Fault(self._file.path, "", "holds the game instead. Resume it from there")]
        return []

    def _store(self, snapshot: Document) -> None:
        self._file.write(to_toml(snapshot), is_final=snapshot["over"])
        self._profile.remember("met", snapshot["city"]["met"])

    def _enter_if_over(self, state: GameState) -> None:
        if state.over and not self.game.is_trial_run:
            self._profile.enter(self.game, state, self._file.path, ended_now=not state.opened)


class BackgroundSession(SavedSession):
    """A command only takes a snapshot. A timer's thread writes the newest one."""

    _timer: threading.Timer | None = None

    def keep(self, state: GameState) -> None:
        self._newest = self._snapshots.take(state)
        if state.over:  # the next screen will ask for the records
            self._write_and_report()
            self._enter_if_over(state)
        elif self._timer is None:
            self._timer = threading.Timer(GATHER_SECONDS, self._write_and_report)
            self._timer.daemon = True
            self._timer.start()

    def _write_and_report(self) -> None:
        self._timer = None  # before the write, so that a change during it starts another
        try:
            self.flush()
        except FileError as error:
            self.on_write(str(error))
        else:
            self.on_write(None)
