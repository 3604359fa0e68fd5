"""Where the arrows take the map's cursor. It keeps to nodes that are still in reach."""

from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.export.chart import Spot


def first_turning(view: QuarterView) -> Spot:
    """The middle one of the ways on."""
    ways = view.floors[len(view.path) - 1][view.path[-1]].next
    return len(view.path), ways[(len(ways) - 1) // 2]


def along_floor(view: QuarterView, cursor: Spot, step: int) -> Spot:
    """Up or down, and round from one end to the other."""
    floor, place = cursor
    places = _in_reach(view, floor)[::step]
    return floor, next((each for each in places if step * (each - place) > 0), places[0])


def on_floor(view: QuarterView, cursor: Spot, floor: int) -> Spot:
    """The node nearest in height, along a street if there is one."""
    floors, (here, place) = view.floors, cursor
    if not len(view.path) <= floor < len(floors):
        return cursor

    def distance(other: int) -> tuple[bool, float]:
        (first, start), (_, end) = sorted((cursor, (floor, other)))
        is_joined = abs(floor - here) == 1 and end in floors[first][start].next
        return not is_joined, abs(other - len(floors[floor]) / 2 - place + len(floors[here]) / 2)

    return floor, min(_in_reach(view, floor), key=distance)


def _in_reach(view: QuarterView, floor: int) -> list[int]:
    """A click can put the cursor on a floor that has been passed, where nothing is."""
    nodes = view.floors[floor]
    return [place for place, node in enumerate(nodes) if node.open] or list(range(len(nodes)))
