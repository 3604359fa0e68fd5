"""Text that runs down beside a picture, and then on under it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from textual.content import Content
from textual.geometry import Size
from textual.strip import Strip
from textual.style import Style

from minterm.gameplay.portraits import Picture
from minterm.ui.shared.line_breaks import wrapped
from minterm.ui.tui.palette import BONE, STAMP
from minterm.ui.tui.themes import TrueColour
from minterm.ui.tui.typesetting.faces import framed

# Frames for a photograph: twice its size, its own size, and from the brow to the chin.
LARGE, WHOLE, SHORT = Size(24, 14), Size(12, 7), Size(12, 4)
GUTTER = 2
# With less room than this beside the picture, the text starts under it.
NARROWEST_COLUMN = 16


class Inset(NamedTuple):
    """The picture is enlarged to the width of its `frame`, and cropped to the height."""

    text: Content
    picture: Picture = ()
    frame: Size = Size()
    is_on_right: bool = False

    def height(self, width: int) -> int:
        return len(_rows(self.text.plain, width, self.frame))

    def lines(self, theme: TrueColour, width: int, paper: Style) -> list[Strip]:
        picture, blank, lines = framed(theme, self.picture, self.frame), paper.rich_style, []
        for y, (start, end) in enumerate(_rows(self.text.plain, width, self.frame)):
            parts = self.text[start:end].render(paper, end="") if end > start else ()
            text = Strip(Segment(part, style.rich_style) for part, style in parts)
            if y < len(picture):
                gutter = Strip.blank(GUTTER, blank)
                text = text.adjust_cell_length(max(0, width - self.frame.width - GUTTER), blank)
                row = [picture[y], gutter, text]
                text = Strip.join(row[::-1] if self.is_on_right else row)
            lines.append(text.adjust_cell_length(width, blank))
        return lines


def stamped(words: str) -> Content:
    """In a block of red, which no end of a line can break."""
    unbroken = f" {words.upper()} ".replace(" ", "\N{NO-BREAK SPACE}")
    return Content.styled(unbroken, f"bold {BONE} on {STAMP}")


@lru_cache(2048)
def _rows(text: str, width: int, frame: Size) -> Sequence[tuple[int, int]]:
    """Where each row starts and ends in the text. A row with only picture in it is empty."""
    column = width - frame.width - GUTTER
    beside = wrapped(text, column)[: frame.height] if frame and column >= NARROWEST_COLUMN else []
    rows = _found(text, beside, 0)
    rest = text[rows[-1][1] if rows else 0 :].lstrip(" \n")
    rows += [(0, 0)] * (frame.height - len(rows))
    return rows + _found(text, wrapped(rest, width) if rest else [], len(text) - len(rest))


def _found(text: str, lines: Sequence[str], start: int) -> list[tuple[int, int]]:
    rows = []
    for line in lines:
        start = max(start, text.find(line, start))
        rows.append((start, start := start + len(line)))
    return rows
