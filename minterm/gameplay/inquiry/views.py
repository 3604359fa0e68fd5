"""A story as its reader sees it. Lies look like the truth, and a lock keeps its answer."""

from typing import Literal, NamedTuple

from minterm.gameplay.document import Page, Paragraph


class ClueView(NamedTuple):
    id: str
    title: str
    note: str


class VersionView(NamedTuple):
    id: str
    clues: tuple[str, ...]
    text: str


class PlaceView(NamedTuple):
    name: str
    visited: bool
    here: bool
    open: bool


class StatementView(NamedTuple):
    speaker: str
    text: str
    refuted: bool


class FaultView(NamedTuple):
    """Where a draft has led nowhere."""

    line: int
    code: str
    message: str


class InquiryView(NamedTuple):
    mode: Literal["inquiry"]
    seed: int
    over: bool
    story: str
    title: str
    author: str
    text: str
    paragraphs: tuple[Paragraph, ...]
    clues: tuple[ClueView, ...]
    versions: tuple[VersionView, ...]
    places: tuple[PlaceView, ...]
    statements: tuple[StatementView, ...]
    locks: tuple[str, ...]
    ending: str | None
    endings: int
    fault: FaultView | None


class StoryCover(NamedTuple):
    """`name` is the one in the records. `endings` are titles by id, or None for a story that is
    too long to read just for its cover."""

    name: str
    title: str
    blurb: str
    author: str
    endings: dict[str, str] | None


class Closing(NamedTuple):
    """An inquiry's audit: no score, only the ending and what the reader had put together."""

    ending: str | None
    epilogue: tuple[Page, ...]

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.epilogue


class Summary(NamedTuple):
    seed: int
    commands: int
    story: str
    ending: str | None
    clues: int
    versions: int
