"""The map screen: looking ahead, and taking a turning."""

from textual.geometry import Region

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import NodeView
from minterm.ui.drawing import props
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.colours import ALARM, DUST, LIT_PAPER, STAMP, Pen
from minterm.ui.drawing.lines import (
    BODY,
    FINE,
    HEAD,
    NEWS,
    Line,
    paint_lines,
    paint_upwards,
    run_in,
)
from minterm.ui.export.chart import KEYED, SIGNS, Spot
from minterm.ui.keys import Key, Press
from minterm.ui.quarter.paint_route import paint_route
from minterm.ui.quarter.reading_ahead import read_ahead
from minterm.ui.quarter.scene import CampaignScene

PANEL_ROWS, TALL_PANEL_ROWS = 6, 8


def map_area(area: Region) -> Region:
    """Under the rim and the meters, and over the districts, the panel and the keys."""
    return area.shrink((2, 0, 2 + (TALL_PANEL_ROWS if area.height > 36 else PANEL_ROWS), 0))


class RouteScene(CampaignScene):
    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        view = game.view
        ways = view.floors[len(view.path) - 1][view.path[-1]].next
        self.focus_on: Spot = len(view.path), ways[(len(ways) - 1) // 2]

    def on_mount(self) -> None:
        self.run_worker(read_ahead(self.edition))

    @property
    def node(self) -> NodeView:
        return self.game.view.floors[self.focus_on[0]][self.focus_on[1]]

    def act(self, key: Press) -> None:
        view, (floor, place) = self.game.view, self.focus_on
        if key in (Key.UP, Key.DOWN, Key.NEXT):
            places = self._in_reach(floor)
            step = -1 if key is Key.UP else 1
            ahead = [each for each in places[::step] if step * (each - place) > 0]
            self.focus_on = floor, (ahead or places[::step])[0]
        elif key in (Key.LEFT, Key.RIGHT):
            onto = floor + (1 if key is Key.RIGHT else -1)
            if len(view.path) <= onto < len(view.floors):
                self.focus_on = onto, self._nearest(onto)
        elif key is Key.BACK and floor > len(view.path):
            self.focus_on = len(view.path), self._nearest(len(view.path))
        elif key is Key.ENTER:
            self._go()

    def let_go(self, grabbed: object, under: object) -> None:
        """The first click looks, and the second goes."""
        match under:
            case (int(floor), int(place)) if grabbed == under:
                was_in_focus, self.focus_on = self.focus_on == under, (floor, place)
                self.handle(Key.ENTER if was_in_focus else Key.OTHER)
            case _:
                super().let_go(grabbed, under)

    def _in_reach(self, floor: int) -> list[int]:
        nodes = self.game.view.floors[floor]
        return [place for place, node in enumerate(nodes) if node.open] or list(range(len(nodes)))

    def _nearest(self, floor: int) -> int:
        """To the height of the node in focus, along a street if there is one."""
        floors, (here, place) = self.game.view.floors, self.focus_on

        def distance(other: int) -> tuple[bool, float]:
            (first, start), (_, end) = sorted(((here, place), (floor, other)))
            height = abs(other - len(floors[floor]) / 2 - place + len(floors[here]) / 2)
            return end not in floors[first][start].next, height

        return min(self._in_reach(floor), key=distance)

    def _go(self) -> None:
        floor, place = self.focus_on
        if floor != len(self.game.view.path):
            self.notice = self.say("route.too_far" if self.node.open else "refusals.no_way")
        elif refusal := self.game.do("go", node=place).refusal:
            self.notice = refusal.message
        else:
            self.give_way(self.Finished())

    def own_hints(self) -> list[tuple[Key, str, str]]:
        return [(Key.DOWN, "turning", "↑↓"), (Key.RIGHT, "look", "←→"), (Key.ENTER, "go", "")]

    def paint(self, canvas: Canvas, area: Region) -> None:
        self.paint_frame(canvas, area)
        plan = map_area(area)
        paint_route(canvas, plan, self.game.view, self.focus_on, self.say)
        panel = Region(area.x, plan.bottom + 1, area.width, area.bottom - plan.bottom - 2)
        top = self._paint_panel(canvas, panel)
        if self.notice:
            paint_upwards(
                canvas, area.crop_size((area.width, top - area.y)), self.notice, Pen(ALARM)
            )
        else:
            self._paint_districts(canvas, Region(area.x, top - 1, area.width, 1))

    def _paint_districts(self, canvas: Canvas, row: Region) -> None:
        say, most = self.say, self.game.figures()["case_most_memory"]
        districts = self.game.view.districts
        names = {id: say(f"route.district.{id}") for id in districts}
        heading = say("route.memory")
        spare = row.width - 2 - len(heading) - sum(len(name) + most for name in names.values())
        before, between = (2, " ") if spare >= 3 * len(names) else (1, "")
        canvas.wipe(row)
        x = canvas.write(row.x + 1, row.y, heading, Pen(DUST))
        for id, district in districts.items():
            pen = Pen(ALARM if district.memory else DUST, bold=id == self.node.district)
            pips = ("•" * district.memory).ljust(most, "·")
            x = canvas.write(x + before, row.y, names[id] + between + pips, pen)

    def _paint_panel(self, canvas: Canvas, panel: Region) -> int:
        """Returns its top row. Short of room it takes the map's last row, and then its own edge."""
        say, node, width = self.say, self.node, panel.width - 4
        has_top = panel.height > PANEL_ROWS
        signs = (f"{SIGNS[kind]} {say(f'route.sign.{kind}')}" for kind in KEYED)
        # Each sign stays on one line with its meaning.
        key = wrapped("  ".join(sign.replace(" ", "\N{NO-BREAK SPACE}") for sign in signs), width)
        room = panel.height - 2 - has_top - len(key)
        rows = [row for line in self._about() for row in run_in([line], width)]
        if len(rows) > room + 1:
            rows = list(run_in(self._about(), width))
        panel = panel.grow((int(len(rows) > room), 0, 0, 0))
        face = props.card(canvas, panel, LIT_PAPER, top=has_top)
        if len(rows) > room + 1:
            canvas.paste(panel.x, face.bottom, [canvas.rows[face.y][panel.x : panel.right]])
            face = face.grow((0, 0, 1, 0))
        text, foot = face.shrink((0, 1, 0, 1)).split_horizontal(-len(key))
        wanted = say(f"route.wanted.{node.kind}", quota=node.quota) if node.district else ""
        title = f"{SIGNS[node.kind]} {self.game.node_title(node).upper()}"
        canvas.line(text.shrink((0, len(wanted) + 1, 0, 0)), 0, title, NEWS)
        canvas.line(text, 0, wanted, HEAD, "right")
        if len(rows) < text.height:
            paint_lines(canvas, foot, [(line, FINE) for line in key])
        canvas.paste(text.x, text.y + 1, rows[: face.height - 1])
        return panel.y

    def _about(self) -> list[Line]:
        say, node = self.say, self.node
        if not node.district:
            rule = [(node.about.rule, HEAD)] if node.about else []
            return [*rule, (say(f"route.about.{node.kind}", **self.game.figures()), BODY)]
        district, trial = self.game.view.districts[node.district], (say("route.no_trial"), FINE)
        if node.trial:
            trial = say("route.trial", name=node.trial.name, rule=node.trial.rule), HEAD
        memory = say("route.remembers", count=district.memory)
        return [
            (district.habit.rule, BODY),
            trial,
            (memory, Pen(STAMP) if district.memory else FINE),
        ]
