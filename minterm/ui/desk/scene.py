"""The card table's screen: it joins the seat, the controls, the painters and the clock."""

from rich.text import Text
from textual import events
from textual.geometry import Offset, Region
from textual.timer import Timer

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import CaseView, LooseView
from minterm.ui.desk.controls import Controls
from minterm.ui.desk.layout import layout_for
from minterm.ui.desk.paint_action import ActionPainter
from minterm.ui.desk.paint_cards import CardPainter
from minterm.ui.desk.paint_centre import paint_centre
from minterm.ui.desk.paint_coach import paint_coach
from minterm.ui.desk.paint_prompt import paint_prompt
from minterm.ui.desk.paint_sides import paint_sides
from minterm.ui.drawing.canvas import Canvas, Rows, typeset
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, INK, MOSS, Pen
from minterm.ui.keys import Key, Press
from minterm.ui.rules_help import rules_help
from minterm.ui.scene import Scene
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.advice import advice, hints
from minterm.ui.shared.desk.describe import card_at, help_for
from minterm.ui.shared.desk.roller import Roller
from minterm.ui.shared.desk.seat import Holding, Seat
from minterm.ui.shared.desk.spots import ACTIONS, Spot, Zone, number_of
from minterm.ui.shared.lessons import Tutor
from minterm.ui.tui.notebook.screen import NotebookScreen

_TONES = {
    "plain": Pen(CHALK),
    "good": Pen(MOSS),
    "bad": Pen(ALARM),
    "memo": Pen(BRASS, italic=True),
}


class DeskScene(Scene):
    slips_lie_on_top = True

    def __init__(self, game: DeskGame, animate: bool, tutor: Tutor) -> None:
        super().__init__(game.edition)
        self.seat = Seat(game)
        self.say = self.seat.say
        self.roller = Roller(self.seat)
        self.controls = Controls(self.seat, self.roller)
        self._animated = animate
        self._clock: Timer | None = None
        self._dragged_to: Offset | None = None
        if game.is_untouched:
            prompts.brief(self.seat, tutor.coaching() is not None)
        self._carry_on()

    def press(self, key: Press) -> None:
        seat = self.seat
        if self.roller.skip() and key not in (Key.AGAIN, Key.PERSIST):
            self._carry_on()
            return
        idle = not (seat.prompt or seat.holding or seat.view.action)
        if key is Key.HELP:
            self.app.push_screen(rules_help(self.say, help_for(seat)))
        elif key is Key.NOTEBOOK:
            card = seat.at_cursor()
            self.app.push_screen(
                NotebookScreen(seat.game, card.citizen.id if isinstance(card, CaseView) else None)
            )
        elif key is Key.MENU or (key is Key.BACK and idle and not seat.notices):
            self.give_way(self.ShowMenu())
        elif not seat.view.over:
            seat.notices = []
            self.controls.press(key, layout_for(self.area))
        self._carry_on()

    def _carry_on(self) -> None:
        """After anything at all: keep the dice moving, and put a waiting question."""
        while not self._animated and self.roller.pause:
            self.roller.advance()
        if self._clock:
            self._clock.stop()
        if pause := self.roller.pause:
            self._clock = self.set_timer(pause, self._tick)
        action = self.seat.view.action
        if action:
            self.seat.cursor = Spot(Zone.SLOT, action.slot)
        if action and not (self.seat.prompt or self.seat.confirmation or self.asking):
            if action.decision:
                prompts.decision(self.seat, action.slot, action.decision)
            elif action.action == "confess" and action.stage == "prepared":
                self.roller.confirm_confession(action)
        if question := self.seat.confirmation:
            self.seat.confirmation = None
            self.confirm(question)
        if self.seat.view.over:
            self.give_way(self.Finished())

    def answered(self) -> None:
        self._carry_on()

    def _tick(self) -> None:
        self.roller.advance()
        self._carry_on()
        self.redraw()

    @property
    def is_listening(self) -> bool:
        return not self._table_is_open or self.seat.holding is not None

    @property
    def _table_is_open(self) -> bool:
        return not (self.asking or self.seat.prompt or self.seat.view.action or self.roller.pause)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        source, seat = self.grabbed, self.seat
        if not (isinstance(source, Spot) and event.button and self._table_is_open):
            return
        if self._dragged_to or self.surface.canvas.meaning_at(event.screen_offset) != source:
            seat.move_to(source)
            if source.zone is Zone.ACTION:
                seat.holding = Holding(ACTIONS[source.place])
            elif isinstance(seat.at_cursor(), LooseView):
                seat.holding = Holding("attach", source.place)
            self._dragged_to = event.screen_offset
            self.redraw()

    def let_go(self, grabbed: object, under: object) -> None:
        seat, dragged, self._dragged_to = self.seat, self._dragged_to, None
        if dragged:
            seat.holding = None
        if not (isinstance(grabbed, Spot) and isinstance(under, Spot)):
            super().let_go(grabbed, under)
        elif self.roller.skip() or not self._table_is_open:
            self._carry_on()
        elif grabbed != under:
            seat.notices = []
            self.controls.drop(grabbed, under)
            self._carry_on()
        elif not dragged:
            # The first click looks and the second acts, unless a card is waiting to be put down.
            if under in seat.targets():
                self.handle(number_of(under))
            else:
                acts = under == seat.cursor
                seat.move_to(under)
                self.handle(Key.ENTER if acts else Key.OTHER)

    def paint(self, canvas: Canvas, area: Region) -> None:
        seat, layout, say = self.seat, layout_for(area), self.say
        self.paint_rim(canvas, area, say("table.title"), say("table.deadline"))
        cards = CardPainter(canvas, layout, seat)
        cards.paint()
        paint_sides(cards)
        rolling = self.roller.landed or seat.view
        action = rolling.action if rolling.action and not rolling.action.decision else None
        paint_centre(canvas, layout, seat, action)
        if action and not self.asking:  # its button would say that Enter rolls
            ActionPainter(canvas, layout, seat, rolling).paint(self.roller.tumbling)
        stage = self.tutor and self.tutor.coaching(seat.slot_at_cursor)
        has_notices = seat.notices or seat.holding or not stage  # one adviser at a time
        notices = self._set_notices(area.width - 2) if has_notices else []
        notices = [] if self.asking else notices
        foot = area.bottom - 1 - len(notices)
        if seat.prompt:
            paint_prompt(canvas, layout, seat, seat.prompt)
        elif stage and not self.asking:
            paint_coach(canvas, layout, seat, stage, foot)
        canvas.wipe(Region(area.x, foot, area.width, len(notices)))
        canvas.paste(area.x + 1, foot, notices)
        self.paint_hints(canvas, area, hints(seat, self.roller), kept=2)
        if self._dragged_to:
            self._paint_dragged(canvas, self._dragged_to)

    def _set_notices(self, width: int) -> Rows:
        """One line as a rule. Longer news grows upwards, over the action cards."""
        notices = [(f"{notice.text} ", _TONES[notice.tone].style) for notice in self.seat.notices]
        text = Text.assemble(*notices or [(advice(self.seat, self.roller), Pen(CHALK).style)])
        text.highlight_regex(r"\[\S+\]", Pen(BRASS, bold=True).style)
        return typeset(text, width)

    def _paint_dragged(self, canvas: Canvas, pointer: Offset) -> None:
        spot = self.seat.cursor
        card = card_at(self.seat, spot)
        label = card.citizen.name if isinstance(card, CaseView) else card.name if card else ""
        if spot.zone is Zone.ACTION:
            label = self.say(f"terms.action.{ACTIONS[spot.place]}")
        canvas.write(pointer.x, pointer.y, f" {label} ", Pen(INK, bold=True), BRASS)
