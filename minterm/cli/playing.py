"""What the commands that play share: handing a game to its player."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress

from minterm.cli.garbage import pause_collecting, resume_collecting
from minterm.cli.packs import warn
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.printable import printable_lines
from minterm.storage.home import home_folder
from minterm.storage.quota import Quota
from minterm.storage.saves.folder import SaveFolder
from minterm.ui import protocol
from minterm.ui.shared.start import Start


def play(
    options: Namespace, begin: Callable[[SaveFolder], Start], quota: Quota | None = None
) -> int:
    packs, is_shown = options.packs, not options.json
    saves = SaveFolder(packs.edition, home_folder(), background=is_shown, quota=quota, packs=packs)
    if is_shown:
        saves.profile.note(*packs.take_left_off())
    try:
        start = begin(saves)
        if not saves.is_hosted:
            warn(packs)
        return _hand_over(saves, start, options)
    finally:
        with suppress(OSError):  # the terminal may have gone
            for problem in saves.profile.problems if sys.stderr else ():
                print(printable_lines(problem), file=sys.stderr)


def _hand_over(saves: SaveFolder, start: Start, options: Namespace) -> int:
    if options.json and start.session:
        try:
            return play_by_json(start.session.game)
        finally:
            start.session.close()
    if options.plain or not can_draw():
        from minterm.ui.plain.streams import run_plainly

        return run_plainly(saves, start, options.ascii)
    pause_collecting()
    from minterm.ui.tui.run import run_on_terminal  # the only road to Textual

    return run_on_terminal(saves, start, options.ascii, on_drawn=resume_collecting)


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
    """Whether all three streams are a terminal. Textual draws on standard error."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    is_dumb = os.environ.get("TERM") == "dumb"
    return all(stream and stream.isatty() for stream in streams) and not is_dumb
