"""Who is connected and who is playing, and whether there is room for one more."""

import asyncio
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Protocol

import asyncssh

from minterm.gameplay.words import Words
from minterm.hosting.caps import Caps
from minterm.hosting.data_folder import DataFolder
from minterm.hosting.disk import Disk

# Only a login tells a newcomer from a player who is replacing a dead connection. So this many
# times the caps may be connected, the rest being about to log in or to close.
CONNECTIONS_FOR_A_PLAYER = 2


class OpenSession(Protocol):
    address: str
    ended: asyncio.Event

    def end(self, why: str) -> None: ...


class Server:
    """The state that all connections share. A refusal is a key of words/hosting.toml."""

    def __init__(
        self, folder: DataFolder, caps: Caps, disk: Disk, words: Words, packs: Sequence[Path]
    ) -> None:
        self.packs = packs
        self.folder = folder
        self.caps = caps
        self.disk = disk
        self.connections: dict[asyncssh.SSHServerConnection, str] = {}
        self.sessions: dict[str, OpenSession] = {}
        self.is_closing = False
        self._words = words

    def say(self, key: str, **fields: object) -> str:
        return self._words(f"hosting.{key}", **fields)

    def why_not_connect(self, address: str) -> str | None:
        return self._why_not(address, self.connections.values(), CONNECTIONS_FOR_A_PLAYER)

    def why_not_play(self, player: str, address: str) -> str | None:
        others = [each.address for name, each in self.sessions.items() if name != player]
        return self._why_not(address, others, 1)

    def _why_not(self, address: str, present: Collection[str], times: int) -> str | None:
        if self.is_closing:
            return "closing"
        if len(present) >= times * self.caps.connections:
            return "full"
        if sum(other == address for other in present) >= times * self.caps.per_address:
            return "crowded"
        return None
