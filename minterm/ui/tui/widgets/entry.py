"""An entry of a document, set by Rich as ink on paper."""

from collections.abc import Iterable

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.segment import Segment
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup

from minterm.gameplay.document import Block, Consequence, Entry, Figures
from minterm.gameplay.edition import Edition
from minterm.gameplay.words import Words
from minterm.ui.tui.palette import FADED, INK, STAMP
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.picture import Photograph
from minterm.ui.tui.widgets.sheet import Sheet

_BODY, _HEAD, _FINE = Style(color=INK), Style(color=INK, bold=True), Style(color=FADED)
_CAUSE_MARKS = {"direct": "●", "indirect": "◐", "independent": "○"}
_MARGIN_RULE = box.Box("    \n│   \n│   \n│   \n│   \n│   \n│   \n    \n")
_RULES = box.Box("    \n    \n ── \n    \n    \n ── \n    \n    \n")


class EntrySheet(Sheet):
    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._photograph = Photograph()
        self._heading, self._text = Caption(classes="heading"), Caption(classes="text")

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._photograph, self._heading)
        yield self._text

    def show(self, edition: Edition, entry: Entry) -> None:
        self._photograph.show(edition, entry.citizen)
        self._photograph.display = entry.citizen is not None
        self._heading.show(_heading(entry))
        self._text.show(Blocks(edition.words, entry.blocks))
        self.action_move("home")


class Blocks:
    """A Rich renderable: paragraphs, consequences and tables, with a blank line between."""

    def __init__(self, words: Words, blocks: Iterable[Block]) -> None:
        self._blocks = [_block(words, block) for block in blocks]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for place, block in enumerate(self._blocks):
            if place:
                yield Segment.line()
            for line in console.render_lines(block, options.update(height=None), new_lines=True):
                # Rich draws the blank edges of a box as rows of spaces.
                if any(segment.text.strip() for segment in line):
                    yield from line


def _heading(entry: Entry) -> RenderableType:
    title: list[RenderableType] = [Text(entry.title.upper(), _HEAD)]
    if entry.subtitle:
        title.append(Text(entry.subtitle, _FINE))
    if not entry.stamp:
        return Group("", *title) if entry.citizen else Group(*title)
    seal = Text(entry.stamp.upper(), Style(color=STAMP, bold=True))
    stamp = Panel(seal, box.DOUBLE, border_style=STAMP, expand=False)
    if entry.citizen:
        return Group("", *title, stamp)
    grid = Table.grid(padding=(0, 2), expand=True)
    grid.add_column(ratio=1, vertical="middle")
    grid.add_row(Group(*title), stamp)
    return grid


def _block(words: Words, block: Block) -> RenderableType:
    if isinstance(block, Figures):
        return _figures(block)
    if isinstance(block, Consequence):
        colour = FADED if block.cause == "independent" else STAMP
        name = f"{_CAUSE_MARKS[block.cause]} {words(f'terms.cause.{block.cause}').upper()} "
        cause = Text.assemble((name, Style(color=colour, bold=True)), (block.decision, colour))
        return Panel(Group(Text(block.text, _BODY), cause), _MARGIN_RULE, border_style=colour)
    if block.tone == "quote":
        quoted = Text(words("terms.quoted", text=block.text), Style(color=INK, italic=True))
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
            Text(figures.head[index] if figures.head else ""),
            Text(figures.foot[index] if figures.foot else ""),
            justify="right" if numeric else "left",
            style=_BODY,
            overflow="fold",
        )
    for row in figures.rows:
        table.add_row(*map(Text, row))  # Rich would read a plain string as markup
    return table
