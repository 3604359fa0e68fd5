"""Which place an arrow key leads to, judged by where the widgets are on screen."""

from collections.abc import Mapping

from textual.geometry import Region

from minterm.ui.shared.desk.spots import Spot


def beside(regions: Mapping[Spot, Region], spot: Spot, step: int) -> Spot:
    """The next to the right for a `step` of 1, or to the left for -1. Rows wrap round."""
    here = regions[spot]

    def distance(other: Spot) -> tuple[bool, int, int]:
        across = step * (regions[other].x - here.x)
        return across < 0, across, abs(regions[other].y - here.y)

    level = (
        other
        for other, there in regions.items()
        if there.y < here.bottom and here.y < there.bottom and there.x != here.x
    )
    return min(level, key=distance, default=spot)


def beyond(regions: Mapping[Spot, Region], spot: Spot, step: int) -> Spot:
    """The next down for a `step` of 1, or up for -1. It passes over what is off to one side."""
    here = regions[spot]

    def distance(other: Spot) -> tuple[bool, int, float]:
        there = regions[other]
        is_aside = there.right <= here.x or here.right <= there.x
        return is_aside, step * (there.y - here.y), abs(there.center[0] - here.center[0])

    ahead = (other for other, there in regions.items() if step * (there.y - here.y) > 0)
    return min(ahead, key=distance, default=spot)
