"""A halt on the route: a sheet laid over the map, with a card beside it."""

from functools import partial

from textual.geometry import Region

from minterm.gameplay.desk.views import ConditionView, DiceCard
from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.views import HaltView, PatronView
from minterm.ui.chooser import Chooser, rows_of
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, DUST, GLEAM, Pen
from minterm.ui.drawing.dice import DIE_HEIGHT, DIE_WIDTH, die
from minterm.ui.drawing.lines import (
    BLANK,
    BODY,
    HEAD,
    NEWS,
    VOICE,
    Line,
    paint_lines,
    paint_upwards,
    set_within,
)
from minterm.ui.keys import Key, Press
from minterm.ui.quarter.halt_sheets import halt_sheets
from minterm.ui.quarter.officer import paint_holdings
from minterm.ui.quarter.paint_route import paint_route
from minterm.ui.quarter.scene import CampaignScene
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.grave_moves import at_a_halt
from minterm.ui.shared.quarter.halt_choices import halt_choices

SHEET_WIDTH, WIDE_SHEET, SIDE_WIDTH = 53, 66, 27


class HaltScene(CampaignScene):
    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        assert game.view.halt is not None
        self.view = game.view
        self.halt: HaltView = game.view.halt
        self.chooser = Chooser()
        self._open("")

    def _open(self, name: str) -> None:
        self.sheet_at = 0
        self.choices = halt_choices(self.game, self.halt, self.say, name)
        self.chooser.open(name, next(n for n, each in enumerate(self.choices) if not each.why_not))

    def act(self, key: Press) -> None:
        if key is Key.BACK:
            self._open("")
        elif self._has_more and (
            key is Key.READ_ON or (key is Key.ENTER and len(self.choices) == 1)
        ):
            self.sheet_at += 1
        elif key is Key.READ_BACK:
            self.sheet_at = max(0, self.sheet_at - 1)
        elif key is Key.READ_ON and len(self.choices) == 1:
            self._choose(self.choices[0])
        elif picked := self.chooser.press(key, self.choices):
            self._choose(picked)

    def _choose(self, picked: Choice) -> None:
        if picked.why_not:
            self.notice = picked.why_not
        elif picked.opens:
            self._open("" if picked.opens == "back" else picked.opens)
        else:
            do = partial(self._do, picked)
            self.ask_or_do(at_a_halt(self.game, self.say, picked.offer, do), do)

    def _do(self, picked: Choice) -> None:
        self.game.do(picked.verb, **picked.args)
        view = self.game.view
        if view.halt is None or view.scene == "map" or view.over:
            self.give_way(self.Finished())
            return
        self.view, self.halt = view, view.halt
        again = picked.verb == "lift" and not self.game.why_not("lift")
        self._open("lift" if again else "")

    def own_hints(self) -> list[tuple[Key, str, str]]:
        reading = [(Key.READ_ON, "read_on", "")] * self._has_more
        choosing = [(Key.DOWN, "choose", "↑↓")] * (len(self.choices) > 1)
        return [*reading, *choosing, (Key.ENTER, "do", "")]

    @property
    def _room(self) -> Region:
        return self.area.shrink((2, 0, 1, 0))

    @property
    def _width(self) -> int:
        return WIDE_SHEET if self.area.width >= WIDE_SHEET + SIDE_WIDTH else SHEET_WIDTH

    @property
    def _sheets(self) -> list[list[Line]]:
        rows = self._room.height - 4 - rows_of(self.choices, self._width - 2)
        return halt_sheets(self.view, self.say, self.game.figures(), self._width - 4, rows)

    @property
    def _has_more(self) -> bool:
        return self.sheet_at + 1 < len(self._sheets)

    def paint(self, canvas: Canvas, area: Region) -> None:
        self.paint_frame(canvas, area)
        room, width, sheets = self._room, self._width, self._sheets
        paint_route(canvas, room, self.view, None, self.say)
        canvas.shade(room)
        canvas.hotspot(room, None)
        lines = sheets[min(self.sheet_at, len(sheets) - 1)]
        height = len(lines) + rows_of(self.choices, width - 2) + 3
        left = room.x + (room.width - width - SIDE_WIDTH) // 2
        sheet = Region(
            left, room.y + max(0, (room.height - max(height, 18)) // 2 - 1), width, height
        )
        face = props.card(canvas, sheet, colours.LIT_PAPER)
        paint_lines(canvas, face.shrink((0, 1, 0, 1)), lines)
        if self._has_more:
            canvas.hotspot(sheet, Key.READ_ON)
            props.corner_tag(canvas, sheet.shrink((0, 2, 0, 2)), self.say("reader.more"))
        self.chooser.paint(canvas, below(face, len(lines) + 1), self.choices)
        side = Region(sheet.right, sheet.y, SIDE_WIDTH, room.bottom - sheet.y)
        canvas.fill(side.grow((1, 0, 0, 0)).intersection(room), colours.LEATHER[0])
        self._paint_side(canvas, side)
        paint_upwards(canvas, room, self.notice, Pen(ALARM, bold=True))

    def _paint_side(self, canvas: Canvas, area: Region) -> None:
        about = self.choices[self.chooser.chosen or 0].about
        if self.view.scene == "banquet":
            area = self._paint_glasses(canvas, area)
        if lines := set_within(self._about(about), area.width - 4, area.height - 2):
            stock = colours.CARBON if isinstance(about, DiceCard) else colours.KRAFT
            face = props.card(canvas, area.crop_size((area.width, len(lines) + 2)), stock)
            paint_lines(canvas, face.shrink((0, 1, 0, 1)), lines)
            area = below(area, len(lines) + 2)
        if area.height > 2 and self.view.scene != "banquet":
            canvas.line(
                area.shrink((0, 1, 0, 2)), 0, self.say("route.in_hand"), Pen(BRASS, bold=True)
            )
            paint_holdings(canvas, area.shrink((1, 1, 0, 2)), self.view)

    def _about(self, thing: object) -> list[Line]:
        say = self.say
        if isinstance(thing, DiceCard):
            terms = card_terms(say, thing), NEWS._replace(bold=False)
            return [(thing.name, HEAD), terms, (thing.rule, BODY), BLANK, (thing.text, VOICE)]
        if isinstance(thing, PatronView):
            favour = [
                (say("route.favour", name=thing.favour.name), HEAD),
                (thing.favour.rule, BODY),
            ]
            price = [(say("route.price", name=thing.price.name), NEWS), (thing.price.rule, BODY)]
            return [(thing.name, HEAD), (thing.office, VOICE), BLANK, *favour, BLANK, *price]
        return [(thing.name, HEAD), (thing.rule, BODY)] if isinstance(thing, ConditionView) else []

    def _paint_glasses(self, canvas: Canvas, area: Region) -> Region:
        """The last toast's dice, and a row of glasses that shows how far there is to go."""
        figures, halt = self.game.figures(), self.halt
        for place, face in enumerate(halt.dice or ()):
            canvas.paste(area.x + 3 + place * (DIE_WIDTH + 1), area.y, die(face))
        steps = [
            figures[f"halts_{name}"]
            for name in ("better_favour", "price_waived", "too_many_glasses")
        ]
        y, limit = area.y + DIE_HEIGHT, min(steps[-1], area.width - 3)
        for glass in range(1, limit + 1):
            colour = (DUST, colours.MOSS, GLEAM, ALARM)[sum(glass >= step for step in steps)]
            canvas.write(area.x + 1 + glass, y, "▮" if glass <= halt.glasses else "▯", Pen(colour))
            if glass in steps:
                canvas.write(area.x + 1 + glass, y + 1, str(glass), Pen(colour, bold=True))
        return below(area, DIE_HEIGHT + 2)
