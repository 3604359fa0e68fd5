"""Seeded chance: a hash of the seed, a stream's name and how often that stream was drawn.

A hash gives the same game on every Python, and one stream's draws never shift another's.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

from minterm.rules.dice import Dice

T = TypeVar("T")

MAX_SEED = 2**63 - 1


@dataclass(slots=True)
class Chance:
    seed: int
    draws: dict[str, int]

    def below(self, stream: str, limit: int) -> int:
        drawn = self.draws.get(stream, 0)
        self.draws[stream] = drawn + 1
        return self.fixed(f"{stream}/{drawn}", limit)

    def fixed(self, name: str, limit: int) -> int:
        """A number that depends only on the seed and the name, however often it is asked for."""
        digest = blake2b(f"{self.seed}/{name}".encode(), digest_size=8).digest()
        return int.from_bytes(digest, "big") % limit

    def die(self, stream: str) -> int:
        return self.below(stream, 6) + 1

    def dice(self, stream: str) -> Dice:
        return self.die(stream), self.die(stream)

    def pick(self, stream: str, things: Sequence[T]) -> T:
        return things[self.below(stream, len(things))]

    def shuffled(self, stream: str, things: Iterable[T]) -> list[T]:
        left = list(things)
        return self.sample(stream, left, len(left))

    def sample(self, stream: str, things: Iterable[T], count: int) -> list[T]:
        """Draws so many different items, or all of them if there are fewer."""
        left = list(things)
        return [left.pop(self.below(stream, len(left))) for _ in range(min(count, len(left)))]
