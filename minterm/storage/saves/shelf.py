"""Where a player's saves live, and starting or resuming one."""

import os
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from minterm.gameplay.edition import Edition
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Opening, new_state, open_game
from minterm.rules.state import Mode
from minterm.storage.faults import FileError
from minterm.storage.saves.save_file import SaveFile
from minterm.storage.saves.sittings import BackgroundSitting, PromptSitting
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml

# Short enough to read out to a friend.
RANDOM_SEEDS = 1_000_000_000


def random_seed() -> int:
    return secrets.randbelow(RANDOM_SEEDS)


def daily_seed() -> int:
    return int(datetime.now(UTC).strftime("%Y%m%d"))


def saves_folder() -> Path:
    if home := os.environ.get("MINTERM_HOME"):
        return Path(os.path.expanduser(home), "saves")  # noqa: PTH111 (never raises)
    from platformdirs import user_data_path  # slow to import, and often not needed

    return user_data_path("minterm", appauthor=False) / "saves"


def read_game(file: Path, edition: Edition) -> AnyGame:
    """For looking at a save. The game is not locked, and will not be saved."""
    return open_game(edition, load_state(file, edition.scenario))


class SaveShelf:
    def __init__(self, edition: Edition, folder: Path, *, background: bool) -> None:
        self.edition = edition
        self.folder = folder
        self._sitting = BackgroundSitting if background else PromptSitting

    def latest_file(self, mode: str | None = None) -> Path | None:
        return max(
            self._files(mode), key=lambda file: (file.stat().st_mtime_ns, file), default=None
        )

    def latest(self, mode: str) -> AnyGame | None:
        file = self.latest_file(mode)
        return read_game(file, self.edition) if file else None

    def endings_found(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for file in self._files("inquiry"):
            # A damaged save is reported when it is opened. Here it merely counts for nothing.
            with suppress(UnusableError):
                view = read_game(file, self.edition).view
                if ending := getattr(view, "ending", None):
                    found.setdefault(view.story, set()).add(ending)
        return found

    def resume_latest(self, mode: str) -> PromptSitting:
        return self.resume(self.latest_file(mode))

    def _files(self, mode: str | None) -> list[Path]:
        """A save is named for its mode. One that a player has renamed is taken for the Desk."""
        try:
            files = [file for file in self.folder.glob("*.toml") if file.is_file()]
        except OSError as error:
            raise FileError.about(self.folder, f"cannot be read: {error.strerror}") from None
        return [file for file in files if mode in (None, _mode_by_name(file))]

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
        return self._sitting(file, self.edition, load_state(path, self.edition.scenario))

    def start(
        self, opening: Opening = None, seed: int | None = None, path: Path | None = None
    ) -> PromptSitting:
        self._refuse_past_allowance()
        state = new_state(self.edition, random_seed() if seed is None else seed, opening)
        path = path or self._unused_name(state.mode)
        _refuse_existing(path)
        file = SaveFile(path)
        try:
            _refuse_existing(path)
            file.write(to_toml(Snapshots().take(state)))
        except FileError:
            file.release()
            raise
        return self._sitting(file, self.edition, state)

    def _refuse_past_allowance(self) -> None:
        """`minterm serve` gives each player a share of the disk, for all that is in their home."""
        allowance = os.environ.get("MINTERM_DISK_KB", "")
        if allowance.isdecimal() and _bytes_in(self.folder.parent) >= 1000 * int(allowance):
            raise UnusableError(self.edition.words("hosting.no_room"))

    def _unused_name(self, mode: str) -> Path:
        stem = f"{mode}-{datetime.now():%Y-%m-%d-%H%M%S}"
        names = (f"{stem}.toml" if n == 1 else f"{stem}-{n}.toml" for n in count(1))
        return next(path for name in names if not os.path.lexists(path := self.folder / name))


def _bytes_in(folder: Path) -> int:
    total = 0
    for file in folder.rglob("*"):
        with suppress(OSError):  # a save being written comes and goes
            total += file.stat().st_size if file.is_file() else 0
    return total


def _mode_by_name(file: Path) -> Mode:
    return next((mode for mode in Mode if file.name.startswith(mode)), Mode.DESK)


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileError.about(path, "already exists. Resume it, or choose another name")
