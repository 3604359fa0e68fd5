"""Cutting a line down to the sentences that hold some of its details."""

from functools import lru_cache

from minterm.ui.shared.line_breaks import sentence_ends
from minterm.ui.tui.notebook.casebook import Passage


@lru_cache(2048)
def sentences(passage: Passage, room: int = 115) -> Passage:
    """A sentence may mean little alone, so its neighbours stay while there is `room` for them."""
    line, (first, last) = passage[0].line, _span(passage)
    stops = [0, *sentence_ends(line), len(line)]
    start = max(stop for stop in stops if stop <= first)
    end = min(stop for stop in stops if stop >= last)
    start = min(stop for stop in stops if stop == start or end - stop <= room)
    end = max(stop for stop in stops if stop == end or stop - start <= room)
    return _between(passage, start, end)


def words_round(passage: Passage, reach: int, cut: str) -> Passage:
    """For where a sentence has no room: the whole words within `reach` characters. `cut`
    stands for what is left out."""
    line, (first, last) = passage[0].line, _span(passage)
    start = 0 if first <= reach else line.find(" ", first - reach - 1, first) + 1 or first
    end = len(line) if last + reach >= len(line) else line.rfind(" ", last, last + reach + 1)
    return _between(passage, start, max(end, last), cut)


def _span(passage: Passage) -> tuple[int, int]:
    return passage[0].start, passage[-1].start + len(passage[-1].quote)


def _between(passage: Passage, start: int, end: int, cut: str = "") -> Passage:
    line = passage[0].line
    before, after = cut if start else "", cut if end < len(line) else ""
    text = before + line[start:end].rstrip() + after
    return tuple(d._replace(line=text, start=d.start - start + len(before)) for d in passage)
