"""What the commands that play share: handing a game to its player."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.host import Sitting
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import SaveShelf, saves_folder
from minterm.ui import protocol


def play(
    open_game: Callable[[SaveShelf], Sitting] | None,
    options: Namespace,
    shelf: str = "",
) -> int:
    """With nothing to open, show the menu, at a mode's `shelf` if one is named."""
    saves = SaveShelf(shipped_edition(), saves_folder(), background=not options.json)
    if options.json and open_game:
        sitting = open_game(saves)
        try:
            return play_by_json(sitting.game)
        finally:
            sitting.close()
    if options.plain or not can_draw():
        from minterm.ui.plain.streams import run_plainly

        return run_plainly(saves, open_game(saves) if open_game else None, shelf, options.ascii)
    from minterm.ui.terminal import run_on_terminal  # the only road to Textual

    return run_on_terminal(saves, open_game(saves) if open_game else None, shelf, options.ascii)


def play_by_json(game: AnyGame) -> int:
    # Each reply follows its save, so there is nothing left to do on the way out.
    for name in ("SIGHUP", "SIGINT", "SIGTERM"):
        if number := getattr(signal, name, None):
            signal.signal(number, lambda *_: sys.exit(0))
    if sys.stdin is None:
        raise UnusableError("standard input is closed")
    protocol.serve(game, sys.stdin.buffer, sys.stdout)
    return 0


def can_draw() -> bool:
    """Textual draws on standard error, so that must be the terminal too."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    is_dumb = os.environ.get("TERM") == "dumb"
    return all(stream and stream.isatty() for stream in streams) and not is_dumb
