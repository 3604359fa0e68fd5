"""One connection, from its first byte until it has a game.

asyncssh refuses whatever is not allowed here: passwords, and forwarding of ports and sockets.
"""

import asyncio
import logging
import socket

import asyncssh

from minterm.gameplay.errors import UnusableError
from minterm.hosting.caps import household
from minterm.hosting.data_folder import player_with
from minterm.hosting.house import House
from minterm.hosting.visit import Visit

# A client that is cut off in mid-greeting reports a reset, and not the reason that it was sent.
GREETING_SECONDS = 0.5
PARTING_SECONDS = 2
# Several screens. Left to itself, the kernel would hold megabytes for a client that does not read.
SOCKET_BYTES = 1 << 17

log = logging.getLogger(__name__)


class Door(asyncssh.SSHServer):
    _connection: asyncssh.SSHServerConnection
    _peer: str

    def __init__(self, house: House) -> None:
        self._house = house
        self._refusal: str | None = None
        self._offered = self._player = ""
        self._has_visited = False
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        conn.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)
        self._peer = (conn.get_extra_info("peername") or ("::",))[0]
        self._refusal = self._house.why_not_connect(household(self._peer))
        if self._refusal:
            self._shut_in(GREETING_SECONDS, self._refusal)
        else:
            self._house.connections[conn] = household(self._peer)
            self._shut_in(self._house.caps.login_seconds, "slow_login")

    def connection_lost(self, exc: Exception | None) -> None:
        self._hold_open()
        self._house.connections.pop(self._connection, None)

    def begin_auth(self, username: str) -> bool:
        self._connection.send_auth_banner(self._house.say("welcome") + "\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        if self._refusal:
            self._shut(self._refusal)
            return False
        if not self._is_listed(key):
            refusal = self._house.say("not_listed", fingerprint=key.get_fingerprint())
            self._connection.send_auth_banner(refusal + "\n")
            return False
        self._offered = player_with(key)
        return True

    def auth_completed(self) -> None:
        # Anybody can offer a key. Only now has the last one offered been signed for.
        self._player = self._offered

    def session_requested(self) -> Visit | bool:
        if self._has_visited or not self._player:
            return False
        self._has_visited = True
        return Visit(
            self._house,
            self._player,
            household(self._peer),
            on_arrival=self._hold_open,
            on_leaving=lambda: self._shut_in(PARTING_SECONDS, None),
        )

    def _is_listed(self, key: asyncssh.SSHKey) -> bool:
        try:
            guests = self._house.folder.guest_list()
        except UnusableError as error:
            log.error("%s. Nobody can enter", error)
            return False
        return guests is None or guests.validate(key, self._peer, self._peer) is not None

    def _hold_open(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _shut_in(self, seconds: float, why: str | None) -> None:
        self._hold_open()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._shut, why)

    def _shut(self, why: str | None) -> None:
        if why:
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, self._house.say(why))
        else:
            self._connection.close()
