"""A slip of carbon paper, on which something is explained."""

from rich.text import Text
from textual.geometry import Region

from minterm.ui.drawing.canvas import Canvas, Rows, typeset
from minterm.ui.drawing.colours import CARBON, INK, STAMP, Pen
from minterm.ui.drawing.props import card

SLIP_WIDTH = 96
SHADOW_ROWS = 7
TALL_SCREEN = 32


def set_note(text: str, keys: str, width: int, is_tight: bool = False) -> Rows:
    """The keys stand out, after the text or, with room, under it."""
    gap = (" " if is_tight else "\n\n") * bool(keys)
    note = Text.assemble((text + gap, Pen(INK).style), (keys, Pen(INK, bold=True).style))
    note.highlight_regex(r"\[\S+\]", Pen(STAMP, bold=True).style)
    return typeset(note, width)


def paint_slip(canvas: Canvas, area: Region, title: str, text: str, keys: str) -> Region:
    """Along the foot of the screen, where it hides least. Returns where it lies."""
    width = min(area.width, SLIP_WIDTH)
    rows = set_note(text, keys, width - 4, is_tight=area.height < TALL_SCREEN)[: area.height - 5]
    height = len(rows) + 3
    band = area.shrink((area.height - 1 - max(height, SHADOW_ROWS + area.height // 20), 0, 1, 0))
    canvas.shade(band)
    place = Region(
        area.x + (area.width - width) // 2, band.y + (band.height - height) // 2, width, height
    )
    face = card(canvas, place, CARBON).shrink((0, 1, 0, 1))
    canvas.line(face, 0, title.upper(), Pen(STAMP, bold=True))
    canvas.paste(face.x, face.y + 1, rows)
    return place
