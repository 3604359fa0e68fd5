"""A line in which details are marked as `{key|phrase}`."""

import re
from typing import NamedTuple, Self

_MARK = re.compile(r"\{([a-z0-9-]+)\|([^{}|]*[^{}|\s][^{}|]*)\}")


class Span(NamedTuple):
    key: str
    start: int
    end: int


class MarkedText(str):
    """The line as it is read, without its marks. `spans` says where they were."""

    spans: tuple[Span, ...] = ()

    @classmethod
    def parse(cls, written: str) -> Self:
        """Raises ValueError for a brace that is not part of a mark."""
        text, *marks = _MARK.split(written)
        spans = []
        for key, phrase, after in zip(marks[::3], marks[1::3], marks[2::3], strict=True):
            spans.append(Span(key, len(text), len(text) + len(phrase)))
            text += phrase + after
        if "{" in text or "}" in text:
            raise ValueError("has a brace outside a mark. Write {key|phrase}, with a key in a-z")
        parsed = cls(text)
        parsed.spans = tuple(spans)
        return parsed
