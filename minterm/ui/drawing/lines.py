"""Paragraphs as lines of ink, each with one pen."""

from collections.abc import Iterable, Sequence

from textual.geometry import Region

from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import FADED, INK, STAMP, Pen

Line = tuple[str, Pen]

HEAD, BODY, VOICE, FINE = Pen(INK, bold=True), Pen(INK), Pen(INK, italic=True), Pen(FADED)
NEWS = Pen(STAMP, bold=True)
BLANK: Line = ("", BODY)
_BULLET = "· "


def set_lines(paragraphs: Iterable[Line], width: int) -> list[Line]:
    """A paragraph that starts with a bullet hangs from it."""
    lines = []
    for text, pen in paragraphs:
        hang = _BULLET * text.startswith(_BULLET)
        for row, part in enumerate(wrapped(text[len(hang) :], width - len(hang)) or ("",)):
            lines.append(((" " * len(hang) if row else hang) + part, pen))
    return lines


def paint_lines(canvas: Canvas, area: Region, lines: Sequence[Line]) -> None:
    for row, (text, pen) in enumerate(lines):
        canvas.line(area, row, text, pen)
