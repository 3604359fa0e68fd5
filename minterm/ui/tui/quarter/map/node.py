"""A node of the map: its sign and, where there is room, its indictment and its district."""

from typing import NamedTuple

from textual import events, getters
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from minterm.gameplay.desk.views import IndictmentView
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.export.chart import SIGNS, Spot
from minterm.ui.shared.quarter.indictment_words import indictment_mark
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.widgets.cached_lines import CachedLines

OFFICER = "@"
_SMALL_FIGURES = " ¹²³⁴⁵⁶⁷⁸⁹"


class Marker(NamedTuple):
    """What a node shows. `standing` is `here`, `walked`, `next`, `ahead` or `lost`."""

    kind: str
    standing: str
    district: str | None = None
    memory: int = 0
    indictment: IndictmentView | None = None


def marker_of(view: QuarterView, spot: Spot) -> Marker:
    (floor, place), here = spot, len(view.path) - 1
    node = view.floors[floor][place]
    if floor <= here and view.path[floor] == place:
        return Marker(node.kind, "here" if floor == here else "walked", node.district)
    if not node.open:
        return Marker(node.kind, "lost")
    memory = view.districts[node.district].memory if node.district else 0
    standing = "next" if floor == here + 1 else "ahead"
    return Marker(node.kind, standing, node.district, memory, node.indictment)


class MapNode(CachedLines):
    class Clicked(Message):
        def __init__(self, spot: Spot) -> None:
            super().__init__()
            self.spot = spot

    app = getters.app(BaseApp)
    marker = reactive(Marker("start", "lost"), init=False)
    has_cursor = reactive(False, init=False, toggle_class="-cursor")

    def __init__(self, spot: Spot, marker: Marker) -> None:
        super().__init__(classes=f"{marker.kind} -{marker.standing}")
        self.spot = spot
        self.set_reactive(MapNode.marker, marker)

    def watch_marker(self, old: Marker, new: Marker) -> None:
        was = dict.fromkeys((old.kind, f"-{old.standing}"), False)
        self.update_classes(was | dict.fromkeys((new.kind, f"-{new.standing}"), True))

    def render(self) -> Content:
        marker, (width, height) = self.marker, self.size
        sign = OFFICER if marker.standing == "here" else SIGNS[marker.kind]
        left, right = "()" if marker.standing == "lost" else "[]"
        is_offered = self.has_cursor or marker.standing == "next"
        # In the node's own colour, brackets show only where there is no colour to mark its ends.
        brackets = "" if is_offered else self.styles.background.hex6
        text = f"{left}{sign:^{width - 2}}{right}"
        face = Content(text).stylize(brackets, 0, 1).stylize(brackets, width - 1)
        if marker.memory:
            after = width // 2 + 1
            face = face[:after] + _SMALL_FIGURES[min(marker.memory, 9)] + face[after + 1 :]
        if height == 1 or marker.district is None:
            return face
        name = Content(self.app.say(f"route.district.{marker.district}"))
        if name.cell_length > width:
            name = Content(self.app.say(f"route.district_short.{marker.district}"))
        lines = [name.stylize("not bold")]
        if marker.indictment:
            lines.insert(0, Content(indictment_mark(self.app.say, marker.indictment)))
        fitted = (line.truncate(width, ellipsis=True) for line in lines[: height - 1])
        centred = (line.pad_left((width - line.cell_length) // 2) for line in fitted)
        return Content("\n").join((face, *centred))

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked(self.spot))
