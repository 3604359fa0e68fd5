"""A terminal for the pilot. It keeps what the app really sends, so tests see what a player does."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from zlib import crc32

from rich.ansi import AnsiDecoder
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.drivers.headless_driver import HeadlessDriver

_TOKEN = re.compile(r"\x1b\[([\d;?]*)([A-Za-z])|([^\x1b\n]+)|\n")
_BLANK = (" ", "")


class Display:
    """It understands what Textual draws with: moving the cursor, colours, and text."""

    def __init__(self):
        self.sent = []
        self._read_to = 0
        self._rows = defaultdict(list)

    def driver(self):
        sent = self.sent

        class Driver(HeadlessDriver):
            is_headless = False

            def write(self, data):
                sent.append(data)

        return Driver

    def rows(self, size):
        """A segment for each cell. A wide character's second cell is empty."""
        self._catch_up()
        return [[_segment(*cell) for cell in self._row(y, size[0])] for y in range(size[1])]

    def text(self, size):
        self._catch_up()
        return "\n".join("".join(text for text, _ in self._row(y, size[0])) for y in range(size[1]))

    def snapshot(self, size):
        """The text, with a checksum of each row's colours beside it."""
        lines = self.text(size).splitlines()
        colours = ("|".join(sgr for _, sgr in self._row(y, size[0])) for y in range(size[1]))
        sums = (crc32(row.encode()) % 0x10000 for row in colours)
        return "".join(f"{line} {sum:04x}\n" for line, sum in zip(lines, sums, strict=True))

    def _row(self, y, width):
        row = self._rows[y]
        return row[:width] + [_BLANK] * (width - len(row))

    def _catch_up(self):
        output, self._read_to = "".join(self.sent[self._read_to :]), len(self.sent)
        x = y = 0
        sgr = ""
        for numbers, command, text in _TOKEN.findall(output):
            if command == "H":
                y, x = (int(number) - 1 for number in numbers.split(";"))
            elif command == "m":
                sgr = "" if numbers == "0" else numbers
            elif not command:
                x, y = (self._write(x, y, text, sgr), y) if text else (0, y + 1)

    def _write(self, x, y, text, sgr):
        row, (accents, cells) = self._rows[y], _cells_of(text, sgr)
        row += [_BLANK] * (x - len(row))
        if accents and x:
            row[x - 1] = row[x - 1][0] + accents, sgr
        row[x : x + len(cells)] = cells
        return x + len(cells)


@lru_cache(1 << 14)
def _cells_of(text, sgr):
    """What the text adds to the cell before it, and then its own cells."""
    cells = [""]
    for char in text:
        if width := cell_len(char):
            cells += [char, ""][:width]
        else:
            cells[-1] += char
    return cells[0], tuple((cell, sgr) for cell in cells[1:])


@cache
def _segment(text, sgr):
    return Segment(text, _style(sgr))


@cache
def _style(sgr):
    spans = AnsiDecoder().decode_line(f"\x1b[{sgr}mx").spans
    return spans[0].style if spans else Style()
