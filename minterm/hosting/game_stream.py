"""The bytes between the server and one game: a pseudo-terminal, or a socket for plain play."""

import asyncio
import fcntl
import os
import socket
import struct
import termios
from collections.abc import Callable
from contextlib import suppress

from minterm.hosting.caps import Window

LARGEST_WINDOW = Window(0xFFFF, 0xFFFF)


class GameStream:
    """Neither direction ever blocks the server. `far_end` is the game's input and output."""

    def __init__(
        self,
        window: Window | None,
        on_output: Callable[[bytes], None],
        on_backlog: Callable[[bool], None],
    ) -> None:
        """`on_backlog` is told whether typed bytes are waiting for the game to read them."""
        self._is_terminal = window is not None
        if window:
            self._near_end, self.far_end = _pseudo_terminal()
            self.resize(window)
        else:
            self._near_end, self.far_end = (end.detach() for end in socket.socketpair())
        os.set_blocking(self._near_end, False)
        self._loop = asyncio.get_running_loop()
        self._on_output, self._on_backlog = on_output, on_backlog
        self._typed = bytearray()
        self._input_has_ended = False
        self.listen(True)

    def listen(self, wanted: bool) -> None:
        if wanted:
            self._loop.add_reader(self._near_end, self._read)
        else:
            self._loop.remove_reader(self._near_end)

    def type(self, data: bytes) -> None:
        self._typed += data
        self._write()

    def end_input(self) -> None:
        """A terminal's input has no end, short of hanging up."""
        self._input_has_ended = not self._is_terminal
        self._write()

    def resize(self, window: Window) -> None:
        size = struct.pack("HHHH", *reversed(window.within(LARGEST_WINDOW)), 0, 0)
        fcntl.ioctl(self._near_end, termios.TIOCSWINSZ, size)

    def close(self) -> None:
        """Passes on any output that is still unread."""
        os.close(self.far_end)
        while self._read():
            pass
        self._loop.remove_reader(self._near_end)
        self._loop.remove_writer(self._near_end)
        os.close(self._near_end)

    def _read(self) -> bool:
        try:
            data = os.read(self._near_end, 1 << 16)
        except OSError:
            return False
        if data:
            self._on_output(data)
        return bool(data)

    def _write(self) -> None:
        with suppress(BlockingIOError):
            del self._typed[: os.write(self._near_end, self._typed) if self._typed else 0]
        if self._typed:
            self._loop.add_writer(self._near_end, self._write)
        else:
            self._loop.remove_writer(self._near_end)
            if self._input_has_ended:
                self._input_has_ended = False
                with socket.socket(fileno=os.dup(self._near_end)) as end:
                    end.shutdown(socket.SHUT_WR)
        self._on_backlog(bool(self._typed))


def _pseudo_terminal() -> tuple[int, int]:
    master, slave = os.openpty()
    modes = termios.tcgetattr(slave)
    # With no shell behind it, Ctrl+Z, Ctrl+\ and Ctrl+S could only strand the player.
    for key in (termios.VSUSP, termios.VQUIT, termios.VSTOP):
        modes[6][key] = os.fpathconf(slave, "PC_VDISABLE")
    termios.tcsetattr(slave, termios.TCSANOW, modes)
    return master, slave
