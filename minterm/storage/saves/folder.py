"""A player's saves: listing them, and starting, resuming or deleting one."""

import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from minterm.gameplay.edition import Edition
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Opening, follow_file, new_state, open_game
from minterm.gameplay.store import ListedPack, OwnStory, Saved
from minterm.rules.state import GameState
from minterm.storage.backups import can_restore, restore
from minterm.storage.faults import Fault, FileError, printable
from minterm.storage.formats import UndamagedError
from minterm.storage.home import Home
from minterm.storage.modes import allow_reloading
from minterm.storage.packs.selection import Selection
from minterm.storage.player.profile_files import ProfileFiles
from minterm.storage.quota import Quota
from minterm.storage.saves.listing import newest_first
from minterm.storage.saves.save_file import SaveFile, refuse_existing
from minterm.storage.saves.sessions import BackgroundSession, SavedSession
from minterm.storage.saves.snapshot import Snapshots, load_state, to_toml
from minterm.storage.writing import BACKUP, sweep, turn_at, unused_name

# Short enough to read out to a friend.
RANDOM_SEEDS = 1_000_000_000


def read_game(file: Path, edition: Edition) -> AnyGame:
    """For looking at a save as it is. The game is not locked, and will not be saved."""
    return open_game(edition, load_state(file, edition.scenario))


class SaveFolder:
    def __init__(
        self,
        edition: Edition,
        home: Path,
        *,
        background: bool,
        quota: Quota | None = None,
        packs: Selection | None = None,
    ) -> None:
        """Only a player of `minterm serve` has a `quota`. `packs` are what made the edition."""
        self.edition = edition
        self._packs = packs
        self.profile = ProfileFiles(edition, Home.at(home), quota)
        self.folder = self.profile.home.saves
        self.is_hosted = quota is not None
        self._quota = quota
        self._session = BackgroundSession if background else SavedSession
        for folder in (home, self.folder, self.profile.home.records, self.profile.home.audits):
            sweep(folder)

    @staticmethod
    def random_seed() -> int:
        return secrets.randbelow(RANDOM_SEEDS)

    @staticmethod
    def daily_seed() -> int:
        return int(datetime.now(UTC).strftime("%Y%m%d"))

    @staticmethod
    def local_time(save: Saved) -> str:
        when = datetime.now() if save.timestamp is None else datetime.fromtimestamp(save.timestamp)
        return f"{when:%Y-%m-%d %H:%M}"

    @property
    def packs_folder(self) -> str:
        home = self._packs and self._packs.home
        return printable(str(home.packs.absolute())) if home else ""

    def packs(self) -> list[ListedPack]:
        from minterm.storage.packs.shelf import listed  # the first screen need not wait for it

        return (
            list(listed(self._packs, self._packs.home)) if self._packs and self._packs.home else []
        )

    def turn_pack(self, path: str, on: bool) -> None:
        from minterm.storage.packs.shelf import turn_pack

        assert self._packs is not None
        turn_pack(self._packs, self.profile.home, Path(path), on)
        self.edition = self._packs.edition
        self.profile.words = self.edition.words
        self.profile.note(*self._packs.take_left_off())

    def forget_pack(self, path: str) -> None:
        from minterm.storage.packs.installed import forget

        forget(self.profile.home, Path(path))

    def saves(self) -> Iterator[Saved]:
        return newest_first(self.folder, self._load)

    def latest(self) -> Saved | None:
        """The newest save with a move in it, or else the newest of all."""
        newest = None
        for save in self.saves():
            if not save.is_empty:
                return save
            newest = newest or save
        return newest

    def latest_file(self) -> Path | None:
        latest = self.latest()
        return latest and Path(latest.name)

    def look_at(self, name: str) -> AnyGame:
        return open_game(self.edition, self._load(Path(name)))

    def take_up(self, name: str) -> SavedSession:
        return self.resume(Path(name))

    def resume(self, path: Path | None = None, story: Path | None = None) -> SavedSession:
        """`story` is the file that the player says its story can be reloaded from."""
        path = path or self.latest_file()
        if path is None:
            raise FileError.about(self.folder, "holds no saves. Start with: minterm new desk")
        if path.suffix == BACKUP:
            path = self._go_back_to(path)
        # Read before the lock, to leave nothing beside a bad file.
        version, state = _version(path), self._load(path)
        reread = self._reader_of(story, path, state) if story else None
        file = SaveFile(path, self._quota)
        if _version(path) != version:
            state = self._read(path)
        for name in self._name_packs(state):
            cause = f'was begun without the pack "{name}", and will need it after your next move'
            self.profile.note(Fault(path, "", cause))
        # The folder of saves was swept at the start, but this file may lie anywhere.
        if (beside := Path(os.path.realpath(path)).parent) != Path(os.path.realpath(self.folder)):
            sweep(beside)
        if self.is_hosted:
            with suppress(OSError):
                os.utime(path)  # a reconnection opens the newest, even if no move is made in it
        session = self._session(file, self.edition, state, self.profile)
        session.game.reread = reread
        self._follow_pack(session.game, state)
        return session

    def start(
        self, opening: Opening = None, seed: int | None = None, path: Path | None = None
    ) -> SavedSession:
        if self._quota and not self._quota.allows_a_start:
            raise UnusableError(self.edition.words("hosting.no_room"))
        state = new_state(self.edition, self.random_seed() if seed is None else seed, opening)
        self._name_packs(state)
        # Another game may be starting in the same second, so the name has a random end.
        name = f"{state.mode}-{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.toml"
        path = path or unused_name(self.folder / name)
        refuse_existing(path)
        file = SaveFile(path, self._quota)
        file.create(to_toml(Snapshots().take(state)))
        session = self._session(file, self.edition, state, self.profile)
        self._follow_pack(follow_file(session.game, opening), state)
        return session

    def own_stories(self) -> Sequence[OwnStory]:
        from minterm.storage.story_folder import story_files  # the Desk needs no parser

        return [] if self.is_hosted else story_files(self.profile.home.stories)

    def delete(self, name: str) -> None:
        file = SaveFile(Path(name))
        try:
            file.delete()
        finally:
            file.release()

    def _reader_of(self, story: Path, save: Path, state: GameState) -> Callable[[], list[str]]:
        from minterm.storage.reloading import check_story_file  # the Desk needs no parser
        from minterm.storage.stories import read_story_lines

        check_story_file(story, save, state, self._packs.content if self._packs else None)
        return partial(read_story_lines, story)

    def _follow_pack(self, game: AnyGame, state: GameState) -> None:
        if self.is_hosted:
            game.why_no_reload = "story_hosted"
        else:
            allow_reloading(game, state, self._packs.content if self._packs else None)

    def _name_packs(self, state: GameState) -> list[str]:
        """Returns those that are new to it. A game may come to hold things of any that is on."""
        if state.over or not (self._packs and self._packs.has_packs):
            return []
        from minterm.storage.packs.needs import needed_packs  # a start with no pack does without

        old = state.packs or []
        new = [name for name in needed_packs(self._packs.content, state) if name not in old]
        state.packs = old + new or None
        return new

    def _read(self, path: Path) -> GameState:
        return load_state(path, self.edition.scenario)

    def _load(self, path: Path) -> GameState:
        """A damaged save with a good backup is restored, and the player is told."""
        try:
            return self._read(path)
        except FileError as damage:
            if not can_restore(path, damage, self._read):
                raise
            try:
                with turn_at(path, seconds=0):
                    self.profile.note(restore(path, damage))
            except FileError as failure:
                raise FileError([*damage.faults, *failure.faults]) from None
        return self._read(path)

    def _go_back_to(self, backup: Path) -> Path:
        """A backup is played in its save's place, since that save's next write would erase it."""
        self._read(backup)
        path, damage = backup.with_suffix(""), None
        try:
            self._read(path)
        except FileError as error:
            damage = None if isinstance(error, UndamagedError) else error
        with turn_at(path, seconds=0):
            self.profile.note(restore(path, damage))
        return path


def _version(path: Path) -> tuple[int, int] | None:
    """A stamp that changes whenever the file is written."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns
    return None
