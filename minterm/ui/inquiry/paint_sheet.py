"""Where a story's sheet lies, and the painting of it and of a lock."""

from typing import NamedTuple

from textual.geometry import Region

from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import BRASS, CHALK, Pen
from minterm.ui.drawing.pages import sheet_end, text_area
from minterm.ui.inquiry.sheet import Sheet
from minterm.ui.keys import Key
from minterm.ui.shared.wording import Wording

LONGEST_LINE = 70
SHORTEST_SHEET = 9
LONGEST_PROMPT = 8


class ChoiceLine(NamedTuple):
    choice: int


class Layout(NamedTuple):
    """`plate` is the lock, and has no rows unless one is being typed at."""

    paper: Region
    text: Region
    plate: Region
    side: Region


def layout_for(area: Region, notice_rows: int, prompt: str) -> Layout:
    """A lock takes the foot of the sheet's place, since the prose above may hold the answer."""
    body = area.shrink((1, 0, 1 + notice_rows, 0))
    column, side = body.split_vertical(min(area.width * 2 // 3 + 1, LONGEST_LINE + 10))
    lock_rows = min(len(wrapped(prompt, column.width - 6)), LONGEST_PROMPT) + 5 if prompt else 0
    paper, plate = column.split_horizontal(column.height - lock_rows)
    return Layout(paper, text_area(paper, LONGEST_LINE, foot=1), plate, side)


def paint_sheet(canvas: Canvas, layout: Layout, sheet: Sheet, top_row: int, say: Wording) -> None:
    paper, text = layout.paper, layout.text
    needed = max(SHORTEST_SHEET, len(sheet.rows) + paper.height - text.height + 1)
    props.card(canvas, paper.crop_size((paper.width, needed)), colours.LIT_PAPER)
    canvas.hotspot(paper, Key.READ_ON)
    end = sheet_end(sheet.rows, top_row, text.height)
    canvas.paste(text.x, text.y, sheet.rows[top_row:end])
    for number, span in enumerate(sheet.spans):
        if top_row <= span.start < end:
            line = Region(text.x, text.y + span.start - top_row, text.width, len(span))
            canvas.hotspot(line, ChoiceLine(number))
    if end < len(sheet.rows):
        props.corner_tag(canvas, text.grow((0, 0, 1, 0)), say("reader.more"))


def paint_lock(canvas: Canvas, plate: Region, prompt: str, typed: str) -> None:
    face = props.card(canvas, plate, colours.BOARD).shrink((0, 2, 0, 2))
    canvas.paragraph(face.shrink((0, 0, 3, 0)), prompt, Pen(CHALK), "centre")
    slot = props.outline(canvas, Region(face.x + 6, face.bottom - 3, face.width - 12, 3), BRASS)
    canvas.line(slot, 0, typed[1 - slot.width :] + "▁", Pen(colours.BONE, bold=True), "centre")
