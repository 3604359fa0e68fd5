"""The lamp room: listening to the table, and taking one's turn."""

from textual.geometry import Region

from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.choices import Choice
from minterm.ui.chooser import Chooser
from minterm.ui.drawing import props
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, FADED, LIT_PAPER, Pen
from minterm.ui.drawing.lines import BLANK, FINE, NEWS, Line, set_lines
from minterm.ui.keys import Key, Press
from minterm.ui.mincity import sheet
from minterm.ui.mincity.help import how_to_play
from minterm.ui.mincity.layout import Layout, layout_for
from minterm.ui.mincity.options import default_option, options_for
from minterm.ui.mincity.paint_room import AGATA, Room, SeatSpot, paint_room
from minterm.ui.mincity.staging import Staging
from minterm.ui.reader import Reader
from minterm.ui.scene import Hint, Scene

PHASES = ("night", "morning", "votum", "exile")
# With so many rows on the sheet, a person's record is given at length.
TALL_SHEET = 24


class MinCityScene(Scene):
    preferred_keys = (Key.LEDGER,)

    def __init__(self, game: MinCityGame) -> None:
        super().__init__(game.edition)
        self.game = game
        is_new = game.is_untouched
        self.intro = sheet.introduction(game.view, self.say, game.figures()) if is_new else []
        self.staging = Staging(game.told(), 0 if is_new else len(game.told()), game.view)
        self.chooser = Chooser()
        self.scrolled = 0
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

    @property
    def _text_area(self) -> Region:
        return self._layout.sheet.shrink((1, 2, 1, 2))

    def _open(self, name: str) -> None:
        self.chooser.opened = name
        self.chooser.chosen = 0 if name else default_option(self.options)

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
            self.intro, self.scrolled = [], 0
            while self.staging.now:
                self.staging.advance()
        elif key in (Key.READ_ON, Key.ENTER, Key.RIGHT, Key.DOWN):
            self.scrolled += self._text_area.height - 1
            if self.scrolled + 1 >= len(self._heard_now()):
                self.scrolled = 0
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
        lines = set_lines(now, self._text_area.width)
        return lines[:-1] if lines and lines[-1] == BLANK else lines

    def paint(self, canvas: Canvas, area: Region) -> None:
        layout, view, staging = self._layout, self.game.view, self.staging
        at = staging.now[-1] if self.is_listening else view
        self._paint_phases(canvas, area, at.round, at.phase)
        paint_room(canvas, layout, self._room(at.phase), self.say)
        props.card(canvas, layout.sheet, LIT_PAPER)
        if self.is_listening:
            self._paint_talk(canvas)
        else:
            self._paint_turn(canvas)
        self._paint_foot(canvas, layout.foot)
        self.paint_hints(canvas, area, self._hints())

    def _room(self, phase: str) -> Room:
        view, staging, is_night = self.game.view, self.staging, phase == "night"
        if self.intro:
            return Room(view.seats, (), False, view.you if len(self.intro) == 1 else None, AGATA)
        if not staging.now:
            stances = () if view.over else view.stances
            face = None if stances else self._face_of(self.focus_on)
            return Room(view.seats, stances, is_night and not view.over, self.focus_on, face)
        last = staging.now[-1]
        if last.news.type == "voted":
            return Room(staging.seats, staging.stances, False, None, None, counts_votes=True)
        lit = last.news.fields.get("seat")
        face = AGATA if last.line and last.speaker is None else None
        if last.speaker is not None:
            face = self._face_of(last.speaker)
        return Room(staging.seats, staging.stances, is_night, lit, face)

    def _face_of(self, seat: int) -> str | None:
        """For the middle of the table, when the seats are too small to carry photographs."""
        person = self.game.view.seats[seat].person
        return f"mincity/{person}" if person and not self._layout.has_photographs else None

    def _paint_phases(self, canvas: Canvas, area: Region, round: int, now: str) -> None:
        say, view = self.say, self.game.view
        fund = say("lamp_room.fund", fund=self.staging.fund if self.is_listening else view.fund)
        self.paint_rim(canvas, area, say("lamp_room.place", setup=view.title, round=round), fund)
        names = {phase: say(f"mincity.phase.{phase}") for phase in PHASES}
        x = area.right - len(fund) - 4 - sum(len(name) + 2 for name in names.values())
        for phase, name in names.items():
            pen = Pen(BRASS, bold=True) if phase == now else Pen(DUST)
            x = canvas.write(x, area.y, f"{'▸' if phase == now else ' '}{name} ", pen)

    def _paint_talk(self, canvas: Canvas) -> None:
        text, staging, lines = self._text_area, self.staging, self._heard_now()
        if len(lines) < text.height and not self.intro:
            earlier = sheet.transcript(staging.earlier, staging.seats, self.say)
            faded = [
                (line, pen._replace(colour=FADED)) for line, pen in set_lines(earlier, text.width)
            ]
            lines = (faded + lines)[-text.height :]
        self._paint_lines(canvas, text, lines[self.scrolled :])
        corner = self._layout.sheet.shrink((0, 2, 0, 2))
        more = f" {self.say('lamp_room.more')} "
        canvas.write(corner.right - len(more), corner.bottom - 1, more, NEWS, LIT_PAPER)
        canvas.hotspot(self._layout.sheet, Key.READ_ON)

    def _paint_turn(self, canvas: Canvas) -> None:
        text, view, options = self._text_area, self.game.view, self.options
        if audit := self.game.audit():
            top = sheet.ending(
                audit.pages[0].entries[0], text.width, text.height - len(options) - 1
            )
            prompt = []
        else:
            top = list(
                sheet.record_of(view.seats[self.focus_on], self.say, text.height > TALL_SHEET)
            )
            prompt = set_lines([(self._prompt(), FINE)], text.width)
        room = text.height - len(options) - len(prompt) - 1
        lines = set_lines(top, text.width)
        if len(lines) > room:
            lines[room - 1 :] = [(self.say("lamp_room.more_in_ledger"), FINE)]
        elif not view.over:
            lines += self._so_far(room - len(lines), text.width)
        lines += [BLANK] * (room - len(lines)) + [("─" * text.width, FINE), *prompt]
        self._paint_lines(canvas, text, lines)
        self.chooser.paint(canvas, below(text, len(lines)).grow((0, 1, 0, 1)), options)

    def _so_far(self, rows: int, width: int) -> list[Line]:
        """The latest of the round's talk, in as many rows as are spare."""
        told = [each for each in self.game.told() if each.round == self.game.view.round]
        kept = (each for each in told if each.news.type not in ("voted", "dawned", "night_fell"))
        lines = set_lines(((f"· {each.headline}", FINE) for each in kept), width)[
            -max(1, rows - 2) :
        ]
        while lines and not lines[0][0].startswith("·"):
            del lines[0]
        return [BLANK, (self.say("lamp_room.so_far"), FINE), *lines] if rows > 4 and lines else []

    def _prompt(self) -> str:
        view, you = self.game.view, self.game.view.seats[self.game.view.you]
        key = self.chooser.opened or view.phase
        if you.state != "free":
            key = "out"
        elif key == "night" and len(self.game.offers) == 1:
            key = "asleep"
        elif key in ("votum", "exile") and not you.coins:
            key = "penniless"
        return self.say(f"lamp_room.prompt.{key}", count=view.words_left)

    def _paint_lines(self, canvas: Canvas, area: Region, lines: list[Line]) -> None:
        you = self.game.view.seats[self.game.view.you].name
        for row, (text, pen) in enumerate(lines[: area.height]):
            canvas.line(area, row, text, pen)
            if you in text:
                canvas.write(area.x + text.index(you), area.y + row, you, pen, BRASS)

    def _paint_foot(self, canvas: Canvas, foot: Region) -> None:
        say, view = self.say, self.game.view
        if self.notice:
            canvas.paragraph(foot, self.notice, Pen(ALARM))
        elif len(self.intro) < 2:
            coins = say("lamp_room.coins", count=view.seats[view.you].coins)
            role, power = (say(f"mincity.role.{view.role}.{part}") for part in ("the", "power"))
            status = say("lamp_room.status", role=role, power=power)
            canvas.paragraph(foot.shrink((0, len(coins) + 2, 0, 0)), status, Pen(CHALK))
            canvas.line(foot, 0, coins, Pen(BRASS, bold=True), "right")

    def _hints(self) -> list[Hint]:
        def hint(key: Key, name: str, cap: str = "") -> Hint:
            return Hint(key, self.say(f"lamp_room.key.{name}"), cap)

        if self.is_listening:
            hints = [hint(Key.READ_ON, "next"), hint(Key.BACK, "hurry")]
        else:
            hints = [hint(Key.RIGHT, "seats", "←→"), hint(Key.DOWN, "options", "↑↓")]
            hints += [hint(Key.ENTER, "do"), *[hint(Key.BACK, "back")] * bool(self.chooser.opened)]
        return [
            *hints,
            hint(Key.LEDGER, "ledger"),
            hint(Key.HELP, "help"),
            Hint(Key.MENU, self.say("reader.key.menu")),
            Hint(Key.QUIT, self.say("reader.key.quit")),
        ]
