"""Textual's POSIX driver, made to survive invalid bytes and to notice a closed terminal."""

import codecs
import os
import select
import signal

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

# How often the reader wakes, to tell a lone Esc from the start of a sequence.
PATIENCE_SECONDS = 0.05


class ForgivingDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        parser = XTermParser()
        decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
        while not self.exit_event.is_set():
            typed = self._read()
            if typed is None:
                os.kill(os.getpid(), signal.SIGHUP)
                return
            text = decode(typed)
            for message in (*(parser.feed(text) if text else ()), *parser.tick()):
                self.process_message(message)

    def _read(self) -> bytes | None:
        """What has been typed, which may be nothing. None once the terminal is gone."""
        try:
            if not select.select([self.fileno], [], [], PATIENCE_SECONDS)[0]:
                return b""
            return os.read(self.fileno, 4096) or None
        except OSError:
            return None
