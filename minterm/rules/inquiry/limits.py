"""How large a new story may be, so that the screen, plain play and the protocol can all show it.

A story inside a save is not held to these, because it may have been started before them.
"""

from collections.abc import Iterator

from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.story import Story, first_added

MOST_LINES = 50_000
# Every pair of clues is an offer, and so is every clue against every statement.
MOST_CLUES = 100
MOST_STATEMENTS = 50
MOST_CHOICES = 200
LONGEST_NAME = 100
LONGEST_QUOTED = 1000


def crowding(story: Story) -> Iterator[Finding]:
    """A finding for each limit passed, at the first line that is one too many."""
    yield from _at_most(MOST_CLUES, first_added(story), "clues", "a story")
    for scene in story.scenes:
        statements = [statement.line for statement in scene.statements]
        yield from _at_most(MOST_STATEMENTS, statements, f"statements in {scene.name}", "a scene")
        choices = [exit.line for exit in scene.exits]
        yield from _at_most(MOST_CHOICES, choices, f"choices in {scene.name}", "a scene")


def _at_most(most: int, lines: list[int], things: str, holder: str) -> Iterator[Finding]:
    if len(lines) > most:
        message = f"there are {len(lines)} {things}, and {holder} may have {most}"
        yield Finding(lines[most], "over-limit", message)
