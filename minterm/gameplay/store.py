"""What a screen needs from whoever keeps its games, without knowing about files."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from minterm.gameplay.edition import Edition
from minterm.gameplay.game import AnyGame
from minterm.gameplay.modes import Draft, Opening
from minterm.gameplay.player.profile import Profile

if TYPE_CHECKING:
    from minterm.gameplay.inquiry.views import StoryCover


class Session(Protocol):
    """An open game that saves itself. `name` is that of its save."""

    game: AnyGame
    is_closed: bool
    # Called, from any thread, with the cause when a write fails and with None when one succeeds.
    on_write: Callable[[str | None], None]

    @property
    def name(self) -> str: ...

    def flush(self) -> None:
        """Write what is unsaved now. Raises `UnusableError` if the write fails."""

    def move_to(self, name: str) -> None:
        """Write the game to a new file, or into a folder, and save it there from now on."""

    def close(self) -> None:
        """Write what is unsaved and let the save go. If that fails, the game is written wherever
        it can be, and an `UnusableError` says where."""

    def abandon(self) -> None:
        """Let the save go without writing."""


class Saved(NamedTuple):
    """A save, at a glance. One that cannot be read has no `mode`, and one in play no `timestamp`.
    An empty one has no move in it."""

    name: str
    timestamp: float | None
    mode: str = ""
    over: bool = False
    is_empty: bool = False


class OwnStory(Protocol):
    """A story in the player's folder. Reading it may raise `UnusableError`."""

    @property
    def name(self) -> str: ...

    def cover(self) -> "StoryCover": ...

    def draft(self) -> Draft: ...


class ListedPack(NamedTuple):
    """One that `is_given` is on for this run alone. One with a `fault` cannot be turned on.
    It `adds` so many citizens, stories and other things, and `changes` so many of the game's."""

    path: str
    name: str
    author: str = ""
    about: str = ""
    is_on: bool = False
    is_given: bool = False
    fault: str = ""
    adds: tuple[tuple[str, int], ...] = ()
    changes: int = 0


class GameStore(Protocol):
    edition: Edition
    # A player of `minterm serve` can name no file, and could fetch none.
    is_hosted: bool

    @property
    def profile(self) -> Profile: ...

    @property
    def packs_folder(self) -> str:
        """Empty for a player who cannot choose packs."""

    def packs(self) -> list[ListedPack]: ...

    def turn_pack(self, path: str, on: bool) -> None:
        """Replaces the `edition`. A game that is open goes on with the old one."""

    def forget_pack(self, path: str) -> None:
        """A broken pack stays off, even once it is mended."""

    def saves(self) -> Iterator[Saved]:
        """Lists the saves, newest first."""

    def delete(self, name: str) -> None:
        """Deletes a save. The game's record stays."""

    def local_time(self, save: Saved) -> str: ...

    def look_at(self, name: str) -> AnyGame:
        """The game in a save, which is not locked and will not be saved."""

    def take_up(self, name: str) -> Session: ...

    def start(self, opening: Opening = None, seed: int | None = None) -> Session: ...

    def own_stories(self) -> Sequence[OwnStory]:
        """A hosted player has none."""

    def random_seed(self) -> int: ...

    def daily_seed(self) -> int: ...
