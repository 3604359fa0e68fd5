"""What Textual lacks in input, signals, frames and crashes. Only here are its private names used.

The numbers are of reports at https://github.com/Textualize/textual/issues.
"""

import asyncio
import concurrent.futures
import os
import re
import select
import signal
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message
from textual.screen import Screen, ScreenResultType

from minterm.ui.shared.job_control import has_job_control
from minterm.ui.tui.input_filter import ESC, Input, InputFilter, Pasted
from minterm.ui.tui.settle import hold_frames, settle

if sys.platform == "win32":  # where only `QuietCrash` is used
    from textual.driver import Driver as LinuxDriver
else:
    import termios

    from textual.drivers.linux_driver import LinuxDriver

CTRL_Z = "\x1a"
# Queries and a keyboard mode that we do not use. A simple terminal would print their last letter.
_NOT_OURS = re.compile(r"\x1b\[(\?\d+\$p|<u)")
# Not a size, which would go around a server's cap, nor a reply to a query that we never sent.
_WANTED = (events.Key, events.MouseEvent, events.AppFocus, events.AppBlur)


class QuietCrash(App[None], inherit_bindings=False):
    """Textual's traceback prints every local variable, and here those are the secrets."""

    crash: Exception | None = None

    def _fatal_error(self) -> None:
        self.crash = self._exception
        self._close_messages_no_wait()


class HeldResize(App[None], inherit_bindings=False):
    """Textual draws a resized screen in the old window's layout first, and then step by step."""

    def _check_resize(self) -> None:
        if self._resize_timer:  # not the first size, which comes before any screen
            hold_frames(self)
        super()._check_resize()


class SparingScreen(Screen[ScreenResultType], inherit_bindings=False):
    """While frames are held, Textual still draws one after each layout, and throws it away."""

    def _compositor_refresh(self) -> None:
        if not self.app._batch_count:
            super()._compositor_refresh()


class _Bell(threading.Event):
    """An event that `select` can wait for. Textual polls its own ten times a second."""

    def __init__(self) -> None:
        super().__init__()
        self.heard_at, self._rung_at = os.pipe()

    def set(self) -> None:
        super().set()
        os.write(self._rung_at, b"!")


class PosixDriver(LinuxDriver):
    exit_event: _Bell

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.exit_event = _Bell()
        self._parser = XTermParser()
        self._raw_modes: list[Any] = []
        self._seconds_waited = 0.0
        self._has_terminal = self._is_stopping = self._resize_is_due = False

    def before_stopping(self) -> str | None:
        """Called ahead of Ctrl+Z or SIGTSTP. What it returns is printed for the shell's user."""
        return None

    def start_application_mode(self) -> None:
        # Started in the background, this stops until `fg`. Textual would return half started.
        while not self._is_in_foreground():
            os.kill(os.getpid(), signal.SIGSTOP)
        self._has_terminal = True
        super().start_application_mode()  # type: ignore[no-untyped-call]
        with suppress(termios.error):
            self._raw_modes = termios.tcgetattr(self.fileno)
        self._send_size = signal.signal(signal.SIGWINCH, self._sigwinch_application)

    def stop_application_mode(self) -> None:
        if self._has_terminal:
            super().stop_application_mode()
            self._has_terminal = False

    def disable_input(self) -> None:
        if self._has_terminal:  # from the background, touching it would stop the game again
            super().disable_input()

    def write(self, data: str) -> None:
        if self._has_terminal and not _NOT_OURS.fullmatch(data):
            super().write(data)

    # Input

    def run_input_thread(self) -> None:
        """Textual's own dies of an invalid byte (6456, 6668), spins when the terminal closes
        (6690), types out a sequence that is late (4816) or unknown, and loses Esc before a key."""
        keys = InputFilter(constants.ESCAPE_DELAY)
        while not self.exit_event.is_set():
            ready = select.select([self.fileno, self.exit_event.heard_at], [], [], keys.patience)[0]
            if self.exit_event.heard_at in ready:
                os.read(self.exit_event.heard_at, 1)
                continue
            if ready and not (typed := self._read()):
                os.kill(os.getpid(), signal.SIGHUP)
                return
            for found in keys.feed(typed) if ready else keys.time_out():
                if self.exit_event.is_set():
                    return
                self._deliver(found)
                self._wait_for_app()

    def _read(self) -> bytes:
        """Nothing, once the terminal is gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _deliver(self, found: Input) -> None:
        if isinstance(found, Pasted):
            self.process_message(events.Paste(found.text))
        elif found == ESC:
            self.process_message(events.Key("escape", ESC))
        elif found != CTRL_Z:
            for message in self._parse(found):
                if isinstance(message, events.MouseEvent):
                    # However long the app takes over a click, the next may have come on its heels.
                    message.time -= self._seconds_waited
                self.process_message(message)
        elif has_job_control():
            self._loop.call_soon_threadsafe(self._ask_to_stop, True)

    def _parse(self, sequence: str) -> list[Message]:
        messages = [each for each in self._parser.feed(sequence) if isinstance(each, _WANTED)]
        if not messages:  # it is waiting for more of what it does not know
            self._parser = XTermParser()
        return list(messages)

    def _wait_for_app(self) -> None:
        """Each key waits for the last. That also bounds Textual's queues, which have no limit."""
        began = time.monotonic()
        settled = asyncio.run_coroutine_threadsafe(settle(self._app, drawn=True), self._loop)
        while not (settled.done() or self.exit_event.is_set()):
            concurrent.futures.wait([settled], 0.1)
        self._seconds_waited += time.monotonic() - began

    # Signals. A handler may interrupt anything, so each leaves its work to the event loop.

    def _sigwinch_application(self, *_: object) -> None:
        """Textual queues a message for every signal, even while the app is stuck on its output."""
        if not self._resize_is_due:
            self._resize_is_due = True
            self._soon(self._resize)

    def _sigtstp_application(self, *_: object) -> None:
        """Textual stops before the keys already typed are played, and with no time to save."""
        self._soon(self._ask_to_stop, False)

    def _sigcont_application(self, *_: object) -> None:
        """Textual starts again even if it never stopped, and takes raw mode for the shell's own."""
        self._soon(self._come_back)

    def _soon(self, *call: Any) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(*call)

    def _resize(self) -> None:
        self._resize_is_due = False
        if callable(self._send_size):
            self._send_size(signal.SIGWINCH, None)

    def _ask_to_stop(self, by_key: bool) -> None:
        if not self._is_stopping:
            self._is_stopping = True
            self._stopping = asyncio.create_task(self._stop(by_key))

    async def _stop(self, by_key: bool) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await settle(self._app)
        if self._app._exit:
            return
        warning = self.before_stopping()
        if self._has_terminal:
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # the shell may have it back already
            self.suspend_application_mode()
            signal.signal(signal.SIGTTOU, signal.SIG_DFL)
        if warning:
            print(warning, file=sys.__stderr__, flush=True)
        if by_key:
            # As the terminal would: to the whole job, and in a way that the kernel ignores if no
            # shell is left to continue it. Textual sends SIGSTOP, and to itself alone.
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
        else:
            os.kill(os.getpid(), signal.SIGSTOP)
        self._is_stopping = False
        self._come_back()

    def _come_back(self) -> None:
        if self._app._exit or not self._raw_modes:
            return
        if not self._is_in_foreground():
            # After `bg` or `kill`. The wait lets a SIGTERM be heard.
            self._loop.call_later(0.1, self._stop_in_background)
            return
        if self._has_terminal:  # a shell may have changed the modes and drawn on the screen
            with suppress(termios.error):
                termios.tcsetattr(self.fileno, termios.TCSANOW, self._raw_modes)
            self._enable_bracketed_paste()
            self._resize()
        else:
            self.resume_application_mode()
        self._app.refresh(layout=True)

    def _stop_in_background(self) -> None:
        if self._is_in_foreground():
            self._come_back()
        elif not self._app._exit:
            os.killpg(0, signal.SIGTTOU)

    def _is_in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(self.fileno) == os.getpgrp()
        except OSError:  # the terminal is gone, or does not control this process
            return True
