"""Runs the app on a real terminal, and sees that the game is saved however the run ends."""

import gc
import os
import signal
import sys
import threading
from contextlib import suppress

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.player.settings import Settings
from minterm.gameplay.store import GameStore
from minterm.ui.shared.job_control import save_before_stopping
from minterm.ui.shared.start import Start

# If the screen has not closed by then, the terminal is gone or stuck, and is not waited for.
GRACE_SECONDS = 1.0


def run_on_terminal(store: GameStore, start: Start, ascii_only: bool) -> int:
    # Textual reads these on import. A size in the environment would outlast every resize, and the
    # kitty protocol would report keys by position, hiding Russian letters.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
    gc.disable()  # until the first screen is up
    from minterm.ui.drawing.themes import THEMES, Theme
    from minterm.ui.shared.capabilities import colours, has_only_ascii
    from minterm.ui.tui.app import Minterm

    def theme_for(settings: Settings) -> Theme:
        name = colours() if settings.theme == "auto" else settings.theme
        return THEMES[name](ascii_only or settings.ascii or has_only_ascii())

    driver = None
    if sys.platform != "win32":
        from minterm.ui.tui.compat import PosixDriver

        class SavingDriver(PosixDriver):
            def before_stopping(self) -> str | None:
                return save_before_stopping(app.session)

        driver = SavingDriver
    app = Minterm(store, start, theme_for=theme_for, driver=driver)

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
        app.run()
    finally:
        save()
    if app.crash:
        raise app.crash
    return 0
