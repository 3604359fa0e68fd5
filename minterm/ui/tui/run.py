"""Runs the app on a real terminal, and sees that the game is saved however the run ends."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.player.settings import Settings
from minterm.gameplay.store import GameStore
from minterm.ui.shared.capabilities import colours, has_only_ascii
from minterm.ui.shared.job_control import save_before_stopping
from minterm.ui.shared.start import Start
from minterm.ui.tui.app import Minterm
from minterm.ui.tui.compat import PosixDriver
from minterm.ui.tui.settle import settle
from minterm.ui.tui.themes import THEMES, TrueColour

# If the screen has not closed by then, the terminal is gone or stuck, and is not waited for.
GRACE_SECONDS = 1.0


def run_on_terminal(
    store: GameStore, start: Start, ascii_only: bool, on_drawn: Callable[[], object]
) -> int:
    """`on_drawn` is called once, when the first screen is up."""

    def theme_for(settings: Settings) -> TrueColour:
        name = colours() if settings.theme == "auto" else settings.theme
        return THEMES[name](ascii_only or settings.ascii or has_only_ascii())

    driver = None
    if sys.platform != "win32":

        class SavingDriver(PosixDriver):
            def before_stopping(self) -> str | None:
                return save_before_stopping(app.session)

        driver = SavingDriver
    app = Minterm(store, start, theme_for=theme_for, driver=driver)

    async def tell_when_drawn(_: object) -> None:
        await settle(app, drawn=True)
        on_drawn()

    def save() -> None:
        if app.session:
            app.session.close()

    def save_and_vanish() -> None:
        with suppress(UnusableError):
            save()
            os._exit(0)
        os._exit(2)

    def leave(*_: object) -> None:
        watchdog = threading.Timer(GRACE_SECONDS, save_and_vanish)
        watchdog.daemon = True
        watchdog.start()
        app.ask_to_leave()

    for name in ("SIGHUP", "SIGINT", "SIGTERM"):
        if number := getattr(signal, name, None):
            signal.signal(number, leave)
    try:
        app.run(auto_pilot=tell_when_drawn)
    finally:
        save()
    if app.crash:
        raise app.crash
    return 0
