"""What a screen needs from whoever keeps its games, without knowing about files."""

from collections.abc import Callable
from typing import Protocol

from minterm.gameplay.edition import Edition
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Opening


class Sitting(Protocol):
    """An open game that saves itself."""

    game: AnyGame
    # Called, from any thread, with the cause when a write fails and with None when one succeeds.
    on_write: Callable[[str | None], None]

    def close(self) -> None:
        """Write what is unsaved and let the save go. Raises `UnusableError` if the write fails."""


class Host(Protocol):
    edition: Edition

    def latest(self, mode: str) -> AnyGame | None:
        """The newest save of a mode, to look at only."""

    def resume_latest(self, mode: str) -> Sitting: ...

    def start(self, opening: Opening = None) -> Sitting: ...

    def endings_found(self) -> dict[str, set[str]]:
        """For each story's name, the titles of the endings that this player has reached."""
