"""The process that `minterm serve` starts for each player: their unfinished game, or the menu."""

import fcntl
import logging
import os
import resource
import sys
import termios
import threading
from contextlib import suppress

from minterm.cli.arguments import build_parser
from minterm.cli.playing import play
from minterm.gameplay.errors import UnusableError
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import SaveShelf, read_game, saves_folder

# Ten times what a game needs. One that is fed without end fails alone.
MAX_MEMORY = 512 << 20


def main() -> int:
    _send_faults_to_the_host()
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if has_terminal := os.isatty(0):
        # Without a controlling terminal there would be no resize and no hang-up.
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        # Textual draws on standard error.
        sys.stderr = sys.__stderr__ = sys.stdout  # type: ignore[misc, assignment]
    options = build_parser().parse_args([] if has_terminal else ["--plain"])
    try:
        return play(SaveShelf.resume if _has_unfinished_game() else None, options)
    except KeyboardInterrupt:
        return 0


def _send_faults_to_the_host() -> None:
    """Standard error is still the server's, and the log holds on to it."""
    logging.basicConfig(format=f"%(asctime)s process {os.getpid()}: %(message)s")
    logging.captureWarnings(True)

    def report(error: BaseException | None) -> None:
        logging.error("the game failed", exc_info=error)

    sys.excepthook = lambda kind, error, trace: report(error)
    sys.unraisablehook = lambda fault: report(fault.exc_value)
    threading.excepthook = lambda fault: report(fault.exc_value)


def _has_unfinished_game() -> bool:
    edition = shipped_edition()
    try:
        file = SaveShelf(edition, saves_folder(), background=False).latest_file()
        return file is not None and not read_game(file, edition).over
    except UnusableError:  # the menu says what is wrong with it
        return False


if __name__ == "__main__":
    raise SystemExit(main())
