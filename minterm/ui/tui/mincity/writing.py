"""Passages set by Rich, since Textual's own text cannot indent the later rows of a list's item."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from minterm.ui.tui.palette import BONE, BRASS, FADED, INK, STAMP

HEAD, NEWS = Style(bold=True), Style(color=STAMP, bold=True)
VOICE, FINE = Style(italic=True), Style(color=FADED)
# What the player's words have done.
WON = Style(color=BONE, bgcolor=STAMP, bold=True)
_PICKED_OUT = Style(color=INK, bgcolor=BRASS)
_BULLET = "· "


class StyledText(NamedTuple):
    """With no `text`, it is left out."""

    text: str
    style: Style | None = None
    is_item: bool = False


Passage = tuple[StyledText, ...]


@dataclass(frozen=True)
class Writing:
    """A Rich renderable, with a blank row between passages. A `name` is picked out."""

    passages: Sequence[Passage]
    name: str = ""
    is_faded: bool = False

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        written = ([line for line in passage if line.text] for passage in self.passages)
        for place, lines in enumerate(filter(None, written)):
            if place:
                yield Segment.line()
            for line in lines:
                yield from _set(line, self.name, self.is_faded, console, options.max_width)


@lru_cache(512)
def _set(
    line: StyledText, name: str, is_faded: bool, console: Console, width: int
) -> list[Segment]:
    style = HEAD if is_faded and line.style is WON else line.style
    text = Text(line.text, style or "")
    if is_faded:
        text.stylize(FINE)
    if name:
        text.highlight_words([name], _PICKED_OUT)
    lead, segments = _BULLET if line.is_item else "", []
    for row in text.wrap(console, max(1, width - len(lead))):
        row.rstrip()
        segments += [*Text.assemble(lead, row).render(console), Segment.line()]
        lead = " " * len(lead)
    return segments
