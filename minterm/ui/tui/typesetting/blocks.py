"""Paragraphs, consequences and tables, as Rich renderables."""

from collections.abc import Iterable

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from minterm.gameplay.document import Block, Consequence, Figures
from minterm.gameplay.words import Words
from minterm.ui.tui.palette import FADED, INK, STAMP
from minterm.ui.tui.themes import EMPHASIS
from minterm.ui.tui.typesetting.figures import FittedTable

BODY, HEAD, FINE = Style(color=INK), Style(color=INK, bold=True), Style(color=FADED)
_CAUSE_MARKS = {"direct": "●", "indirect": "◐", "independent": "○"}
_MARGIN_RULE = box.Box("    \n│   \n│   \n│   \n│   \n│   \n│   \n    \n")


class Blocks:
    """A Rich renderable: the blocks, with a blank line between."""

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


def _block(words: Words, block: Block) -> RenderableType:
    if isinstance(block, Figures):
        return FittedTable(block)
    if isinstance(block, Consequence):
        colour = FADED if block.cause == "independent" else STAMP
        name = f"{_CAUSE_MARKS[block.cause]} {words(f'terms.cause.{block.cause}').upper()} "
        cause = Text.assemble((name, Style(color=colour, bold=True)), (block.decision, colour))
        return Panel(Group(Text(block.text, BODY), cause), _MARGIN_RULE, border_style=colour)
    if block.tone == "quote":
        quoted = Text(words("terms.quoted", text=block.text), Style(color=INK, italic=True))
        return Padding(quoted, (0, 2))
    if block.tone == "break":
        return Text(block.text, BODY, justify="center")
    text = Text(block.text, FINE if block.tone == "aside" else BODY)
    for start, end in block.emphasis:
        text.stylize(EMPHASIS, start, end)
    lead = f"{block.lead} " if block.lead else ""
    return Text.assemble((lead, HEAD), text)
