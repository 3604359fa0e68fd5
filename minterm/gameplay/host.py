"""What a screen needs from whoever keeps its games, without knowing about files."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from minterm.gameplay.edition import Edition
from minterm.gameplay.game import Game


class Sitting(Protocol):
    """An open game that saves itself."""

    game: Game
    # Called, from any thread, with the cause when a write fails and with None when one succeeds.
    on_write: Callable[[str | None], None]

    def close(self) -> None:
        """Write what is unsaved and let the save go. Raises `UnusableError` if the write fails."""


class SaveSummary(NamedTuple):
    over: bool
    kpi: int
    quota: int


class Host(Protocol):
    edition: Edition

    def latest(self) -> SaveSummary | None: ...

    def resume(self) -> Sitting: ...

    def start(self) -> Sitting: ...
