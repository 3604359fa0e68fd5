"""How long a short ending is, and how much of it another game's has too."""

import re
from collections.abc import Iterator

from minterm.gameplay.document import Figures, ShortEnding

MOST_WORDS, MOST_SHARED = 2500, 0.25


def texts_in(ending: ShortEnding) -> Iterator[str]:
    for page in ending.pages:
        yield page.title
        for entry in page.entries:
            yield from (entry.title, entry.subtitle, entry.stamp)
            for block in entry.blocks:
                if isinstance(block, Figures):
                    yield from map(" ".join, (block.head, *block.rows, block.foot))
                else:
                    yield f"{getattr(block, 'lead', '')} {block.text}"


def word_count(ending: ShortEnding) -> int:
    return sum(len(text.split()) for text in texts_in(ending))


def sentences_in(ending: ShortEnding) -> list[str]:
    """Of the prose, with the verdict's. A heading, a stamp or a row of the sum is no sentence."""
    blocks = (block for page in ending.pages for entry in page.entries for block in entry.blocks)
    prose = (block.text for block in blocks if not isinstance(block, Figures))
    return [sentence for text in prose for sentence in re.split(r"(?<=[.!?])\s+", text)]


def share_in_common(one: list[str], other: list[str]) -> float:
    """The share of one's sentences that the other has, for whichever of the two it is larger."""
    common = set(one) & set(other)
    return max(sum(each in common for each in game) / len(game) for game in (one, other))
