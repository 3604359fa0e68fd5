"""Where everything lies on the table, and which place is next in each direction."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from textual.geometry import Region

from minterm.ui.keys import Key
from minterm.ui.scene import MOST_HEIGHT, MOST_WIDTH
from minterm.ui.shared.desk.spots import ACTIONS, MARKET, SLOTS, Spot, Zone


@dataclass(frozen=True)
class Layout:
    """`roomy` is the table with photographs on every card."""

    roomy: bool
    area: Region
    spots: dict[Spot, Region]
    dossier: Region
    beside: Region
    dice: Region
    tray: Region

    def neighbour(self, spot: Spot, direction: Key) -> Spot:
        """The nearest place that way. Going up or down steps over the cards at the sides."""
        here = self.spots[spot]
        if direction in (Key.LEFT, Key.RIGHT):
            level = [s for s, r in self.spots.items() if r.y < here.bottom and here.y < r.bottom]
            return self._along(spot, level, 1 if direction is Key.RIGHT else -1)
        sign = 1 if direction is Key.DOWN else -1

        def distance(other: Spot) -> tuple[bool, float, float]:
            there = self.spots[other]
            clear = there.right <= here.x or here.right <= there.x
            return clear, sign * (there.y - here.y), abs(there.center[0] - here.center[0])

        ahead = [s for s, r in self.spots.items() if sign * (r.y - here.y) > 0]
        return min(ahead, key=distance, default=spot)

    def _along(self, spot: Spot, level: list[Spot], sign: int) -> Spot:
        """Rows wrap round."""
        here = self.spots[spot]

        def distance(other: Spot) -> tuple[int, int]:
            there = self.spots[other]
            return sign * (there.x - here.x) % self.area.width, abs(there.y - here.y)

        return min((s for s in level if self.spots[s].x != here.x), key=distance, default=spot)


@lru_cache(4)
def layout_for(area: Region) -> Layout:
    roomy = area.width >= MOST_WIDTH and area.height >= MOST_HEIGHT
    return _roomy(area) if roomy else _compact(area)


def _row(area: Region, weights: list[int]) -> list[Region]:
    edges = [
        area.x + area.width * sum(weights[:n]) // sum(weights) for n in range(len(weights) + 1)
    ]
    return [Region(left, area.y, right - left, area.height) for left, right in pairwise(edges)]


def widened(row: list[Region], needs: list[int]) -> list[Region]:
    """A row of cards. Those that need more columns take them from those with some to spare."""
    widths = [max(card.width, need) for card, need in zip(row, needs, strict=True)]
    while sum(widths) > sum(card.width for card in row):
        widths[max(range(len(row)), key=lambda n: (widths[n] - needs[n], widths[n]))] -= 1
    cards, shift = [], 0
    for card, width in zip(row, widths, strict=True):
        cards.append(Region(card.x + shift, card.y, width, card.height))
        shift += width - card.width
    return cards


def _numbered(zone: Zone, regions: list[Region]) -> dict[Spot, Region]:
    return {Spot(zone, place): region for place, region in enumerate(regions)}


def _roomy(area: Region) -> Layout:
    def at(x: int, y: int, width: int, height: int) -> Region:
        return Region(area.x + x, area.y + y, width, height)

    spots = {spot: at(15 * column, 1, 14, 11) for column, spot in enumerate(MARKET)}
    spots |= _numbered(Zone.SLOT, [at(15 * column, 24, 14, 11) for column in range(SLOTS)])
    spots |= _numbered(Zone.ACTION, [at(1 + 24 * n, 35, 22, 3) for n in range(len(ACTIONS))])
    spots |= {
        Spot(Zone.REQUISITION): at(0, 12, 20, 3),
        Spot(Zone.HAND): at(0, 15, 20, 3),
        Spot(Zone.FILE): at(0, 18, 20, 3),
        Spot(Zone.DISCARD): at(0, 21, 20, 3),
        Spot(Zone.KPI): at(98, 12, 22, 2),
        Spot(Zone.REPUTATION): at(98, 14, 22, 1),
        Spot(Zone.SUSPICION): at(98, 15, 22, 1),
        Spot(Zone.ASSIGNMENT): at(98, 16, 22, 5),
        Spot(Zone.REPORT): at(98, 21, 22, 3),
    }
    beside = at(76, 12, 22, 12)
    return Layout(True, area, spots, at(20, 12, 56, 12), beside, beside, at(0, 12, 20, 12))


def _compact(area: Region) -> Layout:
    spare = area.height - 24
    middle_rows = 9 + min(spare, 4)
    gap = min(spare - (middle_rows - 9), 8) // 4

    def band(y: int, height: int) -> Region:
        return Region(area.x, y, area.width, height)

    market = band(area.y + 1 + gap, 4)
    middle = band(market.bottom + gap, middle_rows)
    slots = band(middle.bottom + gap, 6)
    actions = band(slots.bottom + gap, 2)
    dossier, side = middle.split_vertical(-23)
    spots = dict(zip(MARKET, _row(market, [12, 12, 12, 5, 12, 11, 11, 5]), strict=True))
    halves = slots.split_horizontal(3)
    spots |= _numbered(Zone.SLOT, [slot for half in halves for slot in _row(half, [1] * 4)])
    spots |= _numbered(Zone.ACTION, _row(actions, [1] * len(ACTIONS)))

    def beside_dossier(y: int, height: int = 1) -> Region:
        return Region(side.x, side.y + y, side.width, height)

    spots |= {
        Spot(Zone.KPI): beside_dossier(0),
        Spot(Zone.REPUTATION): beside_dossier(1),
        Spot(Zone.SUSPICION): beside_dossier(2),
        Spot(Zone.ASSIGNMENT): beside_dossier(3, 3),
    }
    rows = (
        {Zone.HAND: 11, Zone.FILE: 12},
        {Zone.REQUISITION: 23},
        {Zone.REPORT: 11, Zone.DISCARD: 12},
    )
    for y, widths in enumerate(rows, 6):
        spots |= zip(map(Spot, widths), _row(beside_dossier(y), [*widths.values()]), strict=True)
    # An action borrows the rows of the slots and the action cards.
    tray, dice = slots.union(actions).split_vertical(-23)
    return Layout(False, area, spots, dossier, Region(), dice, tray)
