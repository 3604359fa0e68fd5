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
from minterm.storage.home import home_folder
from minterm.storage.packs.selection import Selection
from minterm.storage.quota import Quota
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.shared.start import Start

# Several times what a game needs. If one does grow past it, that game fails alone.
MAX_MEMORY = 256 << 20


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
    limits = (int(os.environ[f"MINTERM_{name}_BYTES"]) for name in ("START", "WRITE"))
    quota = Quota(home_folder(), *limits)
    options = build_parser().parse_args([*sys.argv[1:], *([] if has_terminal else ["--plain"])])
    options.packs = Selection(options.pack, hides_paths=True)
    try:
        return play(options, _where_they_left_off, quota)
    except KeyboardInterrupt:
        return 0


def _send_faults_to_the_host() -> None:
    """Logs warnings and uncaught exceptions to the server's standard error, not the player's."""
    logging.basicConfig(format=f"%(asctime)s process {os.getpid()}: %(message)s")
    logging.captureWarnings(True)

    def report(error: BaseException | None) -> None:
        logging.error("the game failed", exc_info=error)

    sys.excepthook = lambda kind, error, trace: report(error)
    sys.unraisablehook = lambda fault: report(fault.exc_value)
    threading.excepthook = lambda fault: report(fault.exc_value)


def _where_they_left_off(saves: SaveFolder) -> Start:
    with suppress(UnusableError):  # the menu says what is wrong with it
        if (latest := saves.latest()) and not latest.over:
            return Start(saves.take_up(latest.name))
    return Start()


if __name__ == "__main__":
    raise SystemExit(main())
