"""One SSH connection: its caps, its timer and its login, until it opens a session.

asyncssh refuses whatever is not allowed here: passwords, and forwarding of ports and sockets.
"""

import asyncio
import logging
import socket

import asyncssh

from minterm.gameplay.errors import UnusableError
from minterm.hosting.caps import address_group
from minterm.hosting.data_folder import player_with
from minterm.hosting.player_session import PlayerSession
from minterm.hosting.server import Server

# A client that is cut off in mid-greeting reports a reset, and not the reason that it was sent.
GREETING_SECONDS = 0.5
CLOSING_SECONDS = 2
# Several screens. Left to itself, the kernel would hold megabytes for a client that does not read.
SOCKET_BYTES = 1 << 17

log = logging.getLogger(__name__)


class Connection(asyncssh.SSHServer):
    _connection: asyncssh.SSHServerConnection
    _peer: str

    def __init__(self, server: Server) -> None:
        self._server = server
        self._refusal: str | None = None
        self._offered = self._player = ""
        self._has_session = False
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        conn.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)
        self._peer = (conn.get_extra_info("peername") or ("::",))[0]
        self._refusal = self._server.why_not_connect(address_group(self._peer))
        if self._refusal:
            self._close_after(GREETING_SECONDS, self._refusal)
        else:
            self._server.connections[conn] = address_group(self._peer)
            self._close_after(self._server.caps.login_seconds, "slow_login")

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_timer()
        self._server.connections.pop(self._connection, None)

    def begin_auth(self, username: str) -> bool:
        self._connection.send_auth_banner(self._server.say("welcome") + "\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        if self._refusal:
            self._close(self._refusal)
            return False
        if not self._is_listed(key):
            refusal = self._server.say("not_listed", fingerprint=key.get_fingerprint())
            self._connection.send_auth_banner(refusal + "\n")
            return False
        self._offered = player_with(key)
        return True

    def auth_completed(self) -> None:
        # Anybody can offer a key. Only now has the last one offered been signed for.
        self._player = self._offered

    def session_requested(self) -> PlayerSession | bool:
        if self._has_session or not self._player:
            return False
        self._has_session = True
        return PlayerSession(
            self._server,
            self._player,
            address_group(self._peer),
            on_start=self._cancel_timer,
            on_end=lambda: self._close_after(CLOSING_SECONDS, None),
        )

    def _is_listed(self, key: asyncssh.SSHKey) -> bool:
        try:
            keys = self._server.folder.authorized_keys()
        except UnusableError as error:
            log.error("%s. Nobody can enter", error)
            return False
        return keys is None or keys.validate(key, self._peer, self._peer) is not None

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _close_after(self, seconds: float, why: str | None) -> None:
        self._cancel_timer()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._close, why)

    def _close(self, why: str | None) -> None:
        if why:
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, self._server.say(why))
        else:
            self._connection.close()
