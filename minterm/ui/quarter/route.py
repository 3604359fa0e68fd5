"""The map screen: looking ahead, and taking a turning."""

from textual.geometry import Region

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import NodeView
from minterm.ui.chart import KEYED, SIGNS, Spot
from minterm.ui.drawing import props
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, DUST, FADED, INK, LIT_PAPER, STAMP, Pen
from minterm.ui.keys import Key, Press
from minterm.ui.quarter.officer import CampaignScene
from minterm.ui.quarter.paint_route import paint_route

PANEL_ROWS, TALL_PANEL_ROWS = 6, 8
WHILE_THE_PLAYER_LOOKS = 0.1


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
        self.set_timer(WHILE_THE_PLAYER_LOOKS, self._get_ready)

    def _get_ready(self) -> None:
        """The first citizen and the table's words are slow to read, and will soon be needed."""
        self.edition.picture(next(iter(self.edition.scenario.cast)))
        for file in ("table", "case", "prompts", "advice", "terms", "refusals"):
            self.edition.words.entry(file)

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

    def paint(self, canvas: Canvas, area: Region) -> None:
        hints = (Key.DOWN, "turning", "↑↓"), (Key.RIGHT, "look", "←→"), (Key.ENTER, "go", "")
        self.paint_frame(canvas, area, *hints)
        plan = map_area(area)
        paint_route(canvas, plan, self.game.view, self.focus_on, self.say)
        self._paint_districts(canvas, Region(area.x + 1, plan.bottom, area.width - 2, 1))
        panel = Region(area.x, plan.bottom + 1, area.width, area.bottom - plan.bottom - 2)
        face = props.card(canvas, panel, LIT_PAPER, top=panel.height > PANEL_ROWS)
        self._paint_panel(canvas, face.shrink((0, 1, 0, 1)))

    def _paint_districts(self, canvas: Canvas, row: Region) -> None:
        if self.notice:
            canvas.line(row, 0, self.notice, Pen(ALARM))
            return
        x = canvas.write(row.x, row.y, self.say("route.memory"), Pen(DUST)) + 1
        most = self.game.figures()["case_most_memory"]
        for id, district in self.game.view.districts.items():
            pen = Pen(ALARM if district.memory else DUST, bold=id == self.node.district)
            pips = ("•" * district.memory).ljust(most, "·")
            x = canvas.write(x + 1, row.y, f"{self.say(f'route.district.{id}')} {pips}", pen) + 1

    def _paint_panel(self, canvas: Canvas, area: Region) -> None:
        say, view, node = self.say, self.game.view, self.node
        title = f"{SIGNS[node.kind]} {self.game.node_title(node).upper()}"
        canvas.line(area, 0, title, Pen(STAMP, bold=True))
        rest = below(area, 1).shrink((0, 0, 1, 0))
        if node.district:
            district = view.districts[node.district]
            wanted = say(f"route.wanted.{node.kind}", quota=node.quota)
            canvas.line(area, 0, wanted, Pen(INK, bold=True), "right")
            trial = (
                say("route.trial", name=node.trial.name, rule=node.trial.rule) if node.trial else ""
            )
            lines = [
                (district.habit.rule, Pen(INK)),
                (trial or say("route.no_trial"), Pen(INK, bold=True) if trial else Pen(FADED)),
                (
                    say("route.remembers", count=district.memory),
                    Pen(STAMP if district.memory else FADED),
                ),
            ]
        else:
            lines = [(node.about.rule, Pen(INK, bold=True))] if node.about else []
            lines.append((say(f"route.about.{node.kind}", **self.game.figures()), Pen(INK)))
        for text, pen in lines:
            rest = canvas.paragraph(rest, text, pen)
        key = "  ".join(f"{SIGNS[kind]} {say(f'route.sign.{kind}')}" for kind in KEYED)
        canvas.line(area, -1, key, Pen(FADED))
