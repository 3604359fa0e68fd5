"""A parsed story. Scenes, values and facts are numbered, so that a walk can be quick.

A fact is one bit: a clue held, a version formed, or a spot examined.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

Values = tuple[int, ...]


class Condition(NamedTuple):
    """`facts` and `values` are those that it reads. `counts_clues` reads every clue."""

    holds: Callable[[int, Values], bool]
    facts: int = 0
    values: frozenset[int] = frozenset()
    counts_clues: bool = False


class Prose(NamedTuple):
    line: int
    text: str
    condition: Condition | None = None


class Jump(NamedTuple):
    line: int
    target: int
    condition: Condition | None = None


class Assign(NamedTuple):
    """`value` becomes `amount`, plus the value `source` if there is one."""

    line: int
    value: int
    source: int | None
    amount: int


class AddClue(NamedTuple):
    line: int
    fact: int


class DropClues(NamedTuple):
    line: int


class Effect(NamedTuple):
    line: int
    name: str
    amount: int


class End(NamedTuple):
    line: int
    title: str


Step = Prose | Jump | Assign | AddClue | DropClues | Effect | End


class Exit(NamedTuple):
    """A way out of a scene, named for its verb. Taking it sets the fact `spends`, if any."""

    line: int
    verb: str
    label: str
    target: int
    condition: Condition | None = None
    spends: int = 0


class Statement(NamedTuple):
    """A lie has the fact that refutes it, and the scene that follows."""

    line: int
    speaker: str
    text: str
    refuted_by: int = 0
    target: int = -1


class Cipher(NamedTuple):
    line: int
    prompt: str
    answer: str
    target: int
    has_bypass: bool


class BoardLink(NamedTuple):
    line: int
    clues: int
    version: int
    text: str


class ClueCard(NamedTuple):
    title: str
    note: str


@dataclass
class Scene:
    """`line` is 0 for a scene that is named but never written. A `broken` one has a bad line."""

    name: str
    line: int = 0
    broken: bool = False
    steps: list[Step] = field(default_factory=list)
    exits: list[Exit] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    ciphers: list[Cipher] = field(default_factory=list)


@dataclass
class Story:
    """Play starts at `scenes[0]`. The dictionaries give each name its number or its fact."""

    title: str = ""
    blurb: str = ""
    scenes: list[Scene] = field(default_factory=list)
    values: dict[str, int] = field(default_factory=dict)
    clues: dict[str, int] = field(default_factory=dict)
    versions: dict[str, int] = field(default_factory=dict)
    spots: dict[str, int] = field(default_factory=dict)
    rolled: list[int] = field(default_factory=list)
    all_clues: int = 0
    cards: dict[str, ClueCard] = field(default_factory=dict)
    links: list[BoardLink] = field(default_factory=list)

    def scene_named(self, name: str) -> int | None:
        return next((n for n, scene in enumerate(self.scenes) if scene.name == name), None)

    def card(self, clue: str) -> ClueCard:
        return self.cards.get(clue) or ClueCard(clue, "")

    @property
    def endings(self) -> list[str]:
        ends = (step for scene in self.scenes for step in scene.steps if isinstance(step, End))
        return list(dict.fromkeys(end.title for end in ends))


def names_of(facts: int, table: dict[str, int]) -> list[str]:
    return [name for name, fact in table.items() if facts & fact]
