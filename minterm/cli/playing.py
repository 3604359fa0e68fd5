"""What `minterm`, `new` and `resume` share: handing a game to the screen or to the protocol."""

import os
import signal
import sys
from collections.abc import Callable

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import Game
from minterm.gameplay.host import Sitting
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import SaveShelf, saves_folder
from minterm.ui import protocol


def play(open_game: Callable[[SaveShelf], Sitting] | None, *, json: bool = False) -> int:
    """With nothing to open, show the menu."""
    shelf = SaveShelf(shipped_edition(), saves_folder(), background=not json)
    if json and open_game:
        sitting = open_game(shelf)
        try:
            return play_by_json(sitting.game)
        finally:
            sitting.close()
    require_terminal()
    from minterm.ui.terminal import run_on_terminal  # the only road to Textual

    return run_on_terminal(shelf, open_game(shelf) if open_game else None)


def play_by_json(game: Game) -> int:
    # Each reply follows its save, so there is nothing left to do on the way out.
    for name in ("SIGHUP", "SIGINT", "SIGTERM"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: sys.exit(0))
    protocol.serve(game, sys.stdin.buffer, sys.stdout)
    return 0


def require_terminal() -> None:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if (
        not all(stream and stream.isatty() for stream in streams)
        or os.environ.get("TERM") == "dumb"
    ):
        raise UnusableError(
            "minterm needs a terminal to draw on. Over SSH, use ssh -t; from a program, use --json"
        )
