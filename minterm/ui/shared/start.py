"""Where a run of the game begins."""

from typing import NamedTuple

from minterm.gameplay.game import AnyGame
from minterm.gameplay.store import Session


class Start(NamedTuple):
    """In a `session`, in the `replay` of a finished game, or else at the menu. That may be open
    at a mode's `submenu`, with its `seed` set."""

    session: Session | None = None
    replay: AnyGame | None = None
    submenu: str = ""
    seed: int | None = None
