"""A slip of carbon paper, on which something is explained."""

from rich.text import Text
from textual.geometry import Region

from minterm.ui.drawing.canvas import Canvas, Rows, typeset
from minterm.ui.drawing.colours import CARBON, INK, STAMP, Pen
from minterm.ui.drawing.props import card

SLIP_WIDTH, WIDE_SLIP = 54, 78


def set_note(text: str, keys: str, width: int, is_tight: bool = False) -> Rows:
    """The keys stand out, after the text or, with room, under it."""
    gap = (" " if is_tight else "\n\n") * bool(keys)
    note = Text.assemble((text + gap, Pen(INK).style), (keys, Pen(INK, bold=True).style))
    note.highlight_regex(r"\[\S+\]", Pen(STAMP, bold=True).style)
    return typeset(note, width)


def paint_slip(canvas: Canvas, area: Region, title: str, text: str, keys: str) -> Region:
    """In the lower corner, where it hides least of what it speaks of. Returns where it lies."""
    width = SLIP_WIDTH if keys else WIDE_SLIP
    rows = set_note(text, keys, width - 4)[: area.height - 7]
    place = Region(area.right - width, area.bottom - len(rows) - 5, width, len(rows) + 4)
    canvas.wipe(place)
    face = card(canvas, place, CARBON).shrink((0, 1, 0, 1))
    canvas.line(face, 0, title.upper(), Pen(STAMP, bold=True))
    canvas.paste(face.x, face.y + 2, rows)
    return place
