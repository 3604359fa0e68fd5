"""The lamp room: listening to the table, and taking one's turn."""

from functools import partial

from textual.geometry import Region

from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.chooser import Chooser
from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.colours import ALARM, BRASS, DUST, Pen
from minterm.ui.drawing.lines import BLANK, Line, set_lines
from minterm.ui.drawing.pages import next_sheet
from minterm.ui.keys import Key, Press
from minterm.ui.mincity import sheet
from minterm.ui.mincity.help import how_to_play
from minterm.ui.mincity.layout import Layout, layout_for
from minterm.ui.mincity.paint_room import (
    AGATA,
    Room,
    SeatSpot,
    paint_room,
    room_at_turn,
    room_heard,
)
from minterm.ui.mincity.paint_sheet import SheetPainter, paint_status
from minterm.ui.mincity.staging import Staging
from minterm.ui.reader import Reader
from minterm.ui.scene import Hint, Scene
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.grave_moves import in_mincity
from minterm.ui.shared.mincity.options import default_option, options_for

PHASES = ("night", "morning", "votum", "exile")


class MinCityScene(Scene):
    preferred_keys = (Key.LEDGER,)
    slips_lie_on_top = True

    def __init__(self, game: MinCityGame) -> None:
        super().__init__(game.edition)
        self.game = game
        is_new = game.is_untouched
        self.intro = sheet.introduction(game.view, self.say, game.figures()) if is_new else []
        self.staging = Staging(game.told(), 0 if is_new else len(game.told()), game.view)
        self.chooser = Chooser()
        self.top_row = 0
        self.notice = ""
        self.focus_on = self._worth_a_look()
        self._open("")

    @property
    def is_listening(self) -> bool:
        return bool(self.intro or self.staging.now)

    @property
    def options(self) -> list[Choice]:
        return options_for(self.game, self.say, self.focus_on, self.chooser.opened)

    @property
    def _layout(self) -> Layout:
        return layout_for(self.area, len(self.game.view.seats))

    def _open(self, name: str) -> None:
        self.chooser.opened = name
        self.chooser.chosen = None if name else default_option(self.options)

    def _worth_a_look(self) -> int:
        """Whom the player most probably wants to act on."""
        view = self.game.view
        open_to = [offer.args["target"] for offer in self.game.offers if "target" in offer.args]
        told = {report[1:] for report in view.reports if report.seat == view.you}
        untold = [found.target for found in view.findings[::-1] if found[1:] not in told]
        against = [stance.target for stance in view.stances if stance.against]
        own = [s.target for s in view.stances[::-1] if s.against and s.seat == view.you]
        wanted = [
            *(seat for seat, each in enumerate(view.seats) if each.accused),
            *(untold if view.phase == "morning" else own),
            *sorted(against, key=lambda seat: -against.count(seat)),
            *open_to,
        ]
        return next((seat for seat in wanted if seat != view.you and seat in open_to), view.you)

    def press(self, key: Press) -> None:
        self.notice = ""
        if key is Key.LEDGER:
            self.app.push_screen(Reader(self.edition, self.game.ledger()))
        elif key is Key.HELP:
            self.app.push_screen(how_to_play(self.game, self.say))
        elif key is Key.MENU:
            self.give_way(self.ShowMenu())
        elif self.is_listening:
            self._listen(key)
        else:
            self._take_turn(key)

    def let_go(self, grabbed: object, under: object) -> None:
        if isinstance(under, SeatSpot) and not self.is_listening:
            self._look_at(under.seat)
        super().let_go(grabbed, under)

    def _listen(self, key: Press) -> None:
        if key is Key.BACK:
            self.intro, self.top_row = [], 0
            while self.staging.now:
                self.staging.advance()
        elif key in (Key.READ_ON, Key.ENTER, Key.RIGHT, Key.DOWN):
            lines = [line for line, _ in self._heard_now()]
            self.top_row = next_sheet(lines, self.top_row, self._layout.text.height) or 0
            if not self.top_row:
                self.intro.pop(0) if self.intro else self.staging.advance()

    def _take_turn(self, key: Press) -> None:
        options = self.options
        if key in (Key.LEFT, Key.RIGHT, Key.NEXT):
            self._look_at(self.focus_on + (-1 if key is Key.LEFT else 1))
        elif key is Key.BACK:
            self._open("")
        elif picked := self.chooser.press(key, options):
            self._choose(picked)
        elif key is Key.READ_ON and default_option(options) is not None and not self.game.over:
            self._choose(options[0])
        elif key in (Key.ENTER, Key.READ_ON) and self.chooser.chosen is None:
            self.notice = self.say("lamp_room.pick_first")

    def _look_at(self, seat: int) -> None:
        self.focus_on = seat % len(self.game.view.seats)
        if self.chooser.opened == "report":
            self._open("")

    def _choose(self, option: Choice) -> None:
        if option.why_not:
            self.notice = option.why_not
        elif option.opens in ("menu", "route"):
            self.give_way(self.ShowMenu() if option.opens == "menu" else self.Finished())
        elif option.opens == "record" and (audit := self.game.audit()):
            self.app.push_screen(
                Reader(self.edition, audit.pages, entry=0 if self.game.view.interceptor else 1)
            )
        elif option.opens:
            if options_for(self.game, self.say, self.focus_on, option.opens):
                self._open(option.opens)
            else:
                self.notice = self.say("lamp_room.nothing_to_say")
        else:
            do = partial(self._do, option)
            self.ask_or_do(in_mincity(self.game, self.say, option.offer, do), do)

    def _do(self, option: Choice) -> None:
        before, heard = self.game.view, len(self.game.told())
        self.game.do(option.verb, **option.args)
        told = self.game.told()
        self.staging = Staging(told, len(told) if option.verb == "skip" else heard, before)
        if not self.staging.now and self.game.view.phase == before.phase and not self.game.over:
            self.notice = self.say("lamp_room.no_answer")
        if self.game.view.phase != before.phase:
            self.focus_on = self._worth_a_look()
        self._open("")

    def _heard_now(self) -> list[Line]:
        staging = self.staging
        now = (
            self.intro[0] if self.intro else sheet.transcript(staging.now, staging.seats, self.say)
        )
        lines = set_lines(now, self._layout.text.width)
        return lines[:-1] if lines and lines[-1] == BLANK else lines

    def paint(self, canvas: Canvas, area: Region) -> None:
        layout, view, staging, say = self._layout, self.game.view, self.staging, self.say
        at = staging.now[-1] if self.is_listening else view
        self._paint_phases(canvas, area, at.round, at.phase)
        paint_room(canvas, layout, self._room(), say)
        painter = SheetPainter(canvas, layout, self.game, say)
        if self.is_listening:
            earlier = () if self.intro else staging.earlier
            heard = list(sheet.transcript(earlier, staging.seats, say))
            painter.talk(heard, self._heard_now(), self.top_row)
        else:
            painter.turn(self.focus_on, self.chooser, self.options)
        if self.notice:
            canvas.paragraph(layout.foot, self.notice, Pen(ALARM))
        elif len(self.intro) < 2:
            paint_status(canvas, layout, view, say)
        self.paint_hints(canvas, area, self._hints(), kept=2)

    def _room(self) -> Room:
        view, has_photographs = self.game.view, self._layout.has_photographs
        if self.intro:
            return Room(view.seats, (), False, view.you if len(self.intro) == 1 else None, AGATA)
        if self.staging.now:
            return room_heard(self.staging, has_photographs)
        return room_at_turn(view, self.focus_on, has_photographs)

    def _paint_phases(self, canvas: Canvas, area: Region, round: int, now: str) -> None:
        say, view = self.say, self.game.view
        fund = say("lamp_room.fund", fund=self.staging.fund if self.is_listening else view.fund)
        place = say("lamp_room.place", setup=view.title, round=round)
        self.paint_rim(canvas, area, place, fund)
        names = {phase: say(f"mincity.phase.{phase}") for phase in PHASES}
        room = area.width - len(place) - len(fund) - 3
        if sum(len(name) + 2 for name in names.values()) > room:
            names = {phase: name for phase, name in names.items() if phase == now}
        spare = room - sum(len(name) + 2 for name in names.values())
        x = area.x + len(place) + 2 + max(0, spare - 3)
        for phase, name in names.items():
            pen = Pen(BRASS, bold=True) if phase == now else Pen(DUST)
            x = canvas.write(x, area.y, f"{'▸' if phase == now else ' '}{name} ", pen)

    def _hints(self) -> list[Hint]:
        def hint(key: Key, name: str, cap: str = "") -> Hint:
            return Hint(key, self.say(f"lamp_room.key.{name}"), cap)

        if self.is_listening:
            hints = [hint(Key.READ_ON, "next"), hint(Key.BACK, "hurry")]
        else:
            hints = [hint(Key.RIGHT, "seats", "←→"), hint(Key.DOWN, "options", "↑↓")]
            hints += [hint(Key.ENTER, "do"), *[hint(Key.BACK, "back")] * bool(self.chooser.opened)]
        return [*hints, hint(Key.LEDGER, "ledger"), *self.standing_hints()]
