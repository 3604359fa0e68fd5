"""A slip of carbon paper, on which something is explained."""

from rich.text import Text
from textual.geometry import Region

from minterm.ui.drawing.canvas import Canvas, Rows, typeset
from minterm.ui.drawing.colours import CARBON, INK, STAMP, Pen
from minterm.ui.drawing.props import card
from minterm.ui.shared.lessons import Slip

SLIP_WIDTH = 96
SHADOW_ROWS = 7


def set_note(text: str, keys: str, width: int, room: int) -> Rows:
    """The keys stand out, as far apart from the text as so many rows of `room` allow."""
    for gap in ("\n\n", "\n", " ") if keys else ("",):
        note = Text.assemble((text + gap, Pen(INK).style), (keys, Pen(INK, bold=True).style))
        note.highlight_regex(r"\[\S+\]", Pen(STAMP, bold=True).style)
        if len(rows := typeset(note, width)) <= room:
            break
    return rows


def paint_slip(canvas: Canvas, area: Region, slip: Slip, on_top: bool) -> Region:
    """Along the top or the foot of the screen. Returns where it lies."""
    width = min(area.width, SLIP_WIDTH)
    depth = SHADOW_ROWS + area.height // 20
    rows = set_note(slip.text, slip.keys, width - 4, depth - 3)[: area.height - 5]
    height = len(rows) + 3
    depth = max(depth, height)
    band = Region(area.x, area.y + 1 if on_top else area.bottom - 1 - depth, area.width, depth)
    canvas.shade(band)
    place = Region(
        area.x + (area.width - width) // 2, band.y + (band.height - height) // 2, width, height
    )
    face = card(canvas, place, CARBON).shrink((0, 1, 0, 1))
    canvas.line(face, 0, slip.title.upper(), Pen(STAMP, bold=True))
    canvas.paste(face.x, face.y + 1, rows)
    return place
