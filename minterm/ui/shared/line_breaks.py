"""Breaking text into lines and sentences, in scripts with and without spaces between words."""

import re
from collections.abc import Iterator

from rich.cells import cell_len, chop_cells, split_graphemes

_WORD = re.compile(r"[^ ]+ *| +")
_NEVER_FIRST = frozenset(" .,:;!?)]”’»…、。，．：；！？）］」』】〉》・ー々っゃゅょッャュョ")
_NEVER_LAST = frozenset("([“‘«（［「『【〈《")
# A stop after an initial or after "No" ends nothing.
_SENTENCE_END = re.compile(r"(?<!\b[A-ZА-Я])(?<!\bNo)[.!?…]+[\"”’»)]*\s+|[。！？]+[」』]?")


def sentence_ends(text: str) -> list[int]:
    return [match.end() for match in _SENTENCE_END.finditer(text)]


def wrapped(text: str, width: int) -> list[str]:
    """No line is wider than `width` cells, and none parts a letter from its accent."""
    width, lines = max(2, width), []
    for paragraph in text.replace("\t", " ").split("\n"):
        line, used = "", 0
        for piece in _pieces(paragraph, width):
            if line and used + cell_len(piece.rstrip(" ")) > width:
                lines.append(line.rstrip(" "))
                line, used = "", 0
            line += piece
            used += cell_len(piece)
        lines.append(line.rstrip(" "))
    return lines


def _pieces(paragraph: str, width: int) -> Iterator[str]:
    """The runs that a line may end after, each with the spaces that follow it."""
    for word in _WORD.findall(paragraph):
        for run in [word] if word.isascii() else _runs(word):
            if cell_len(bare := run.rstrip(" ")) <= width:
                yield run
            else:
                *whole_lines, rest = chop_cells(bare, width)
                yield from (*whole_lines, rest + run[len(bare) :])


def _runs(word: str) -> Iterator[str]:
    """A line may end beside any wide character, unless that strands a mark of punctuation."""
    run_start, was_wide = 0, False
    for start, _, cells in split_graphemes(word)[0]:
        may_break = start and (was_wide or cells > 1)
        if may_break and word[start] not in _NEVER_FIRST and word[start - 1] not in _NEVER_LAST:
            yield word[run_start:start]
            run_start = start
        was_wide = cells > 1
    yield word[run_start:]
