"""Ctrl+Z: whether there is a shell to go back to, and what must be on disk before the stop."""

import os
import signal
import sys
import threading
from collections.abc import Callable

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.store import Session


def has_job_control() -> bool:
    """A shell gives each job a process group of its own. Under `ssh -t store minterm`, or as the
    command of a terminal window, the game is in the session's first, and nobody could say `fg`."""
    return sys.platform != "win32" and os.getpgrp() != os.getsid(0)


def save_before_stopping(session: Session | None) -> str | None:
    """The cause, if it fails. The game stops even so, since the shell is where to put it right."""
    if session:
        try:
            session.flush()
        except UnusableError as error:
            session.on_write(str(error))
            return str(error)
    return None


def save_on_sigtstp(open_game: Callable[[], Session | None]) -> None:
    """For plain play, where the terminal itself turns Ctrl+Z into the signal."""

    def save_and_stop() -> None:
        save_before_stopping(open_game())
        os.kill(os.getpid(), signal.SIGSTOP)

    if has_job_control():
        # In a thread, because the signal may have interrupted a write of the same save.
        signal.signal(signal.SIGTSTP, lambda *_: threading.Thread(target=save_and_stop).start())
