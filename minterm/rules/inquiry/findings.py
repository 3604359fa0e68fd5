"""What can be wrong with a story. docs/writing-stories.md explains each code."""

from dataclasses import dataclass

WARNINGS = frozenset({"cipher-answer-unseen", "silent-clue", "too-many-clues"})
WARNINGS |= {"looks-like-choice", "looks-like-scene", "looks-like-directive"}
WARNINGS |= {"looks-like-emphasis", "note-in-prose", "never-shown"}


@dataclass(frozen=True, slots=True)
class Finding:
    """`route` is the shortest list of choices that gets there, where play can."""

    line: int
    code: str
    message: str
    route: tuple[str, ...] | None = None
