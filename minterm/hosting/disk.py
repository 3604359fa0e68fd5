"""Sharing out the data folder. Each game is granted its room as it starts, so that all the games
together cannot pass the cap, however many keys are made."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

# What a player's files may grow by past their share, so that games already begun go on saving.
HEADROOM = 5_000_000
# The part of the whole that is kept for those games, and is not given to new games or new keys.
RESERVE = 0.1
# Enough for a new player's folder and a first game.
LEAST_GRANT = 100_000


class Grant(NamedTuple):
    """No game starts past `start_bytes`, and nothing is written past `write_bytes`."""

    start_bytes: int
    write_bytes: int


class Disk:
    def __init__(
        self, players: Path, total: int, share: int, measure: Callable[[Path], int]
    ) -> None:
        """`total` and `share` are in bytes. `measure` gives the disk that a folder uses."""
        self._players, self._total, self._share, self._measure = players, total, share, measure
        self._playing: set[str] = set()
        # What each has on disk, or while they play, the most that they may have.
        self._held: dict[str, int] = {}
        self._count()

    def grant(self, player: str) -> Grant | None:
        """Reserves disk space for a game. None if the player is new and there is no room."""
        self.settle(player)
        if self._free() < self._total / 2 and time.monotonic() > self._next_count:
            self._count()  # the host may have made room
        used, free = self._held.get(player, 0), max(0, self._free())
        # Half, so that some is always left for whoever comes next.
        room = min(max(0, self._share - used) + HEADROOM, free // 2)
        may_start = free > self._total * RESERVE and room >= LEAST_GRANT
        if not (may_start or player in self._held):
            return None
        self._playing.add(player)
        self._held[player] = used + room
        return Grant(self._share if may_start else 0, used + room)

    def settle(self, player: str) -> None:
        """Releases the space that a player's game reserved and did not use."""
        self._playing.discard(player)
        self._held.pop(player, None)
        if (home := self._players / player).is_dir():
            self._held[player] = self._measure(home)

    def _free(self) -> int:
        return self._total - sum(self._held.values())

    def _count(self) -> None:
        began = time.monotonic()
        present = {home.name for home in self._players.glob("*")}
        for player in (present | self._held.keys()) - self._playing:
            self.settle(player)
        # Counting holds up every player's keys, so it gets a hundredth of the time at most.
        self._next_count = began + 100 * (time.monotonic() - began)
