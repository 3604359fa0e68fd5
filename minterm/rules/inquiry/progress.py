"""Where a reader stands in a story, by name, so that a save outlives edits to the prose."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from minterm.rules.history import Event

StoryChoice = tuple[str, list[str] | None]
"""A story's name, and its lines if it comes from outside the game."""


class Draft(NamedTuple):
    """A story to start, perhaps at a `scene`. `reread` gives the lines that its file has now.

    No save holds where that file is, since a save may be passed to somebody else.
    """

    name: str
    source: list[str] | None
    scene: str | None = None
    reread: Callable[[], list[str]] | None = None


@dataclass(slots=True)
class Bookmark:
    scene: str
    clues: list[str]
    versions: list[str]
    examined: list[str]
    values: dict[str, int]


@dataclass(slots=True)
class Inquiry:
    """A shipped story is known by its `story` name. One from outside is kept whole, as `source`.

    Running the story from `entered` gives the prose that is on the page at `now`.
    """

    kind: Literal["inquiry"]
    story: str
    entered: Bookmark
    now: Bookmark
    # For the board and the map, each with the latest last.
    found: list[str]
    linked: list[tuple[str, str]]
    visited: list[str]
    heard_of: list[str]
    refuted: list[str]
    # The sum so far of each, for a campaign to settle.
    effects: dict[str, int]
    source: list[str] | None = None
    # True once it has been started in the middle, or its text has been changed in play.
    trial_run: bool | None = None


class Moved(Event):
    """`way` is the exit taken, by its scene and count, as the passages are."""

    verb: str
    scene: str
    passages: tuple[str, ...]
    way: str | None = None


class ClueFound(Event):
    clue: str


class VersionFormed(Event):
    version: str


class Missed(Event):
    """A wrong link, challenge or answer. `statement` is the one challenged, if it has a rebuff."""

    verb: str
    statement: int | None = None


class Ended(Event):
    scene: str
