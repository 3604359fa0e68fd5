"""Textual's POSIX driver, made to survive invalid bytes, notice a closed terminal, and sleep."""

import codecs
import os
import re
import select
import signal
import threading

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Resize

# After a key the reader wakes a few times, to tell a lone Esc from the start of a sequence.
PATIENCE_SECONDS, WAKINGS = 0.04, 5
# Queries and a keyboard mode that we do not use. A simple terminal would print their last letter.
_NOT_OURS = re.compile(r"\x1b\[(\?\d+\$p|<u)")


class _Bell(threading.Event):
    """An event that `select` can wait for, so that nothing has to be polled."""

    def __init__(self) -> None:
        super().__init__()
        self.heard_at, self._rung_at = os.pipe()

    def set(self) -> None:
        super().set()
        os.write(self._rung_at, b"!")


class ForgivingDriver(LinuxDriver):
    _bell: _Bell | None = None

    def start_application_mode(self) -> None:
        self.exit_event = self._bell = self._bell or _Bell()
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def write(self, data: str) -> None:
        if not _NOT_OURS.fullmatch(data):
            super().write(data)

    def run_input_thread(self) -> None:
        parser, wakings = XTermParser(), 0
        decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
        while not self.exit_event.is_set():
            typed = self._read(PATIENCE_SECONDS if wakings > 0 else None)
            if typed is None:
                os.kill(os.getpid(), signal.SIGHUP)
                return
            text, wakings = decode(typed), WAKINGS if typed else wakings - 1
            for message in (*(parser.feed(text) if text else ()), *parser.tick()):
                # A size can be typed as an escape code, which would go around a server's cap.
                if not (isinstance(message, Resize) and os.environ.get("MINTERM_HOSTED")):
                    self.process_message(message)

    def _read(self, seconds: float | None) -> bytes | None:
        """What has been typed, which may be nothing. None once the terminal is gone."""
        assert self._bell is not None
        try:
            ready = select.select([self.fileno, self._bell.heard_at], [], [], seconds)[0]
            if self._bell.heard_at in ready:
                os.read(self._bell.heard_at, 1)
            return (os.read(self.fileno, 4096) or None) if self.fileno in ready else b""
        except OSError:
            return None
