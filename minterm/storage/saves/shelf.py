"""Where a player's saves live, and starting or resuming one."""

import os
import secrets
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from minterm.gameplay.edition import Edition
from minterm.gameplay.game import Game
from minterm.gameplay.host import SaveSummary
from minterm.rules.desk.deal_out import new_desk_game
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
        return Path(home).expanduser() / "saves"
    from platformdirs import user_data_path  # slow to import, and often not needed

    return user_data_path("minterm", appauthor=False) / "saves"


def read_game(file: Path, edition: Edition) -> Game:
    """For looking at a save. The game is not locked, and will not be saved."""
    return Game(edition, load_state(file, edition.scenario))


class SaveShelf:
    def __init__(self, edition: Edition, folder: Path, *, background: bool) -> None:
        self.edition = edition
        self.folder = folder
        self._sitting = BackgroundSitting if background else PromptSitting

    def latest_file(self) -> Path | None:
        try:
            saves = [(file.stat().st_mtime_ns, file) for file in self.folder.glob("*.toml")]
        except OSError as error:
            raise FileError.about(self.folder, f"cannot be read: {error.strerror}") from None
        return max(saves)[1] if saves else None

    def latest(self) -> SaveSummary | None:
        if (file := self.latest_file()) is None:
            return None
        view = read_game(file, self.edition).view
        return SaveSummary(view.over, view.kpi, view.quota)

    def resume(self, path: Path | None = None) -> PromptSitting:
        path = path or self.latest_file()
        if path is None:
            raise FileError.about(self.folder, "holds no saves. Start with: minterm new desk")
        # Once before the lock, to leave nothing beside a bad file; again under it, to be current.
        load_state(path, self.edition.scenario)
        file = SaveFile(path)
        return self._sitting(file, self.edition, load_state(path, self.edition.scenario))

    def start(self, seed: int | None = None, path: Path | None = None) -> PromptSitting:
        state = new_desk_game(self.edition.scenario, random_seed() if seed is None else seed)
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

    def _unused_name(self, mode: str) -> Path:
        stem = f"{mode}-{datetime.now():%Y-%m-%d-%H%M%S}"
        names = (f"{stem}.toml" if n == 1 else f"{stem}-{n}.toml" for n in count(1))
        return next(path for name in names if not os.path.lexists(path := self.folder / name))


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FileError.about(path, "already exists. Resume it, or choose another name")
