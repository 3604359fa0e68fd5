"""A story's text, ready for any widget to show. It is never read as markup."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from minterm.ui.shared.line_breaks import wrapped


class Passage(NamedTuple):
    """`lead`, such as a number, stands in the margin of the first line."""

    text: str
    style: str = ""
    lead: str = ""


BLANK = Passage("")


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
            Strip([Segment(line.lead + line.text, styles.get(line.style, style.rich_style))])
            for line in self.lines(width)[:height]
        ]

    def _wrapped(self, width: int) -> list[Passage]:
        return [
            Passage(line, style, " " * cell_len(lead) if row else lead)
            for text, style, lead in self.passages
            for row, line in enumerate(wrapped(text, width - cell_len(lead)))
        ]

    def _shortened(self, lines: list[Passage], width: int) -> list[Passage]:
        if not self.most_rows or len(lines) <= self.most_rows:
            return lines
        *kept, last = lines[: self.most_rows]
        text = set_cell_size(last.text, max(0, width - cell_len(last.lead) - 1))
        return [*kept, last._replace(text=f"{text.rstrip()}…")]
