"""A roster and its clues. People, places and hours are numbered together, in that order."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

PEOPLE, PLACES, HOURS = CATEGORIES = range(3)


class Relation(StrEnum):
    SAME = auto()
    NOT = auto()
    BEFORE = auto()


@dataclass(frozen=True, slots=True)
class Clue:
    relation: Relation
    a: int
    b: int


@dataclass(slots=True)
class Roster:
    """`names` are ids, and `rows` gives the row of the solution that each of them is in. A row's
    number is its hour's. `ticks` and `crosses` are the player's marks, the lower number first."""

    kind: Literal["roster"]
    level: int
    names: list[str]
    rows: list[int]
    clues: list[Clue]
    ticks: list[tuple[int, int]]
    crosses: list[tuple[int, int]]
    hints: int = 0

    @property
    def size(self) -> int:
        return len(self.names) // len(CATEGORIES)

    @property
    def is_filled_in(self) -> bool:
        """Whether every person has a tick for a place and one for an hour."""
        ticked = {(a, b // self.size) for a, b in self.ticks}
        return all((person, to) in ticked for person in range(self.size) for to in (PLACES, HOURS))

    def cells(self) -> list[tuple[int, int]]:
        size, count = self.size, len(self.names)
        return [(a, b) for a in range(count) for b in range((a // size + 1) * size, count)]


def holds(clue: Clue, rows: list[int]) -> bool:
    a, b = rows[clue.a], rows[clue.b]
    return {Relation.SAME: a == b, Relation.NOT: a != b, Relation.BEFORE: a < b}[clue.relation]
