"""Pages to read, such as the audit. Screens, Markdown and JSON each set them in their own way."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from minterm.gameplay.words import Words


class Paragraph(NamedTuple):
    """`tone` is `plain`, `quote`, `aside`, `verse` (its line breaks are meant), or `break`.

    `lead` is a run-in heading. `emphasis` has the start and the end of each stressed part.
    """

    text: str
    lead: str = ""
    tone: str = "plain"
    emphasis: tuple[tuple[int, int], ...] = ()


def lines_of(paragraph: Paragraph) -> list[list[tuple[str, bool]]]:
    """The `stretches` of each line, with single spaces. Only verse has more than one line."""
    lines: list[list[tuple[str, bool]]] = [[]]
    for text, is_stressed in stretches(paragraph.text.strip(), paragraph.emphasis):
        for place, part in enumerate(text.split("\n") if paragraph.tone == "verse" else [text]):
            if place:
                lines.append([])
            lines[-1].append((re.sub(r"\s+", " ", part), is_stressed))
    return lines


def stretches(text: str, emphasis: Iterable[tuple[int, int]]) -> Iterator[tuple[str, bool]]:
    """All of a text in order, each part with whether it is stressed."""
    done = 0
    for start, end in emphasis:
        yield text[done:start], False
        yield text[start:end], True
        done = end
    yield text[done:], False


class Consequence(NamedTuple):
    """`decision` names what the officer did, and is empty when the cause is `independent`."""

    text: str
    cause: str
    decision: str


class Figures(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    foot: tuple[str, ...] = ()


Block = Paragraph | Consequence | Figures


class Member(NamedTuple):
    """`outcome` is what the officer did with them, in a word or two."""

    citizen: str
    name: str
    outcome: str
    is_taken: bool


class Link(NamedTuple):
    citizens: tuple[str, str]
    found: bool


class Network(NamedTuple):
    """The people of a cell or the ring, and which of them knew each other."""

    members: tuple[Member, ...]
    links: tuple[Link, ...]

    def in_words(self, words: Words) -> Iterator[Paragraph]:
        """The links, for wherever they cannot be drawn."""
        names = {member.citizen: member.name for member in self.members}
        for key, found in (("found", True), ("missed", False)):
            pairs = (
                words("audit.networks.pair", one=names[one], other=names[other])
                for (one, other), was_found in self.links
                if was_found == found
            )
            if text := " ".join(pairs):
                yield Paragraph(text, words(f"audit.networks.links.{key}"))


class Entry(NamedTuple):
    """An `optional` entry is there to look up. Reading straight through passes over it.
    A staged telling waits before each block in `pauses`, and holds the stamp until the first."""

    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
    stamp: str = ""
    citizen: str | None = None
    optional: bool = False
    network: Network | None = None
    pauses: tuple[int, ...] = ()


class Page(NamedTuple):
    id: str
    title: str
    entries: tuple[Entry, ...]


class Step(NamedTuple):
    """A decision in a replay. `is_grave` marks those that sealed somebody's fate."""

    title: str
    known: tuple[Block, ...]
    truth: tuple[Block, ...]
    citizen: str | None = None
    is_grave: bool = False


class Audit(NamedTuple):
    score: int
    fate: str
    career: Page
    epilogue: tuple[Page, ...]

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.career, *self.epilogue


class ShortEnding(NamedTuple):
    """What a game tells while its whole file stays sealed. The first page is the verdict."""

    score: int
    fate: str
    pages: tuple[Page, ...]


class Audited(Protocol):
    """What any finished game leaves to be read."""

    @property
    def pages(self) -> tuple[Page, ...]: ...
