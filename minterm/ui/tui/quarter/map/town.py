"""The town under the map: buildings on whatever ground the streets and nodes leave free."""

from collections.abc import Iterator
from random import Random

from textual.geometry import Region

from minterm.gameplay.portraits import Picture
from minterm.ui.tui.quarter.map.buildings import HOUSES, LANDMARKS, Landmark
from minterm.ui.tui.quarter.map.plan import Plan

# How far a landmark may stand from its place, in columns.
_STRAYING = 7
_BUILT_SHARE = 0.12


class Town:
    def __init__(self, plan: Plan) -> None:
        self._drawn_size = plan.size
        # For each row, a bit for each column that is taken.
        self._taken = [0] * plan.size.height
        self.pixels = [[""] * plan.size.width for _ in range(2 * plan.size.height)]
        for box in plan.nodes.values():
            self._take(box)
        for cells in plan.streets.values():
            for x, y in cells:
                self._take(Region(x, y, 1, 1))
        for landmark in LANDMARKS:
            if site := next(self._sites(landmark), None):
                self._build(*site)
        self._build_houses()

    def _sites(self, landmark: Landmark) -> Iterator[tuple[Picture, Region]]:
        """The largest picture first, and the nearest place."""
        for picture in landmark.sizes:
            width, height = len(picture[0]), len(picture) // 2
            across = round(landmark.across * (self._drawn_size.width - width))
            down = round(landmark.down * (self._drawn_size.height - height))
            near = sorted(
                (abs(x - across) + 2 * abs(y - down), x, y)
                for x in range(across - _STRAYING, across + _STRAYING + 1)
                for y in range(down - _STRAYING // 2, down + _STRAYING // 2 + 1)
            )
            plots = (Region(x, y, width, height) for _, x, y in near)
            yield from ((picture, plot) for plot in plots if self._is_free(plot))

    def _build_houses(self) -> None:
        chance = Random(1937)
        for y in range(self._drawn_size.height):
            for x in range(self._drawn_size.width):
                # Drawn for every cell, so that a change in one place moves no house elsewhere.
                is_built, house = chance.random() < _BUILT_SHARE, chance.choice(HOUSES)
                if is_built and self._is_free(plot := Region(x, y, len(house[0]), len(house) // 2)):
                    self._build(house, plot)

    def _build(self, picture: Picture, plot: Region) -> None:
        self._take(plot)
        for y, row in enumerate(picture, 2 * plot.y):
            self.pixels[y][plot.x : plot.right] = row

    def _take(self, plot: Region) -> None:
        """And a column on each side of it."""
        for y in range(plot.y, min(plot.bottom, self._drawn_size.height)):
            self._taken[y] |= ((1 << plot.width + 2) - 1) << plot.x >> 1

    def _is_free(self, plot: Region) -> bool:
        if not self._drawn_size.region.contains_region(plot):
            return False
        columns = ((1 << plot.width) - 1) << plot.x
        return not any(self._taken[y] & columns for y in plot.line_range)
