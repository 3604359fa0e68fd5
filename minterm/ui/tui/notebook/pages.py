"""How the table opens the notebook, and what it gets back."""

from enum import StrEnum, auto
from typing import NamedTuple


class Page(StrEnum):
    FOLDER = auto()
    DETAILS = auto()
    VERSIONS = auto()
    PEOPLE = auto()
    QUESTIONS = auto()


class Errand(NamedTuple):
    """A move for the table: confront `citizen` with `version`, or with no version send for them.
    With a `verb`, it is a warning or a burning that the player has confirmed.

    `NotebookScreen` is dismissed with one, or with None. `RegisterScreen` gives a citizen's id.
    """

    citizen: str
    version: str | None = None
    verb: str = ""
