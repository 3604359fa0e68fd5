"""A story's text, ready for any widget to show. It is never read as markup."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from minterm.gameplay.document import stretches
from minterm.ui.shared.line_breaks import wrapped
from minterm.ui.tui.themes import EMPHASIS


class Passage(NamedTuple):
    """`lead`, such as a number, stands in the margin of the first line.

    `emphasis` has the start and the end of each stressed part.
    """

    text: str
    style: str = ""
    lead: str = ""
    emphasis: tuple[tuple[int, int], ...] = ()
    is_centred: bool = False


BLANK = Passage("")


def _broken(passage: Passage, width: int) -> Iterator[Passage]:
    """Its lines, each with its share of the emphasis."""
    text, style, lead, emphasis, is_centred = passage
    room, end = width - cell_len(lead), 0
    for row, line in enumerate(wrapped(text, room)):
        margin = " " * cell_len(lead) if row else lead
        if is_centred:
            margin += " " * ((room - cell_len(line)) // 2)
        if not emphasis:
            yield Passage(line, style, margin)
            continue
        start = text.find(line, end)
        end = start + len(line)
        first = bisect_right(emphasis, start, key=lambda span: span[1])
        spans = emphasis[first : bisect_left(emphasis, (end,))]
        yield Passage(line, style, margin, tuple((max(0, a - start), b - start) for a, b in spans))


def _segments(line: Passage, style: RichStyle) -> list[Segment]:
    if not line.emphasis:
        return [Segment(line.lead + line.text, style)]
    parts = ((line.lead, False), *stretches(line.text, line.emphasis))
    return [
        Segment(text, style + EMPHASIS if is_stressed else style)
        for text, is_stressed in parts
        if text
    ]


@dataclass
class Prose(Visual):
    """Unlike `Content`, it hangs an indent, breaks Japanese by its rules, and can stop after
    `most_rows` with an ellipsis."""

    passages: list[Passage]
    most_rows: int | None = None
    _set_lines: dict[int, list[Passage]] = field(default_factory=dict, compare=False, repr=False)

    def lines(self, width: int) -> list[Passage]:
        if width not in self._set_lines:
            self._set_lines = {width: self._shortened(self._wrapped(width), width)}
        return self._set_lines[width]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return max((cell_len(each.lead + each.text) for each in self.passages), default=0)

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self.lines(width))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        names = {passage.style for passage in self.passages} - {""}
        styles = {name: (style + options.get_style(name)).rich_style for name in names}
        return [
            Strip(_segments(line, styles.get(line.style, style.rich_style)))
            for line in self.lines(width)[:height]
        ]

    def _wrapped(self, width: int) -> list[Passage]:
        return [line for passage in self.passages for line in _broken(passage, width)]

    def _shortened(self, lines: list[Passage], width: int) -> list[Passage]:
        if not self.most_rows or len(lines) <= self.most_rows:
            return lines
        *kept, last = lines[: self.most_rows]
        text = set_cell_size(last.text, max(0, width - cell_len(last.lead) - 1))
        return [*kept, last._replace(text=f"{text.rstrip()}…")]
