"""A parsed story. Scenes, values and facts are numbered, so that a walk can be quick.

A fact is one bit: a clue held, a version formed, or a spot examined.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

Values = tuple[int, ...]


class Condition(NamedTuple):
    """`facts` and `values` are those that it reads. `counts_clues` reads every clue.

    `terms` is the number of tests and operators in it. One that guards a jump or an exit keeps
    how it was `written`, so that two can be compared.
    """

    holds: Callable[[int, Sequence[int]], bool]
    facts: int = 0
    values: frozenset[int] = frozenset()
    counts_clues: bool = False
    terms: int = 1
    written: str = ""


class Piece(NamedTuple):
    """A stretch of a paragraph. One that is a word in braces has that word as its `name`."""

    text: str
    is_stressed: bool = False
    name: str = ""


class Prose(NamedTuple):
    """A paragraph, or a scene break. `text` has lost its markup, but for words in braces.

    Only one with markup has `pieces`. It `shows` some values, each by its name and its number.
    """

    line: int
    text: str
    condition: Condition | None = None
    pieces: tuple[Piece, ...] = ()
    shows: tuple[tuple[str, int], ...] = ()
    is_break: bool = False


class Shown(NamedTuple):
    """A paragraph, with what each of its numbers was when it was read."""

    prose: Prose
    numbers: tuple[tuple[str, int], ...] = ()


class Jump(NamedTuple):
    """`work` is what its scene has cost a move that leaves by it."""

    line: int
    target: int
    condition: Condition | None = None
    work: int = 0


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


class Mark(NamedTuple):
    line: int
    name: str


class End(NamedTuple):
    line: int
    title: str


Step = Prose | Jump | Assign | AddClue | DropClues | Effect | Mark | End


class Asked(NamedTuple):
    """A role, a fact or an event that a story asks a campaign for. It may be `wanted` false."""

    line: int
    name: str
    wanted: bool = True


class Exit(NamedTuple):
    """A way out of a scene, named for its verb. Taking it sets the fact `spends`, if any."""

    line: int
    verb: str
    label: str
    target: int
    condition: Condition | None = None
    spends: int = 0


class Statement(NamedTuple):
    """A lie has the facts that refute it, each by itself, and the scene that follows.

    `rebuff` is the speaker's reply to a wrong challenge, if they have one.
    """

    line: int
    speaker: str
    text: str
    refuted_by: int = 0
    target: int = -1
    rebuff: str = ""


class Cipher(NamedTuple):
    line: int
    prompt: str
    answers: tuple[str, ...]
    target: int
    has_bypass: bool

    @property
    def answer(self) -> str:
        """The first, which stands for them all in a route or a chart."""
        return self.answers[0]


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
    # What it costs a move that stops here.
    work: int = 0
    # The most that it takes to run its lines without showing them.
    running: int = 0
    steps: list[Step] = field(default_factory=list)
    exits: list[Exit] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    ciphers: list[Cipher] = field(default_factory=list)


@dataclass
class Story:
    """Play starts at `scenes[0]`. The dictionaries give each name its number or its fact."""

    title: str = ""
    blurb: str = ""
    author: str = ""
    scenes: list[Scene] = field(default_factory=list)
    values: dict[str, int] = field(default_factory=dict)
    clues: dict[str, int] = field(default_factory=dict)
    versions: dict[str, int] = field(default_factory=dict)
    spots: dict[str, int] = field(default_factory=dict)
    rolled: list[int] = field(default_factory=list)
    all_clues: int = 0
    cards: dict[str, ClueCard] = field(default_factory=dict)
    links: list[BoardLink] = field(default_factory=list)
    # When a campaign may tell it, and the facts that it is given as values.
    about: Asked | None = None
    after: Asked | None = None
    needs: list[Asked] = field(default_factory=list)
    given: list[Asked] = field(default_factory=list)
    # What it was read from.
    lines: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def scene_named(self, name: str) -> int | None:
        return self._scene_numbers.get(name)

    @cached_property
    def _scene_numbers(self) -> dict[str, int]:
        return {scene.name: number for number, scene in enumerate(self.scenes)}

    @cached_property
    def links_of(self) -> dict[int, dict[int, BoardLink]]:
        """For each pair of clues, the first link to each version that the pair forms."""
        pairs: dict[int, dict[int, BoardLink]] = {}
        for link in self.links:
            pairs.setdefault(link.clues, {}).setdefault(link.version, link)
        return pairs

    @cached_property
    def versions_of(self) -> dict[int, int]:
        return {pair: sum(links) for pair, links in self.links_of.items()}

    @cached_property
    def fact_names(self) -> dict[int, str]:
        """Of the clues and the versions."""
        return {fact: name for table in (self.clues, self.versions) for name, fact in table.items()}

    def card(self, clue: str) -> ClueCard:
        return self.cards.get(clue) or ClueCard(clue, "")

    @cached_property
    def ending_titles(self) -> dict[str, str]:
        """By id, which is the name of the ending's scene."""
        return {
            scene.name: step.title
            for scene in self.scenes
            for step in reversed(scene.steps)
            if isinstance(step, End)
        }

    @cached_property
    def endings(self) -> list[str]:
        ends = (step for scene in self.scenes for step in scene.steps if isinstance(step, End))
        return list(dict.fromkeys(end.title for end in ends))


def first_added(story: Story) -> list[int]:
    """The line on which each clue is first added, in order."""
    lines: dict[int, int] = {}
    for scene in sorted(story.scenes, key=lambda scene: scene.line):
        for step in scene.steps:
            if isinstance(step, AddClue):
                lines.setdefault(step.fact, step.line)
    return list(lines.values())


def names_of(facts: int, table: dict[str, int]) -> list[str]:
    return [name for name, fact in table.items() if facts & fact]
