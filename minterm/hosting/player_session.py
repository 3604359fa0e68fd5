"""One player's SSH session: it starts their game, and relays bytes between the two."""

import asyncio
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

import asyncssh

from minterm.hosting.caps import Window
from minterm.hosting.disk import Grant
from minterm.hosting.game_process import end_game, start_game
from minterm.hosting.game_stream import GameStream
from minterm.hosting.server import Server

USUAL_WINDOW = Window(80, 24)
OPENS_SCREEN, CLOSES_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
# What a game that was killed has left undone: colours, mouse, focus, paste, wrapping and cursor.
RESTORES_TERMINAL = b"\x1b[0m\x1b[?1000;1003;1004;1006;1015;2004l\x1b[?7;25h" + CLOSES_SCREEN
HUNG_UP = "hung_up"

log = logging.getLogger(__name__)


class PlayerSession(asyncssh.SSHServerSession[bytes]):
    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(
        self,
        server: Server,
        player: str,
        address: str,
        on_start: Callable[[], None],
        on_end: Callable[[], None],
    ) -> None:
        self.address = address
        self.ended = asyncio.Event()
        self._server, self._player = server, player
        self._on_start, self._on_end = on_start, on_end
        self._end_reason: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._stream: GameStream | None = None
        self._window: Window | None = None
        self._typed_ahead = b""
        self._input_has_ended = self._window_was_cut = self._screen_is_open = False
        self._last_key = time.monotonic()

    def end(self, why: str) -> None:
        if not self._end_reason.done():
            self._end_reason.set_result(why)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def connection_lost(self, exc: Exception | None) -> None:
        self.end(HUNG_UP)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        if self._stream:
            return False
        self._window = self._fitted(*term_size[:2])
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._window:
            self._window = self._fitted(width, height)
            if self._stream:
                self._stream.resize(self._window)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        """Accepted only so that it can be refused in words. The command is never looked at."""
        self.end("only_the_game")
        return True

    def session_started(self) -> None:
        self._on_start()
        self._task = asyncio.create_task(self._run())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._last_key = time.monotonic()
        if self._stream:
            self._stream.type(data)
        else:
            self._typed_ahead += data
            self._channel.pause_reading()

    def eof_received(self) -> bool:
        self._input_has_ended = True
        if self._stream:
            self._stream.end_input()
        return True

    def pause_writing(self) -> None:
        if self._stream:
            self._stream.listen(False)

    def resume_writing(self) -> None:
        if self._stream:
            self._stream.listen(True)

    async def _run(self) -> None:
        sessions = self._server.sessions
        if refusal := self._server.why_not_play(self._player, self.address):
            self.end(refusal)
        if self._end_reason.done():
            self._finish()
            return
        earlier, sessions[self._player] = sessions.get(self._player), self
        log.info("%s came from %s", self._player, self.address)
        try:
            if earlier:
                earlier.end("taken_over")
                await earlier.ended.wait()
            if not self._end_reason.done():
                await self._play_if_there_is_room()
        except OSError as error:
            log.error("%s could not be given a game: %s", self._player, error)
            self.end("broken")
        finally:
            if sessions[self._player] is self:
                del sessions[self._player]
            self.ended.set()
            self._finish()

    async def _play_if_there_is_room(self) -> None:
        disk = self._server.disk
        if (grant := disk.grant(self._player)) is None:
            self.end("disk_full")
            return
        try:
            await self._play(grant)
        finally:
            disk.settle(self._player)

    async def _play(self, grant: Grant) -> None:
        caps, home = self._server.caps, self._server.folder.home_of(self._player)
        self._stream = stream = GameStream(self._window, self._show, self._hold_keys)
        try:
            stream.type(self._typed_ahead)
            if self._input_has_ended:
                stream.end_input()
            self._mention_window()
            terminal_type = self._channel.get_terminal_type()
            game = await start_game(home, stream.far_end, terminal_type, grant, self._server.packs)
            log.info("%s plays in process %d", self._player, game.pid)
            ended = asyncio.create_task(game.wait())
            while not (ended.done() or self._end_reason.done()):
                seconds_left = self._last_key + caps.idle_seconds - time.monotonic()
                if seconds_left <= 0:
                    self.end("idle")
                await asyncio.wait(
                    (ended, self._end_reason),
                    timeout=seconds_left,
                    return_when=asyncio.FIRST_COMPLETED,
                )
            if not ended.done():
                await end_game(game)
            if (status := await ended) != 0:
                log.warning("%s's game ended with status %d", self._player, status)
                self.end("broken")
        finally:
            self._stream = None
            stream.close()

    def _finish(self) -> None:
        why = self._end_reason.result() if self._end_reason.done() else None
        log.info("%s left: %s", self._player, why or "quit")
        if self._screen_is_open:
            self._show(RESTORES_TERMINAL)
        self._mention_window()
        if why and why != HUNG_UP:
            self._tell(self._server.say(why))
        with suppress(OSError):
            self._channel.exit(1 if why else 0)
        self._on_end()

    def _fitted(self, columns: int, rows: int) -> Window:
        asked = Window(columns, rows) if columns and rows else USUAL_WINDOW
        window = asked.within(self._server.caps.window)
        self._window_was_cut |= window != asked
        return window

    def _mention_window(self) -> None:
        """Only before the game and after it, since the screen between is the game's."""
        if self._window_was_cut:
            self._window_was_cut = False
            self._tell(self._server.say("window", **self._server.caps.window._asdict()))

    def _hold_keys(self, held: bool) -> None:
        if held:
            self._channel.pause_reading()
        else:
            self._channel.resume_reading()

    def _show(self, output: bytes) -> None:
        opened, closed = output.rfind(OPENS_SCREEN), output.rfind(CLOSES_SCREEN)
        if opened != closed:
            self._screen_is_open = opened > closed
        with suppress(BrokenPipeError):
            self._channel.write(output)

    def _tell(self, sentence: str) -> None:
        with suppress(BrokenPipeError):
            self._channel.write_stderr((sentence + ("\r\n" if self._window else "\n")).encode())
