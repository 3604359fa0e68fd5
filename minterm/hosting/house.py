"""Who is connected and who is playing, and whether there is room for one more."""

import asyncio
from collections.abc import Collection
from typing import Protocol

import asyncssh

from minterm.gameplay.words import Words
from minterm.hosting.caps import Caps
from minterm.hosting.data_folder import DataFolder
from minterm.hosting.disk import Disk

# Only a login tells a newcomer from a player coming back to a dead connection's desk. So this many
# times the caps may be connected, the rest being on their way in or out.
STANDING_ROOM = 2


class Seated(Protocol):
    address: str
    gone: asyncio.Event

    def dismiss(self, why: str) -> None: ...


class House:
    """A refusal is a key of words/hosting.toml."""

    def __init__(self, folder: DataFolder, caps: Caps, disk: Disk, words: Words) -> None:
        self.folder = folder
        self.caps = caps
        self.disk = disk
        self.connections: dict[asyncssh.SSHServerConnection, str] = {}
        self.seats: dict[str, Seated] = {}
        self.is_closing = False
        self._words = words

    def say(self, key: str, **fields: object) -> str:
        return self._words(f"hosting.{key}", **fields)

    def why_not_connect(self, address: str) -> str | None:
        return self._why_not(address, self.connections.values(), STANDING_ROOM)

    def why_not_sit(self, player: str, address: str) -> str | None:
        others = [seat.address for name, seat in self.seats.items() if name != player]
        return self._why_not(address, others, 1)

    def _why_not(self, address: str, present: Collection[str], times: int) -> str | None:
        if self.is_closing:
            return "closing"
        if len(present) >= times * self.caps.connections:
            return "full"
        if sum(other == address for other in present) >= times * self.caps.per_address:
            return "crowded"
        return None
