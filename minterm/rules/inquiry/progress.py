"""Where a reader stands in a story, by name, so that a save outlives edits to the prose."""

from dataclasses import dataclass
from typing import Literal

from minterm.rules.history import Event
from minterm.rules.inquiry.interpreter import Position
from minterm.rules.inquiry.story import Story, names_of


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
    source: list[str] | None = None


def bookmark(story: Story, at: Position) -> Bookmark:
    scene, facts, values = at
    clues, versions, examined = (
        names_of(facts, table) for table in (story.clues, story.versions, story.spots)
    )
    set_values = {name: values[number] for name, number in story.values.items() if values[number]}
    return Bookmark(story.scenes[scene].name, clues, versions, examined, set_values)


def position(story: Story, mark: Bookmark) -> Position:
    scene = story.scene_named(mark.scene)
    assert scene is not None
    held = (mark.clues, story.clues), (mark.versions, story.versions), (mark.examined, story.spots)
    facts = sum({table[name] for names, table in held for name in names})
    return scene, facts, tuple(mark.values.get(name, 0) for name in story.values)


@dataclass(frozen=True)
class Moved(Event):
    verb: str
    scene: str
    passages: tuple[str, ...]


@dataclass(frozen=True)
class ClueFound(Event):
    clue: str


@dataclass(frozen=True)
class VersionFormed(Event):
    version: str


@dataclass(frozen=True)
class Missed(Event):
    """A wrong link, challenge or answer."""

    verb: str


@dataclass(frozen=True)
class Ended(Event):
    scene: str
