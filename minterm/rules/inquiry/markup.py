"""The signs in a paragraph: `*emphasis*`, `{name}`, and the backslash that keeps them as text."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from minterm.rules.inquiry.scanner import folded
from minterm.rules.inquiry.story import Piece, Prose

_SIGN = re.compile(r"[\\*{]")
ESCAPE = re.compile(r"\\([\\*{])")
_MARKUP = re.compile(rf"{ESCAPE.pattern}|\{{([^\s\\*{{}}]+)\}}|\*+")
# Emphasis as people write it elsewhere: *so*, **so**, _so_ or __so__.
ANY_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,2})[^\W_][^*_]{0,200}+(?<![\s\\])\1(?![\w*])")


class Printed(NamedTuple):
    """A paragraph as it is read. `emphasis` has the start and the end of each stressed part."""

    text: str
    emphasis: tuple[tuple[int, int], ...] = ()
    is_break: bool = False


def escaped(text: str) -> str:
    return _SIGN.sub(r"\\\g<0>", text)


def emphasis_stars(written: str) -> set[int]:
    """Where the stars are that open or close emphasis. Those of 2*3*4 and **this** do not."""
    stars, opened = set[int](), None
    for found in _MARKUP.finditer(written):
        if found[0] != "*":
            continue
        at = found.start()
        before, after = written[at - 1 : at], written[at + 1 : at + 2]
        if opened is not None and before.strip() and not _is_in_a_word(after):
            stars |= {opened, at}
            opened = None
        elif after.strip() and not _is_in_a_word(before):
            opened = at
    return stars


def _is_in_a_word(char: str) -> bool:
    """Scripts with no capitals are left out, since many of them have no spaces either."""
    return char.isdigit() or char.lower() != char.upper()


def pieces_of(written: str) -> tuple[Piece, ...]:
    """There are none if the paragraph has no sign in it."""
    if not _SIGN.search(written):
        return ()
    return tuple(piece for piece in _pieces(written) if piece.text)


def _pieces(written: str) -> Iterator[Piece]:
    stars, is_stressed, start = emphasis_stars(written), False, 0
    for found in _MARKUP.finditer(written):
        if found[2] or found.start() in stars:
            yield Piece(ESCAPE.sub(r"\1", written[start : found.start()]), is_stressed)
            start = found.end()
            if found[2]:
                yield Piece(found[0], is_stressed, found[2])
            else:
                is_stressed = not is_stressed
    yield Piece(ESCAPE.sub(r"\1", written[start:]), is_stressed)


def printed(prose: Prose, numbers: Mapping[str, object]) -> Printed:
    """A name that is not among the `numbers` stays as it is written."""
    if not prose.pieces:
        return Printed(prose.text, is_break=prose.is_break)
    texts, emphasis, end = [], list[tuple[int, int]](), 0
    for piece in prose.pieces:
        texts.append(str(numbers.get(folded(piece.name), piece.text)) if piece.name else piece.text)
        start, end = end, end + len(texts[-1])
        if piece.is_stressed:
            runs_on = emphasis and emphasis[-1][1] == start
            emphasis.append((emphasis.pop()[0] if runs_on else start, end))
    return Printed("".join(texts), tuple(emphasis))
