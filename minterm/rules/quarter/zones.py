"""The table that an act's map is rolled from, and what can be wrong with one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from minterm.rules.quarter.campaign import Kind, Surprise

# What the smallest screen can draw.
MOST_FLOORS, MOST_WIDTH = 15, 7
_ONLY_ANCHORED = (Kind.START, Kind.BOSS)


@dataclass(frozen=True, slots=True)
class Zone:
    """`floors` and `width` are ranges, with both ends included. `weights` are percentages."""

    floors: tuple[int, int]
    width: tuple[int, int]
    weights: dict[str, int]


@dataclass(frozen=True, slots=True)
class Anchor:
    """It fixes a floor's kind and width, whatever zone the floor is in."""

    floor: int
    kind: Kind
    width: int


@dataclass(frozen=True, slots=True)
class ZoneTable:
    floors: int
    zones: tuple[Zone, ...]
    anchors: tuple[Anchor, ...]
    unknown: dict[str, int]

    def zone_of(self, floor: int) -> Zone | None:
        for anchor in self.anchors:
            if anchor.floor == floor:
                return Zone((floor, floor), (anchor.width, anchor.width), {anchor.kind: 100})
        return next((z for z in self.zones if z.floors[0] <= floor <= z.floors[1]), None)


def zone_faults(table: ZoneTable) -> Iterator[tuple[str, str]]:
    """What is wrong with a zone table, each fault with its field."""
    if not 2 <= table.floors <= MOST_FLOORS:
        yield "floors", f"should be from 2 to {MOST_FLOORS}, but is {table.floors}"
        return
    last = table.floors - 1
    yield from _zones(table, last)
    yield from _anchors(table, last)
    yield from _weights("unknown", table.unknown, Surprise)
    for floor in range(1, last):
        if table.zone_of(floor) is None:
            yield "zones", f"leave a gap: floor {floor} is in no zone and has no anchor"


def _zones(table: ZoneTable, last: int) -> Iterator[tuple[str, str]]:
    owners: dict[int, int] = {}
    for index, zone in enumerate(table.zones):
        place = f"zones[{index}]"
        yield from _weights(f"{place}.weights", zone.weights, set(Kind) - set(_ONLY_ANCHORED))
        if not 1 <= zone.width[0] <= zone.width[1] <= MOST_WIDTH:
            yield f"{place}.width", f"should be two widths from 1 to {MOST_WIDTH}, the least first"
        if not 0 <= zone.floors[0] <= zone.floors[1] <= last:
            yield f"{place}.floors", f"should be two floors from 0 to {last}, the lowest first"
            continue
        for floor in range(zone.floors[0], zone.floors[1] + 1):
            if owners.setdefault(floor, index) != index:
                yield f"{place}.floors", f"overlap zones[{owners[floor]}] at floor {floor}"
                break


def _anchors(table: ZoneTable, last: int) -> Iterator[tuple[str, str]]:
    ends = {0: Kind.START, last: Kind.BOSS}
    taken: set[int] = set()
    for floor, kind in ends.items():
        if Anchor(floor, kind, 1) not in table.anchors:
            yield "anchors", f"should put one {kind} on floor {floor}"
    for index, anchor in enumerate(table.anchors):
        place = f"anchors[{index}]"
        if not 0 <= anchor.floor <= last or anchor.floor in taken:
            yield f"{place}.floor", f"should be from 0 to {last}, and have no other anchor"
        taken.add(anchor.floor)
        if not 1 <= anchor.width <= MOST_WIDTH:
            yield f"{place}.width", f"should be from 1 to {MOST_WIDTH}, but is {anchor.width}"
        if anchor.kind in _ONLY_ANCHORED and ends.get(anchor.floor) is not anchor.kind:
            yield f"{place}.kind", f"puts a {anchor.kind} in the middle of the act"


def _weights(
    place: str, weights: dict[str, int], kinds: Iterable[str]
) -> Iterator[tuple[str, str]]:
    known = sorted(kinds)
    for kind, weight in weights.items():
        if kind not in known:
            yield f"{place}.{kind}", f"is not one of {', '.join(known)}"
        elif weight < 0:
            yield f"{place}.{kind}", f"cannot be negative, but is {weight}"
    if sum(weights.values()) != 100:
        yield place, f"should add up to 100, but add up to {sum(weights.values())}"
