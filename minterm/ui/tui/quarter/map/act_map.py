"""The map: it lays the nodes out over their streets."""

from textual import getters
from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.export.chart import Spot
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.quarter.map.node import MapNode, marker_of
from minterm.ui.tui.quarter.map.plan import Floors, plan_of
from minterm.ui.tui.quarter.map.streets import PANELS, StreetPanel, StreetPicture
from minterm.ui.tui.widgets.cached_lines import CachedLines


class PlanLayout(Layout):
    """Each node goes where the plan has it, over the panels of the picture."""

    name = "plan"

    def __init__(self, floors: Floors, picture: StreetPicture) -> None:
        self._floors, self._picture = floors, picture

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        plan = plan_of(self._floors, size)
        self._picture.follow(plan)
        placements = []
        for child in children:
            if isinstance(child, MapNode):
                region, order = plan.nodes[child.spot], 1
            else:
                assert isinstance(child, StreetPanel)
                region, order = child.place_in(size), 0
            placements.append(WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, child, order))
        return placements


class ActMap(CachedLines):
    """It shows one act. The next act needs another."""

    app = getters.app(BaseApp)

    def __init__(self, view: QuarterView, cursor: Spot) -> None:
        super().__init__()
        self._cursor = cursor
        self._picture = StreetPicture(self.app.filter, view, cursor)
        self._plan_layout = PlanLayout(view.floors, self._picture)
        self._panels = [StreetPanel(self._picture, number) for number in range(PANELS)]
        self.nodes = {
            (floor, place): MapNode((floor, place), marker_of(view, (floor, place)))
            for floor, nodes in enumerate(view.floors)
            for place in range(len(nodes))
        }
        self.nodes[cursor].has_cursor = True

    @property
    def layout(self) -> Layout:
        return self._plan_layout

    def compose(self) -> ComposeResult:
        yield from self._panels
        yield from self.nodes.values()

    def show(self, view: QuarterView, cursor: Spot) -> None:
        for spot, node in self.nodes.items():
            node.marker = marker_of(view, spot)
        self.point_at(view, cursor)

    def point_at(self, view: QuarterView, cursor: Spot) -> None:
        self.nodes[self._cursor].has_cursor = False
        self.nodes[cursor].has_cursor = True
        self._cursor = cursor
        changed = self._picture.light(view, cursor)
        for panel in self._panels:
            panel.redraw(changed)
