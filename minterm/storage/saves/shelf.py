"""A player's saves: listing them, and starting or resuming one."""

import os
import re
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from minterm.gameplay.edition import Edition
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.host import Saved
from minterm.gameplay.modes import Opening, new_state, open_game
from minterm.rules.state import Mode
from minterm.storage.documents import toml_files
from minterm.storage.faults import FileError
from minterm.storage.home import Home
from minterm.storage.player.profile_files import ProfileFiles
from minterm.storage.saves.save_file import SaveFile
from minterm.storage.saves.sittings import BackgroundSitting, PromptSitting
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml

# Short enough to read out to a friend.
RANDOM_SEEDS = 1_000_000_000

# How a save begins, until somebody edits it.
_HEAD = re.compile(
    rf'format = \d+\nmode = "({"|".join(Mode)})"\ncommands = \d+\nover = (true|false)\n'.encode()
)
_HEAD_BYTES = 100


def read_game(file: Path, edition: Edition) -> AnyGame:
    """For looking at a save. The game is not locked, and will not be saved."""
    return open_game(edition, load_state(file, edition.scenario))


class SaveShelf:
    def __init__(self, edition: Edition, home: Path, *, background: bool) -> None:
        self.edition = edition
        self.profile = ProfileFiles(edition, Home.at(home))
        self.folder = self.profile.home.saves
        self._sitting = BackgroundSitting if background else PromptSitting

    @staticmethod
    def random_seed() -> int:
        return secrets.randbelow(RANDOM_SEEDS)

    @staticmethod
    def daily_seed() -> int:
        return int(datetime.now(UTC).strftime("%Y%m%d"))

    def latest_file(self) -> Path | None:
        return next((file for _, file in self._newest_first()), None)

    def saves(self) -> list[Saved]:
        return [
            Saved(
                str(file),
                *self._glance(file),
                f"{datetime.fromtimestamp(time / 1e9):%Y-%m-%d %H:%M}",
            )
            for time, file in self._newest_first()
        ]

    def look_at(self, name: str) -> AnyGame:
        return read_game(Path(name), self.edition)

    def take_up(self, name: str) -> PromptSitting:
        return self.resume(Path(name))

    def resume(self, path: Path | None = None) -> PromptSitting:
        path = path or self.latest_file()
        if path is None:
            raise FileError.about(self.folder, "holds no saves. Start with: minterm new desk")
        # Once before the lock, to leave nothing beside a bad file; again under it, to be current.
        load_state(path, self.edition.scenario)
        file = SaveFile(path)
        if os.environ.get("MINTERM_HOSTED"):
            with suppress(OSError):
                os.utime(path)  # a reconnection opens the newest, even if no move is made in it
        state = load_state(path, self.edition.scenario)
        return self._sitting(file, self.edition, state, self.profile)

    def start(
        self, opening: Opening = None, seed: int | None = None, path: Path | None = None
    ) -> PromptSitting:
        self._refuse_past_allowance()
        state = new_state(self.edition, self.random_seed() if seed is None else seed, opening)
        path = path or self._unused_name(state.mode)
        _refuse_existing(path)
        file = SaveFile(path)
        try:
            _refuse_existing(path)
            file.write(to_toml(Snapshots().take(state)))
        except FileError:
            file.release()
            raise
        return self._sitting(file, self.edition, state, self.profile)

    def _newest_first(self) -> list[tuple[int, Path]]:
        stamped = []
        for file in toml_files(self.folder):
            with suppress(OSError):  # it may have gone since it was listed
                stamped.append((file.stat().st_mtime_ns, file))
        return sorted(stamped, reverse=True)

    def _glance(self, file: Path) -> tuple[str, bool]:
        """Its mode and whether it is over, so that fifty saves need not be loaded for a menu."""
        try:
            with file.open("rb") as stream:
                if head := _HEAD.match(stream.read(_HEAD_BYTES)):
                    return head[1].decode(), head[2] == b"true"
            state = load_state(file, self.edition.scenario)
        except (OSError, FileError):
            return "", False
        return state.mode.value, state.over

    def _refuse_past_allowance(self) -> None:
        """`minterm serve` gives each player a share of the disk, for all that is in their home."""
        allowance = os.environ.get("MINTERM_DISK_KB", "")
        if allowance.isdecimal() and _bytes_in(self.folder.parent) >= 1000 * int(allowance):
            raise UnusableError(self.edition.words("hosting.no_room"))

    def _unused_name(self, mode: str) -> Path:
        """Another game may be starting in the same second, so the name has a random end."""
        stem = f"{mode}-{datetime.now():%Y-%m-%d-%H%M%S}"
        paths = (self.folder / f"{stem}-{secrets.token_hex(2)}.toml" for _ in count())
        return next(path for path in paths if not os.path.lexists(path))


def _bytes_in(folder: Path) -> int:
    total = 0
    for file in folder.rglob("*"):
        with suppress(OSError):  # a save being written comes and goes
            total += file.stat().st_size if file.is_file() else 0
    return total


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileError.about(path, "already exists. Resume it, or choose another name")
