"""Sets an entry of a document with Rich, as ink on paper."""

from collections.abc import Iterable, Sequence, Sized

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text
from textual.geometry import Region

from minterm.gameplay.document import Block, Consequence, Entry, Figures
from minterm.gameplay.edition import Edition
from minterm.gameplay.words import Words
from minterm.ui.drawing.canvas import Cell, Rows, typeset
from minterm.ui.drawing.colours import FADED, INK, STAMP, Pen
from minterm.ui.drawing.props import PHOTO_WIDTH, photograph_text

_BODY, _HEAD, _FINE = Pen(INK).style, Pen(INK, bold=True).style, Pen(FADED).style
_CAUSE_MARKS = {"direct": "●", "indirect": "◐", "independent": "○"}
_MARGIN_RULE = box.Box("    \n│   \n│   \n│   \n│   \n│   \n│   \n    \n")
_RULES = box.Box("    \n    \n ── \n    \n    \n ── \n    \n    \n")


def set_entry(edition: Edition, entry: Entry, width: int) -> Rows:
    body = set_blocks(edition, entry.blocks, width)
    return [*typeset(_heading(edition, entry), width), *[[]] * bool(body), *body]


def set_blocks(edition: Edition, blocks: Iterable[Block], width: int) -> Rows:
    rows: list[list[Cell]] = []
    for block in blocks:
        lines = typeset(_block(edition.words, block), width)
        # Rich draws the blank edges of a box as rows of spaces.
        rows += [[], *(line for line in lines if any(cell[0] != " " for cell in line))]
    return rows[1:]


def sheet_end(rows: Sequence[Sized], top: int, height: int) -> int:
    """Where a sheet stops: between paragraphs if it can, so that no line is left on its own."""
    if top + height >= len(rows):
        return len(rows)
    lower_half = range(top + height, top + height // 2, -1)
    return next((row for row in lower_half if not rows[row]), top + height)


def next_sheet(rows: Sequence[Sized], top: int, height: int) -> int | None:
    """The row that the following sheet starts at, if there is more to read."""
    end = sheet_end(rows, top, height)
    return end + (not rows[end]) if end < len(rows) else None


def text_area(sheet: Region, longest_line: int, foot: int) -> Region:
    """Inside a sheet's margins. `foot` is the rows left clear at the bottom, with the edge."""
    margin = max(2, (sheet.width - longest_line) // 2)
    return sheet.shrink((2 if sheet.height > 30 else 1, margin, foot, margin))


def _heading(edition: Edition, entry: Entry) -> RenderableType:
    title = Text(entry.title.upper(), _HEAD)
    seal = Text(entry.stamp.upper(), Pen(STAMP, bold=True).style)
    stamp = Panel(seal, box.DOUBLE, border_style=STAMP, expand=False) if entry.stamp else ""
    grid = Table.grid(padding=(0, 2), expand=entry.citizen is None)
    if entry.citizen:
        grid.add_column(width=PHOTO_WIDTH)
        caption = Group("", title, Text(entry.subtitle, _FINE), stamp)
        grid.add_row(photograph_text(edition, entry.citizen), caption)
        return grid
    grid.add_column(ratio=1, vertical="middle")
    grid.add_row(Group(title, Text(entry.subtitle, _FINE)) if entry.subtitle else title, stamp)
    return grid


def _block(words: Words, block: Block) -> RenderableType:
    if isinstance(block, Figures):
        return _figures(block)
    if isinstance(block, Consequence):
        colour = FADED if block.cause == "independent" else STAMP
        name = f"{_CAUSE_MARKS[block.cause]} {words(f'terms.cause.{block.cause}').upper()} "
        cause = Text.assemble((name, Pen(colour, bold=True).style), (block.decision, colour))
        return Panel(Group(Text(block.text, _BODY), cause), _MARGIN_RULE, border_style=colour)
    if block.tone == "quote":
        quoted = Text(words("terms.quoted", text=block.text), Pen(INK, italic=True).style)
        return Padding(quoted, (0, 2))
    lead = f"{block.lead} " if block.lead else ""
    return Text.assemble((lead, _HEAD), (block.text, _FINE if block.tone == "aside" else _BODY))


def _figures(figures: Figures) -> Table:
    table = Table(
        box=_RULES,
        show_header=bool(figures.head),
        show_footer=bool(figures.foot),
        show_edge=False,
        pad_edge=False,
        expand=True,
        border_style=FADED,
        header_style=_HEAD,
        footer_style=_HEAD,
    )
    for index, cells in enumerate(zip(*figures.rows, strict=True)):
        numeric = index > 0 and all(cell.lstrip("+−").isdigit() or not cell for cell in cells)
        table.add_column(
            figures.head[index] if figures.head else "",
            figures.foot[index] if figures.foot else "",
            justify="right" if numeric else "left",
            style=_BODY,
            overflow="fold",
        )
    for row in figures.rows:
        table.add_row(*row)
    return table
