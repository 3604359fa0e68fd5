"""What a screen needs from whoever keeps its games, without knowing about files."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from minterm.gameplay.edition import Edition
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Opening
from minterm.gameplay.player.profile import Profile


class Sitting(Protocol):
    """An open game that saves itself. `name` is that of its save."""

    game: AnyGame
    name: str
    # Called, from any thread, with the cause when a write fails and with None when one succeeds.
    on_write: Callable[[str | None], None]

    def flush(self) -> None:
        """Write what is unsaved now. Raises `UnusableError` if the write fails."""

    def close(self) -> None:
        """Write what is unsaved and let the save go. Raises `UnusableError` if the write fails."""


class Saved(NamedTuple):
    """A save, at a glance. One that cannot be read has no `mode`. `when` is a local time."""

    name: str
    mode: str
    over: bool
    when: str


class Host(Protocol):
    edition: Edition

    @property
    def profile(self) -> Profile: ...

    def saves(self) -> list[Saved]:
        """Newest first."""

    def look_at(self, name: str) -> AnyGame:
        """The game in a save, which is not locked and will not be saved."""

    def take_up(self, name: str) -> Sitting: ...

    def start(self, opening: Opening = None, seed: int | None = None) -> Sitting: ...

    def random_seed(self) -> int: ...

    def daily_seed(self) -> int: ...
