"""Divides lines into sheets, so that no line is left on its own at the head or the foot of one."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from textual.strip import Strip


class Break(Enum):
    """Whether a sheet may end before a line."""

    NEVER = auto()
    IF_NEED_BE = auto()
    # A blank line between two blocks. It is left out at the head of a sheet.
    GAP = auto()


class Line(NamedTuple):
    strip: Strip
    before: Break = Break.NEVER


BLANK, GAP = Line(Strip([])), Line(Strip([]), Break.GAP)


def sheet_from(lines: Sequence[Line], top: int, height: int) -> range:
    """The lines of the sheet that starts at `top`. It ends between blocks if one ends near."""
    if top < len(lines) and lines[top].before is Break.GAP:
        top += 1
    foot = top + height
    if foot >= len(lines):
        return range(top, len(lines))
    near, far = range(foot, foot - height // 4 - 1, -1), range(foot, top, -1)
    gaps = (end for end in near if lines[end].before is Break.GAP)
    breaks = (end for end in far if lines[end].before is not Break.NEVER)
    return range(top, next(gaps, None) or next(breaks, foot))


def spread_from(lines: Sequence[Line], top: int, height: int, sheets: int) -> list[range]:
    """Sheets that lie side by side."""
    spread = [sheet_from(lines, top, height)]
    while len(spread) < sheets:
        spread.append(sheet_from(lines, spread[-1].stop, height))
    return spread


def spread_tops(lines: Sequence[Line], height: int, sheets: int) -> list[int]:
    """Where each spread starts, when the lines are read from the first."""
    tops = [0]
    while (end := spread_from(lines, tops[-1], height, sheets)[-1].stop) < len(lines):
        tops.append(end)
    return tops
