"""Paragraphs as lines of ink, and the ways of making them fit a language that runs longer."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.geometry import Region

from minterm.ui.drawing.canvas import Canvas, Rows, typeset, wrapped
from minterm.ui.drawing.colours import FADED, INK, STAMP, Pen

Line = tuple[str, Pen]

HEAD, BODY, VOICE, FINE = Pen(INK, bold=True), Pen(INK), Pen(INK, italic=True), Pen(FADED)
NEWS = Pen(STAMP, bold=True)
BLANK: Line = ("", BODY)
_BULLET = "· "


def hanging(lead: str, text: str, width: int) -> list[str]:
    """The lines of a text that hangs from a bullet or a number."""
    parts = wrapped(text, width - len(lead)) or ("",)
    return [(" " * len(lead) if row else lead) + part for row, part in enumerate(parts)]


def set_lines(paragraphs: Iterable[Line], width: int) -> list[Line]:
    """A paragraph that starts with a bullet hangs from it."""
    lines = []
    for text, pen in paragraphs:
        bullet = _BULLET * text.startswith(_BULLET)
        lines += [(part, pen) for part in hanging(bullet, text.removeprefix(bullet), width)]
    return lines


def set_within(paragraphs: Iterable[Line], width: int, height: int) -> list[Line]:
    """Short of rows, it goes without its blank lines."""
    lines = set_lines(paragraphs, width)
    return lines if len(lines) <= height else [line for line in lines if line[0]]


def run_in(paragraphs: Iterable[Line], width: int, between: str = " ") -> Rows:
    """As one paragraph, which takes the fewest rows."""
    return typeset(Text(between).join(Text(text, pen.style) for text, pen in paragraphs), width)


def paint_lines(canvas: Canvas, area: Region, lines: Sequence[Line]) -> None:
    """If there are too many, the last to be shown ends in an ellipsis."""
    for row, (text, pen) in enumerate(lines[: area.height]):
        is_cut = row == area.height - 1 and any(text for text, _ in lines[area.height :])
        canvas.line(area, row, text.removesuffix("…") + "…" if is_cut else text, pen)


def paint_upwards(canvas: Canvas, area: Region, text: str, pen: Pen) -> None:
    """A passing word on the last row of an area. A long one lies over the rows above."""
    lines = set_lines([(text, pen)] * bool(text), area.width - 2)
    rows = Region(area.x, area.bottom - len(lines), area.width, len(lines))
    canvas.wipe(rows)
    paint_lines(canvas, rows.shrink((0, 1, 0, 1)), lines)


def shares(room: int, needs: Sequence[int]) -> list[int]:
    """Each need in full if there is room for all. Otherwise the greatest give way first."""
    given = list(needs)
    while sum(given) > max(room, 0):
        given[max(range(len(given)), key=lambda place: (given[place], place))] -= 1
    return given
