"""The character that draws each cell of a street, and what that street is to the player."""

import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from enum import IntEnum, auto
from functools import cache

from textual.geometry import Offset

from minterm.ui.export.chart import Spot
from minterm.ui.tui.quarter.map.plan import Floors, Plan, Street


class Role(IntEnum):
    """Where two streets share a cell, the later role gives it its colour."""

    LOST = auto()
    OPEN = auto()
    TO_CURSOR = auto()
    FROM_CURSOR = auto()
    WALKED = auto()


Stroke = tuple[str, Role]

_DIRECTIONS = {(0, -1): "UP", (0, 1): "DOWN", (-1, 0): "LEFT", (1, 0): "RIGHT"}
_BOTH_WAYS = {"VERTICAL": ("UP", "DOWN"), "HORIZONTAL": ("LEFT", "RIGHT")}
_WEIGHTS = {
    Role.OPEN: "LIGHT",
    Role.TO_CURSOR: "HEAVY",
    Role.FROM_CURSOR: "HEAVY",
    Role.WALKED: "DOUBLE",
}
_LINES = "─━│┃╭╮╯╰┏┓┗┛═║╔╗╚╝" + "".join(map(chr, range(ord("├"), ord("╋") + 1)))
LOST_MARK = "·"
# The usual `+` would not tell a street that climbs from one that falls.
ASCII_CORNERS = str.maketrans("╭╯┏┛╔╝╰╮┗┓╚╗", "/" * 6 + "\\" * 6)


def roles_of(floors: Floors, path: tuple[int, ...], cursor: Spot) -> dict[Street, Role]:
    walked, here = set(enumerate(path)), (len(path) - 1, path[-1])
    roles: dict[Street, Role] = {}
    leading = {cursor}
    for floor, nodes in reversed(list(enumerate(floors))):
        for place, node in enumerate(nodes):
            for onto in node.next:
                start, end = (floor, place), (floor + 1, onto)
                if {start, end} <= walked:
                    role = Role.WALKED
                elif not (node.open or start == here):
                    role = Role.LOST
                elif end in leading:
                    role = Role.TO_CURSOR
                    leading.add(start)
                else:
                    role = Role.FROM_CURSOR if start == cursor else Role.OPEN
                roles[start, end] = role
    return roles


def strokes_of(plan: Plan, roles: Mapping[Street, Role]) -> dict[Offset, Stroke]:
    arms: dict[Offset, dict[str, Role]] = defaultdict(dict)
    for street in sorted(roles, key=roles.__getitem__):
        cells, role = plan.streets[street], roles[street]
        for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False):
            for x, y in (before, after):
                arms[cell][_DIRECTIONS[x - cell.x, y - cell.y]] = role
    return {cell: _stroke(frozenset(each.items())) for cell, each in arms.items()}


@cache
def _stroke(arms: frozenset[tuple[str, Role]]) -> Stroke:
    drawn = frozenset((way, _WEIGHTS[role]) for way, role in arms if role is not Role.LOST)
    return _lines()[drawn] if drawn else LOST_MARK, max(role for _, role in arms)


@cache
def _lines() -> dict[frozenset[tuple[str, str]], str]:
    """Each character by its arms, read from a name like "UP HEAVY AND RIGHT DOWN LIGHT"."""
    lines = {}
    for char in _LINES:
        arms, weight = set(), ""
        for part in unicodedata.name(char).split(" AND "):
            words = part.split()
            weight = next((word for word in words if word in _WEIGHTS.values()), weight)
            ways = (way for word in words for way in _BOTH_WAYS.get(word, (word,)))
            arms |= {(way, weight) for way in ways if way in _DIRECTIONS.values()}
        lines[frozenset(arms)] = char
    return lines
