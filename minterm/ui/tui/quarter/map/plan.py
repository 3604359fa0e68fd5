"""The map in cells: where each node stands, and the cells that each street runs through.

A level street joins the sides of its nodes. Any other uses their tops and bottoms, leaving on the
right and arriving on the left, so that streets touch only where they share a node.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from minterm.gameplay.quarter.views import NodeView
from minterm.ui.export.chart import WIDEST, Spot
from minterm.ui.tui.quarter.map.rows import Bend, Link, links, rows_of

Floors = tuple[tuple[NodeView, ...], ...]
Street = tuple[Spot, Spot]

SIGN_WIDTH = 3
# How wide a node is, by the least width of map that has room for it.
_NODE_WIDTHS = {0: SIGN_WIDTH, 118: 5, 156: 7}
# Under its sign a case has its indictment and then its district, as far as there is room.
_CASE_HEIGHTS = (3, 2)
# The town's buildings stand in the margins.
_LEFT_MARGIN_SHARE, _RIGHT_MARGIN_SHARE = 14, 50


class Plan(NamedTuple):
    """Each street begins and ends with one cell under its node."""

    size: Size
    nodes: Mapping[Spot, Region]
    streets: Mapping[Street, Sequence[Offset]]


@lru_cache(2)
def plan_of(floors: Floors, size: Size) -> Plan:
    ways = tuple(tuple(node.next for node in nodes) for nodes in floors)
    rows = rows_of(ways)
    between = [links(each, *pair) for each, pair in zip(ways, pairwise(rows), strict=False)]
    wide = max(width for least, width in _NODE_WIDTHS.items() if least <= size.width)
    widths = [wide if len(nodes) > 1 else max(SIGN_WIDTH, wide - 2) for nodes in floors]
    lefts = _lefts(widths, between, size.width)

    fitting = (tall for tall in _CASE_HEIGHTS if size.height >= (tall + 1) * WIDEST - 1)
    tall = next(fitting, 1) if wide > SIGN_WIDTH else 1
    pitch = max(2, (size.height - tall) // (WIDEST - 1))
    top = max(0, size.height - tall - pitch * (WIDEST - 1) + 1) // 2
    boxes = {
        (floor, place): Region(
            lefts[floor],
            top + rows[floor][place] * pitch,
            widths[floor],
            tall if node.district else 1,
        )
        for floor, nodes in enumerate(floors)
        for place, node in enumerate(nodes)
    }
    streets = {}
    for floor, found in enumerate(between):
        for link in found:
            start, end = (floor, link.place), (floor + 1, link.onto)
            corners = _corners(link, boxes[start], boxes[end], pitch, (pitch + tall - 1) // 2)
            streets[start, end] = _trimmed(list(_through(corners)), boxes[start], boxes[end])
    return Plan(size, boxes, streets)


def _lefts(widths: Sequence[int], between: Sequence[Sequence[Link]], room: int) -> list[int]:
    """Each gap holds its lanes. What is left of the width goes to the narrowest gaps."""
    gaps = [1 + max(link.lane for link in found) for found in between]
    spare = room - sum(widths) - sum(gaps) - room // _RIGHT_MARGIN_SHARE
    margin = max(0, min(spare, room // _LEFT_MARGIN_SHARE))
    for _ in range(spare - margin):
        gaps[gaps.index(min(gaps))] += 1
    lefts = [margin]
    for width, gap in zip(widths, gaps, strict=False):
        lefts.append(lefts[-1] + width + gap)
    return lefts


def _corners(link: Link, start: Region, end: Region, pitch: int, drop: int) -> list[Offset]:
    """A street passes between two rows of nodes `drop` cells below the upper one."""
    out_x = start.right - 1 - (start.width > SIGN_WIDTH)
    in_x = end.x + (end.width > SIGN_WIDTH)
    below, above = drop, drop - pitch
    out_y = start.y + (below if link.slope > 0 else above)
    in_y = end.y + (above if link.slope > 0 else below)
    match link.bend:
        case Bend.NOWHERE:
            turns = []
        case Bend.AT_START:
            y = end.y if link.is_only_way_in else in_y
            turns = [(out_x, y), (in_x, y)]
        case Bend.AT_END:
            y = start.y if link.is_only_way_out else out_y
            turns = [(out_x, y), (in_x, y)]
        case Bend.BETWEEN_ROWS | Bend.IN_A_LANE:
            lane = end.x - 1 - link.lane
            turns = [(out_x, out_y), (lane, out_y), (lane, in_y), (in_x, in_y)]
    return [Offset(*corner) for corner in ((out_x, start.y), *turns, (in_x, end.y))]


def _through(corners: Sequence[Offset]) -> Iterator[Offset]:
    yield (cell := corners[0])
    for corner in corners:
        while cell != corner:
            x, y = corner - cell
            cell += Offset((x > 0) - (x < 0), (y > 0) - (y < 0))
            yield cell


def _trimmed(cells: list[Offset], start: Region, end: Region) -> list[Offset]:
    in_sight = [
        at for at, cell in enumerate(cells) if not (start.contains(*cell) or end.contains(*cell))
    ]
    return cells[in_sight[0] - 1 : in_sight[-1] + 2]
