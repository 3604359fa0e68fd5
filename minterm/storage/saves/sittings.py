"""An open game that saves itself: at once for a program, in the background for a screen."""

import threading
from collections.abc import Callable

from minterm.gameplay.edition import Edition
from minterm.gameplay.modes import open_game
from minterm.rules.state import GameState
from minterm.storage.faults import FileError
from minterm.storage.formats import Document
from minterm.storage.player.profile_files import ProfileFiles
from minterm.storage.saves.save_file import SaveFile
from minterm.storage.saves.snapshot import Snapshots, to_toml

# Long enough to gather the several commands of one roll into one write.
GATHER_SECONDS = 0.25


class PromptSitting:
    """Each command returns only when its state is on disk, and raises if it could not be."""

    def __init__(
        self, file: SaveFile, edition: Edition, state: GameState, profile: ProfileFiles
    ) -> None:
        self.name = str(file.path)
        self.game = open_game(edition, state, self.keep)
        self.on_write: Callable[[str | None], None] = lambda failure: None
        self._file = file
        self._snapshots = Snapshots()
        self._profile = profile
        if state.over:
            profile.enter(self.game, state, file.path, ended_now=False)

    def keep(self, state: GameState) -> None:
        self._store(self._snapshots.take(state))
        self._enter_if_over(state)

    def _store(self, snapshot: Document) -> None:
        self._file.write(to_toml(snapshot))
        self._profile.remember("met", snapshot["city"]["met"])

    def _enter_if_over(self, state: GameState) -> None:
        if state.over:
            self._profile.enter(self.game, state, self._file.path, ended_now=True)

    def flush(self) -> None:
        """Nothing waits to be written."""

    def close(self) -> None:
        self._file.release()


class BackgroundSitting(PromptSitting):
    """A command only takes a snapshot. A timer's thread writes the newest one."""

    def __init__(
        self, file: SaveFile, edition: Edition, state: GameState, profile: ProfileFiles
    ) -> None:
        super().__init__(file, edition, state, profile)
        self._newest: Document | None = None
        self._written: Document | None = None
        self._writing = threading.Lock()
        self._timer: threading.Timer | None = None
        self._closed = False

    def keep(self, state: GameState) -> None:
        self._newest = self._snapshots.take(state)
        if state.over:  # the next screen will ask for the records
            self._write_and_report()
            self._enter_if_over(state)
        elif self._timer is None:
            self._timer = threading.Timer(GATHER_SECONDS, self._write_and_report)
            self._timer.daemon = True
            self._timer.start()

    def flush(self) -> None:
        self._write()

    def close(self) -> None:
        try:
            self._write(closing=True)
        finally:
            super().close()

    def _write_and_report(self) -> None:
        self._timer = None  # before the write, so that a change during it starts another
        try:
            self._write()
        except FileError as error:
            self.on_write(str(error))
        else:
            self.on_write(None)

    def _write(self, closing: bool = False) -> None:
        with self._writing:
            newest, was_closed = self._newest, self._closed
            self._closed = was_closed or closing
            if newest is not None and newest is not self._written and not was_closed:
                self._store(newest)
                self._written = newest
