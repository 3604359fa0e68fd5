"""Runs plain play on standard input and output, and sees that it is saved however it ends."""

import codecs
import io
import os
import signal
import sys
from contextlib import suppress

from minterm.gameplay.store import GameStore
from minterm.ui.plain.console import Leave, LineConsole
from minterm.ui.plain.run import PlainRun
from minterm.ui.shared.job_control import save_on_sigtstp
from minterm.ui.shared.start import Start


def run_plainly(store: GameStore, start: Start, ascii_only: bool) -> int:
    is_utf8 = codecs.lookup(sys.stdout.encoding).name == "utf-8"
    typed = sys.stdin.buffer if sys.stdin else io.BytesIO()
    ascii_only = ascii_only or store.profile.settings.ascii
    console = LineConsole(store.edition, typed, sys.stdout, ascii_only or not is_utf8)
    plain_run = PlainRun(store, start.session, console)
    is_leaving, is_heard = False, True

    def leave(number: int, _: object) -> None:
        nonlocal is_leaving, is_heard
        if not is_leaving:  # a second signal must not cut the saving short
            is_leaving, is_heard = True, number == signal.SIGINT
            raise Leave

    try:
        try:
            for name in ("SIGHUP", "SIGINT", "SIGTERM"):
                if number := getattr(signal, name, None):
                    signal.signal(number, leave)
            save_on_sigtstp(lambda: plain_run.session)
            plain_run.run(start)
        finally:
            is_leaving = True
    except Leave:
        pass
    except OSError:  # the terminal or the pipe has closed
        is_heard = False
    finally:
        plain_run.save()
    if is_heard and plain_run.session:
        with suppress(OSError):
            console.tell(plain_run.say("plain.saved"))
    # What could not be printed is dropped, or Python would wait or fail over it at exit.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
