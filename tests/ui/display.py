"""A terminal for the pilot. It keeps what the app really sends, so tests see what a player does."""

import re
from functools import cache
from zlib import crc32

from rich.ansi import AnsiDecoder
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.drivers.headless_driver import HeadlessDriver

_TOKEN = re.compile(r"\x1b\[([\d;?]*)([A-Za-z])|([^\x1b\n]+)|\n")


class Display:
    """It understands what Textual draws with: moving the cursor, colours, and text."""

    def __init__(self):
        self.sent = []
        self._read_to = 0
        self._cells = {}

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
        return [
            [Segment(text, _style(sgr)) for text, sgr in self._row(y, size[0])]
            for y in range(size[1])
        ]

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
        return [self._cells.get((x, y), (" ", "")) for x in range(width)]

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
        for char in text:
            width = cell_len(char)
            if width:
                self._cells[x, y] = char, sgr
                if width == 2:
                    self._cells[x + 1, y] = "", sgr
            elif (x - 1, y) in self._cells:
                self._cells[x - 1, y] = self._cells[x - 1, y][0] + char, sgr
            x += width
        return x


@cache
def _style(sgr):
    spans = AnsiDecoder().decode_line(f"\x1b[{sgr}mx").spans
    return spans[0].style if spans else Style()
