"""Brings a save in an older format up to the present one.

To change the format: raise FORMAT, add the step from the old number to MIGRATIONS, and put a
sample of the new format in saves/. A released sample is never regenerated.
"""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]

FORMAT = 1

# Each step takes a document in the format of its key, and returns one in the next.
MIGRATIONS: dict[int, Callable[[Document], Document]] = {}


def migrate(document: Document, written_in: int) -> Document:
    for version in range(written_in, FORMAT):
        document = MIGRATIONS[version](document)
    return document
