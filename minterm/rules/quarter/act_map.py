"""Rolling an act's map. Nothing corrects it afterwards: an act with no shop stays so."""

from collections.abc import Mapping
from functools import cache

from minterm.rules.chance import Chance
from minterm.rules.quarter.campaign import Kind, Node
from minterm.rules.quarter.zones import ZoneTable

_STREAM = "map"
_KINDS = {kind.value: kind for kind in Kind}


def by_weight(chance: Chance, stream: str, weights: Mapping[str, int]) -> str:
    return _hundred_lots(weights)[chance.below(stream, 100)]


def _hundred_lots(weights: Mapping[str, int]) -> list[str]:
    """Each name as many times as its weight. Sorted, so a file's order changes no game."""
    lots: list[str] = []
    for name in sorted(weights):
        lots += [name] * weights[name]
    return lots


def roll_map(chance: Chance, table: ZoneTable) -> list[list[Node]]:
    floors: list[list[Node]] = []
    for number in range(table.floors):
        zone = table.zone_of(number)
        assert zone is not None
        width = zone.width[0] + chance.below(_STREAM, zone.width[1] - zone.width[0] + 1)
        if floors:
            _join(chance, floors[-1], width)
        lots = _hundred_lots(zone.weights)
        floors.append([Node(_KINDS[chance.pick(_STREAM, lots)], []) for _ in range(width)])
    return floors


def _join(chance: Chance, floor: list[Node], width: int) -> None:
    for node, ways in zip(floor, chance.pick(_STREAM, _joinings(len(floor), width)), strict=True):
        node.next = list(ways)


@cache
def _joinings(count: int, width: int) -> list[tuple[range, ...]]:
    """Every way of joining a floor of `count` nodes to one of `width`, as each node's ways on.

    Both floors are walked downwards and never back, so edges cannot cross and no node is left out.
    Edges stay as level as the widths allow, and where it can be so, most nodes offer a choice.
    """
    steepest = abs(count - width) or 2
    joinings: list[tuple[range, ...]] = [()]
    for place in range(count):
        level = [n for n in range(width) if abs(2 * (n - place) + count - width) <= steepest]
        ways_from = {
            first: [range(first, last + 1) for last in level[n:]] for n, first in enumerate(level)
        }
        joinings = [
            (*so_far, ways)
            for so_far in joinings
            for first in ((so_far[-1][-1], so_far[-1][-1] + 1) if so_far else (0,))
            for ways in ways_from.get(first, ())
        ]
    whole = [joining for joining in joinings if joining[-1][-1] == width - 1]
    return [each for each in whole if 2 * sum(len(ways) > 1 for ways in each) > count] or whole
