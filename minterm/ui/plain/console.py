"""Prints and reads lines of text. Output is safe to print, and has its symbols put into words."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from minterm.gameplay.edition import Edition
from minterm.ui.shared.glyphs import asciified

LONGEST_LINE = 1024

# Each is the key of its wording, and is tried in this order. The first is whatever joins two pairs.
_SYMBOLS = {
    "or": re.compile(r"(?<=\+[1-6])(?:,| [^\W\d]+) (?=[1-6]\+)"),
    "pair": re.compile(r"\b(?P<number>[1-6])\+(?P<other>[1-6])\b"),
    "plus": re.compile(r"\+(?P<number>\d+)"),
    "minus": re.compile(r"−(?P<number>\d+)"),
    "times": re.compile(r"×(?P<number>\d+)"),
}
_UNPRINTABLE = ("Cc", "Cf", "Cs")


class Leave(BaseException):
    """Ends plain play. Like an interrupt, it may be raised in the middle of anything."""


class LineConsole:
    def __init__(
        self, edition: Edition, typed: IO[bytes], output: IO[str], ascii_only: bool
    ) -> None:
        self.words = edition.words
        self._input = typed
        self._output = output
        self._ascii_only = ascii_only
        self.told: list[str] = []  # since the player last typed
        self.lines_heard = 0
        self._held: list[str] | None = None
        self._printing = threading.RLock()  # a failed save is told from another thread

    def tell(self, *texts: str) -> None:
        if self._held is None:
            self.quote(*map(self._in_words, texts))
        else:
            self._held += texts

    @contextmanager
    def holding(self) -> Iterator[list[str]]:
        """What is told meanwhile is gathered, and not printed."""
        self._held = []
        try:
            yield self._held
        finally:
            self._held = None

    def quote(self, *texts: str) -> None:
        """For a story's own words, in which a symbol may be part of a puzzle."""
        lines = (_printable(line) for text in texts for line in text.split("\n"))
        self._print("".join(f"{line}\n" for line in lines if line))
        self.told += texts

    def skip_a_line(self) -> None:
        self._print("\n")

    def listen(self) -> str:
        """The next line that can be read. Any other is refused, and never held whole."""
        self.told, self.lines_heard = [], self.lines_heard + 1
        while line := self._input.readline(LONGEST_LINE + 1):
            if len(line.removesuffix(b"\n")) > LONGEST_LINE:
                while line and not line.endswith(b"\n"):
                    line = self._input.readline(LONGEST_LINE)
                self.tell(self.words("plain.wrong.too_long"))
                continue
            try:
                return _printable(line.decode())
            except UnicodeDecodeError:
                self.tell(self.words("plain.wrong.unreadable"))
        raise Leave

    def _in_words(self, text: str) -> str:
        for name, symbol in _SYMBOLS.items():
            text = symbol.sub(partial(self._word_for, name), text)
        return text

    def _word_for(self, name: str, symbol: re.Match[str]) -> str:
        return self.words(f"plain.symbol.{name}", **symbol.groupdict())

    def _print(self, text: str) -> None:
        with self._printing:
            self._output.write(asciified(text) if self._ascii_only else text)
            self._output.flush()


def _printable(line: str) -> str:
    kept = (c for c in line if c.isspace() or unicodedata.category(c) not in _UNPRINTABLE)
    return " ".join("".join(kept).split())
