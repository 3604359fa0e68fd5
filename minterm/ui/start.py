"""Where a run of the game begins."""

from typing import NamedTuple

from minterm.gameplay.game import AnyGame
from minterm.gameplay.host import Sitting


class Start(NamedTuple):
    """In a `sitting`, in the `replay` of a finished game, or else at the menu. That may be open
    at a mode's `shelf`, with its `seed` set."""

    sitting: Sitting | None = None
    replay: AnyGame | None = None
    shelf: str = ""
    seed: int | None = None
