"""Sets a whole entry in lines: its heading, any faces and threads, and its blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from rich import box
from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.geometry import Size, clamp
from textual.strip import Strip

from minterm.gameplay.document import Block, Consequence, Entry, Figures, Paragraph
from minterm.gameplay.edition import Edition
from minterm.gameplay.portraits import HEIGHT, WIDTH
from minterm.ui.tui.palette import STAMP
from minterm.ui.tui.themes import TrueColour
from minterm.ui.tui.typesetting.blocks import FINE, HEAD, Blocks
from minterm.ui.tui.typesetting.faces import photograph
from minterm.ui.tui.typesetting.network import network_lines
from minterm.ui.tui.typesetting.sheets import BLANK, GAP, Break, Line

# On a narrower sheet a photograph would leave the name no room.
NARROWEST_WITH_PHOTOGRAPH = 46
# What a title page needs under its photograph.
TITLE_ROWS = 12
MOST_FACES_BEFORE_THE_STORY = 8
ORNAMENT = "──── ◆ ────"


@dataclass(frozen=True)
class Typesetter:
    """`size` is that of the text on one sheet, and `stock` is the colour of its paper."""

    console: Console
    theme: TrueColour
    edition: Edition
    size: Size
    stock: str

    def entry(self, entry: Entry, has_facing_sheet: bool) -> list[Line]:
        """Where the blocks fit on the facing sheet, the first is given over to the title."""
        height = self.size.height
        body = [line for block in self._blocks(entry.blocks) for line in block]
        if not entry.title:
            return body
        if entry.network and len(entry.network.members) > MOST_FACES_BEFORE_THE_STORY:
            return [*self._heading(entry), *body, GAP, *self._network(entry, 0)]
        if has_facing_sheet and len(body) <= height + 1:
            title = self._title_page(entry)
            if (spare := height - len(title)) >= 0:
                above = spare * 2 // 5
                page = [*[BLANK] * above, *title, *[BLANK] * (spare - above)]
                return [*(Line(line.strip) for line in page), *body]
        heading = self._heading(entry)
        return [*heading, *self._network(entry, len(heading)), *body]

    def _blocks(self, blocks: tuple[Block, ...]) -> Iterator[list[Line]]:
        lead = GAP
        for block in blocks:
            strips = self._set(Blocks(self.edition.words, [block]))
            # A table keeps a row with its head and its foot, and a cause keeps its consequence.
            first = 3 if isinstance(block, Figures) else 2
            last = len(strips) - (4 if isinstance(block, Figures | Consequence) else 2)
            yield [
                lead,
                *(
                    Line(strip, Break.IF_NEED_BE if first <= place <= last else Break.NEVER)
                    for place, strip in enumerate(strips)
                ),
            ]
            is_heading = isinstance(block, Paragraph) and (
                not block.text or block.text.endswith(":")
            )
            lead = BLANK if is_heading else GAP

    def _heading(self, entry: Entry) -> list[Line]:
        title: list[RenderableType] = [Text(entry.title.upper(), HEAD)]
        if entry.subtitle:
            title.append(Text(entry.subtitle, FINE))
        if entry.citizen and self.size.width >= NARROWEST_WITH_PHOTOGRAPH:
            return self._beside_photograph(entry.citizen, Group("", *title, _stamp(entry)))
        if not entry.stamp:
            return [*map(Line, self._set(Group(*title)))]
        grid = Table.grid(padding=(0, 1), expand=True)
        grid.add_column(ratio=1, vertical="middle", overflow="fold")
        grid.add_column(max_width=self.size.width * 2 // 3)
        grid.add_row(Group(*title), _stamp(entry))
        return [*map(Line, self._set(grid))]

    def _beside_photograph(self, person: str, caption: RenderableType) -> list[Line]:
        face = photograph(self.theme, self.edition, person, Size(WIDTH, HEIGHT // 2))
        words = self._set(caption, self.size.width - WIDTH - 2)
        paper, rows = Style(bgcolor=self.stock), zip_longest(face, words, fillvalue=Strip([]))
        return [Line(left.extend_cell_length(WIDTH + 2, paper) + right) for left, right in rows]

    def _title_page(self, entry: Entry) -> list[Line]:
        strips: list[Strip] = []
        if entry.citizen:
            scale = clamp((self.size.height - TITLE_ROWS) * 2 // HEIGHT, 1, 3)
            size = Size(WIDTH * scale, HEIGHT * scale // 2)
            indent = Strip.blank((self.size.width - size.width) // 2, Style(bgcolor=self.stock))
            face = photograph(self.theme, self.edition, entry.citizen, size)
            strips = [*(Strip.join([indent, row]) for row in face), Strip([])]
        title = Group(
            Text(entry.title.upper(), HEAD, justify="center"),
            Text(entry.subtitle or ORNAMENT, FINE, justify="center"),
            Padding(Align.center(_stamp(entry)), (1, 0, 0, 0)),
        )
        lines = [*map(Line, (*strips, *self._set(title)))]
        return [*lines, *self._network(entry, len(lines))]

    def _network(self, entry: Entry, rows_above: int) -> list[Line]:
        if entry.network is None:
            return []
        room = Size(self.size.width, self.size.height - rows_above)
        return network_lines(self.theme, self.edition, entry.network, room, self.stock)

    def _set(self, renderable: RenderableType, width: int | None = None) -> list[Strip]:
        options = self.console.options.update(width=width or self.size.width, height=None)
        lines = self.console.render_lines(renderable, options, style=Style(bgcolor=self.stock))
        return [Strip(line) for line in lines]


def _stamp(entry: Entry) -> RenderableType:
    seal = Text(entry.stamp.upper(), Style(color=STAMP, bold=True), justify="center")
    return Panel(seal, box.DOUBLE, border_style=STAMP, expand=False) if entry.stamp else ""
