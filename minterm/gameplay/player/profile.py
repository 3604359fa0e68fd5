"""What a screen needs from whoever keeps a player's records, archive and settings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from minterm.gameplay.player.record import Record
from minterm.gameplay.player.settings import Settings


@dataclass(frozen=True, slots=True)
class Archive:
    """The citizens met, those whose truth the player has asked for, and the lessons given."""

    met: tuple[str, ...]
    unsealed: tuple[str, ...]
    lessons: tuple[str, ...]


class Profile(Protocol):
    can_export: bool

    @property
    def settings(self) -> Settings: ...

    @property
    def archive(self) -> Archive: ...

    def records(self) -> list[Record]:
        """The records of finished games, oldest first."""

    def change_settings(self, changes: Mapping[str, str | bool]) -> None:
        """By place, such as `theme` or `keys.search`. Raises `UnusableError` with the reason."""

    def remember(self, part: str, ids: Iterable[str]) -> None:
        """Add to a part of the archive."""

    def forget_lessons(self) -> None: ...

    def export(self, name: str, text: str) -> str:
        """Write a new file for the player to share, and say where it is."""

    def take_problems(self) -> list[str]:
        """What could not be read or written since it was last asked. None of it stops play."""
