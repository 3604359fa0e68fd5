"""The act's map: the way so far, what is still in reach, and the ways to the node in focus."""

from collections.abc import Mapping
from functools import lru_cache

from textual.geometry import Region

from minterm.gameplay.quarter.views import NodeView, QuarterView
from minterm.ui.drawing import colours
from minterm.ui.drawing.canvas import Canvas, Rows, shortened
from minterm.ui.drawing.colours import BONE, BRASS, GLEAM, INK, STAMP, Pen
from minterm.ui.export.chart import SIGNS, WIDEST, Chart, Spot, stroke_of
from minterm.ui.quarter.city import city
from minterm.ui.shared.braille import BLANK, Point
from minterm.ui.shared.wording import Wording

Floors = tuple[tuple[NodeView, ...], ...]

_COLOURS = {
    "start": BRASS,
    "case": colours.CHALK,
    "elite": colours.ALARM,
    "unknown": colours.ICE,
    "shop": BRASS,
    "camp": colours.MOSS,
    "chest": BRASS,
    "boss": colours.ALARM,
}
# From the faintest street to the one that is drawn over all others.
_LOST, _OPEN, _LEADS_THERE, _WALKED = _STREETS = (
    Pen(colours.LOST),
    Pen(colours.TRODDEN),
    Pen(BONE, bold=True),
    Pen(GLEAM, bold=True),
)
# With this many columns to a floor, a node has room for a tag and a caption.
_ROOMY = 7
_SMALL_FIGURES = " ¹²³"


def chart_for(area: Region, floors: int) -> Chart:
    across = (area.width - 6) // max(1, floors - 1)
    down = min(4, (area.height - 1) // (WIDEST - 1)) // 2 * 2
    left = (area.width - across * (floors - 1)) // 2
    return Chart(across, down, left, (area.height - 1 - down * (WIDEST - 1)) // 2)


def paint_route(
    canvas: Canvas, area: Region, view: QuarterView, focus: Spot | None, say: Wording
) -> None:
    chart = chart_for(area, len(view.floors))
    canvas.paste(
        area.x, area.y, _streets(area.width, area.height, chart, view.floors, view.path, focus)
    )
    for floor, nodes in enumerate(view.floors):
        for place in range(len(nodes)):
            x, y = chart.point(view.floors, (floor, place))
            at = area.x + x, area.y + y
            _paint_node(canvas, at, view, (floor, place), focus, chart.across >= _ROOMY, say)
            canvas.hotspot(Region(at[0] - 1, at[1], 3, 1), (floor, place))


def _paint_node(
    canvas: Canvas,
    at: Point,
    view: QuarterView,
    spot: Spot,
    focus: Spot | None,
    is_roomy: bool,
    say: Wording,
) -> None:
    (x, y), (floor, place) = at, spot
    node, here = view.floors[floor][place], len(view.path) - 1
    sign, colour = SIGNS[node.kind], _COLOURS[node.kind]
    was_visited = floor <= here and view.path[floor] == place
    is_next = node.open and floor == here + 1
    if spot == focus:
        canvas.write(x - 1, y, f"[{sign}]", Pen(INK, bold=True), GLEAM)
    elif was_visited and floor == here:
        canvas.write(x - 1, y, " @ ", Pen(BONE, bold=True), STAMP)
    elif is_next or (is_roomy and node.open):
        tag = colours.LIT_PAPER if is_next else colours.NIGHT_SKY
        ink = (STAMP if node.kind == "elite" else INK) if is_next else colour
        if node.kind in ("elite", "boss") and not is_next:
            tag, ink = colours.CARD_BACK, BONE
        canvas.write(x - 1, y, f" {sign} ", Pen(ink, bold=True), tag)
    else:
        shade = GLEAM if was_visited else colour if node.open else colours.LOST
        canvas.write(x, y, sign, Pen(shade, bold=shade != colours.LOST))
    if node.district and node.open:
        memory = view.districts[node.district].memory
        if is_roomy:
            caption = shortened(say(f"route.district.{node.district}"), _ROOMY) + "•" * memory
            pen = Pen(colours.ALARM if memory else colours.TRODDEN)
            canvas.write(x - len(caption) // 2, y + 1, caption, pen)
        elif memory:
            canvas.write(
                x + 1 + (is_next or spot == focus),
                y,
                _SMALL_FIGURES[min(memory, 3)],
                Pen(colours.ALARM, bold=True),
            )


@lru_cache(8)
def _streets(
    width: int, height: int, chart: Chart, floors: Floors, path: tuple[int, ...], focus: Spot | None
) -> Rows:
    canvas = Canvas(city(width, height, chart.left, chart.across))
    walked, leading = set(enumerate(path)), _leading_to(floors, focus)
    cells: dict[Point, tuple[int, int]] = {}
    strokes: dict[Point, str] = {}
    for start, end, dots in _edges(chart, floors):
        is_open = floors[start[0]][start[1]].open or start == (len(path) - 1, path[-1])
        pen = _WALKED if {start, end} <= walked else _LOST
        if is_open:
            pen = _LEADS_THERE if end in leading else _OPEN
        rank = _STREETS.index(pen)
        ends = chart.point(floors, start), chart.point(floors, end)
        for cell, dot in dots.items():
            if strokes.get(cell, " ") == " ":
                strokes[cell] = stroke_of(*ends, cell, dot)
            # A cell has one colour, so a brighter street hides a fainter one in it.
            highest, there = cells.get(cell, (rank, 0))
            if rank >= highest:
                cells[cell] = rank, dot | (there if rank == highest else 0)
    for (x, y), (rank, dot) in cells.items():
        canvas.write(x, y, chr(BLANK + dot), _STREETS[rank]._replace(in_ascii=strokes[x, y]))
    return canvas.rows


@lru_cache(2)
def _edges(chart: Chart, floors: Floors) -> list[tuple[Spot, Spot, Mapping[Point, int]]]:
    return list(chart.streets(floors))


def _leading_to(floors: Floors, focus: Spot | None) -> set[Spot]:
    leading = {focus} if focus else set()
    for floor in reversed(range(focus[0] if focus else 0)):
        for place, node in enumerate(floors[floor]):
            if any((floor + 1, onto) in leading for onto in node.next):
                leading.add((floor, place))
    return leading
