"""Entries that are told a beat at a time, and cutting them down to fit a number of words."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from minterm.gameplay.document import Entry, Figures, Paragraph


class Cut(IntEnum):
    """What an ending that runs long does without, the first to go first."""

    HOME = auto()
    PARTING = auto()
    VERSION_TEXT = auto()
    STORY = auto()
    SEALED_FATE = auto()
    NEVER = auto()


class Part(NamedTuple):
    paragraph: Paragraph
    cut: Cut = Cut.NEVER


class Staged(NamedTuple):
    """An entry's heading, and what is told between each pause and the next."""

    heading: Entry
    beats: Sequence[Sequence[Part]]

    def entry(self, cut_up_to: int = 0) -> Entry:
        blocks: list[Paragraph] = []
        pauses = []
        for beat in self.beats:
            if kept := [part.paragraph for part in beat if part.cut > cut_up_to]:
                pauses.append(len(blocks))
                blocks += kept
        return self.heading._replace(blocks=tuple(blocks), pauses=tuple(pauses[1:]))


def fitted(people: Sequence[Staged], room: int) -> list[Entry]:
    """Each kind of cut is made from the last person back, until they fit in `room` words.
    If all the cuts are not enough, they run over, since nobody is left out."""
    entries = [person.entry() for person in people]
    excess = words_in(entries) - room
    for cut in range(1, Cut.NEVER):
        for place in reversed(range(len(people))):
            if excess <= 0:
                return entries
            shorter = people[place].entry(cut)
            excess -= words_in([entries[place]]) - words_in([shorter])
            entries[place] = shorter
    return entries


def words_in(entries: Iterable[Entry]) -> int:
    texts: list[str] = []
    for entry in entries:
        texts += entry.title, entry.subtitle, entry.stamp
        for block in entry.blocks:
            if isinstance(block, Figures):
                texts += (cell for row in (block.head, *block.rows, block.foot) for cell in row)
            else:
                texts += getattr(block, "lead", ""), block.text
    return sum(len(text.split()) for text in texts)
