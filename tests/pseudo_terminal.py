"""A program on a real pseudo-terminal, with pyte standing in for the screen."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Self

import pyte

PATIENCE_SECONDS = 30
# These describe the terminal that we were started from, and not the one that we make.
NOT_INHERITED = ("STY", "TMUX", "LC_ALL", "LC_CTYPE")


class PseudoTerminal:
    def __init__(
        self, command: Sequence[str], env: Mapping[str, str] = {}, size: tuple[int, int] = (80, 24)
    ) -> None:
        self._screen = pyte.Screen(*size)
        self.received = b""
        self._stream, self._unseen = pyte.ByteStream(self._screen), b""
        self._master, slave = os.openpty()
        self._slave_name = os.ttyname(slave)
        self.resize(*size)
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        inherited = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
        self.process = self.start(command, slave, {**inherited, **settings, **env})
        os.close(slave)

    def start(
        self, command: Sequence[str], slave: int, env: Mapping[str, str]
    ) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=env,
            start_new_session=True,
            # Without a controlling terminal there would be no resize and no hang-up.
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def screen(self) -> pyte.Screen:
        """pyte is slow, so it is given the output only when somebody looks."""
        unseen, self._unseen = self._unseen, b""
        self._stream.feed(unseen)
        return self._screen

    @property
    def text(self) -> str:
        return _text_of(self.screen)

    @property
    def last_frame(self) -> str:
        """What the program had drawn when it last gave the screen back."""
        screen = pyte.Screen(self._screen.columns, self._screen.lines)
        pyte.ByteStream(screen).feed(self.received.rpartition(b"\x1b[?1049l")[0])
        return _text_of(screen)

    @property
    def is_raw(self) -> bool:
        return not termios.tcgetattr(self._master)[3] & (termios.ICANON | termios.ECHO)

    @property
    def has_unread_input(self) -> bool:
        slave = os.open(self._slave_name, os.O_RDONLY | os.O_NOCTTY)
        try:
            return bool(select.select([slave], [], [], 0)[0])
        finally:
            os.close(slave)

    def flood(self, data: bytes, most: int) -> int:
        """Sends `data` over and over, until it is pushed back. Returns how many bytes went."""
        sent = 0
        os.set_blocking(self._master, False)
        while sent < most and select.select([], [self._master], [], 0.5)[1]:
            with suppress(BlockingIOError):
                sent += os.write(self._master, data[sent % len(data) :])
        os.set_blocking(self._master, True)
        return sent

    def send(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._master, data[:512]) :]
            if data:
                self.read(0)

    def resize(self, width: int, height: int) -> None:
        self.screen.resize(height, width)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    def hang_up(self) -> None:
        if self._master >= 0:
            os.close(self._master)
            self._master = -1

    def take(self, seconds: float) -> bytes:
        """The next output, if any comes in time. The screen does not see it."""
        if self._master >= 0 and select.select([self._master], [], [], seconds)[0]:
            with suppress(OSError):
                return os.read(self._master, 1 << 16)
        return b""

    def read(self, seconds: float) -> bytes:
        data = self.take(seconds)
        self.received += data
        self._unseen += data
        return data

    def wait_for(self, text: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while text not in self.text:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{text!r} never appeared on:\n{self.text}")
            self.read(0.05)

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting, with this on screen:\n{self.text}")
            self.read(0.02)

    def wait_for_exit(self) -> int:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.process.poll() is None:
            if time.monotonic() > deadline:
                raise TimeoutError(f"still running, with this on screen:\n{self.text}")
            if not self.read(0.01):
                time.sleep(0.01)
        while self.read(0):
            pass
        return self.process.returncode


def _text_of(screen: pyte.Screen) -> str:
    """pyte's own `display` measures every character, which is slow for something polled."""
    rows = (screen.buffer[y] for y in range(screen.lines))
    return "\n".join("".join([row[x].data for x in range(screen.columns)]) for row in rows)
