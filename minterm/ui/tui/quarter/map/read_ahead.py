"""What a case will need is slow to read, so it is read while the player looks at the map."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from minterm.gameplay.edition import Edition
from minterm.gameplay.errors import UnusableError

# The map is drawn first.
HEAD_START_SECONDS = 0.1
TABLE_WORDS = ("table", "case", "prompts", "advice", "terms", "refusals")


async def read_ahead(edition: Edition) -> None:
    """A file at a time, so that keys are answered in between."""
    await asyncio.sleep(HEAD_START_SECONDS)
    with suppress(UnusableError):  # a broken file is reported when it is needed
        for _ in _reading(edition):
            await asyncio.sleep(0)


def _reading(edition: Edition) -> Iterator[object]:
    yield import_module("minterm.ui.tui.desk.screen")
    yield edition.picture(next(iter(edition.scenario.cast)))
    yield from map(edition.words.entry, TABLE_WORDS)
    yield from edition.scenario.directory.values()
