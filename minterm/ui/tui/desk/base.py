"""What keeps the table's screen in step with the game: it shows the model, times the dice and
puts questions. `DeskScreen`, in screen.py, adds the bindings and the handlers of messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.timer import Timer

from minterm.gameplay.desk.game import DeskGame
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.advice import advice
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.desk.model import DeskModel, Lookup, Notice, Prompt
from minterm.ui.shared.desk.roller import Roller
from minterm.ui.shared.desk.scene import Beat
from minterm.ui.shared.desk.spots import Spot, Zone
from minterm.ui.shared.keys import Hint
from minterm.ui.shared.lessons import Tutor
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.base_screen import Body
from minterm.ui.tui.desk.coach import CoachNote
from minterm.ui.tui.desk.controls import Controls
from minterm.ui.tui.desk.hints import table_hints
from minterm.ui.tui.desk.news_line import NewsLine
from minterm.ui.tui.desk.prompt_sheet import PromptSheet
from minterm.ui.tui.desk.requisition import Requisition
from minterm.ui.tui.desk.table import Table
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.modals.modal import Modal
from minterm.ui.tui.notebook.pages import Errand
from minterm.ui.tui.widgets.caption import Caption


class DeskBase(GameScreen):
    CSS_PATH = "desk.tcss"

    model: DeskModel
    roller: Roller
    controls: Controls

    def __init__(self) -> None:
        super().__init__()
        self.table, self._news = Table(), NewsLine()
        self.dragged_label = Caption(id="dragged")
        self._coach: CoachNote | None = None
        self.dragged: Spot | None = None
        self._timer: Timer | None = None
        self._is_asking = False
        # The news of a scene that was skipped outlasts the key that skipped it.
        self._is_news_unread = False

    @property
    def say(self) -> Wording:
        return self.model.say

    @property
    def is_listening(self) -> bool:
        model = self.model
        waiting = model.holding, model.prompt, model.confirmation, model.lookup, model.testifying
        return self.is_busy or any(waiting) or model.scene is not None

    @property
    def lessons_on_top(self) -> bool:
        """Except over the last words of somebody who has just left."""
        return self.model.departure is None

    @property
    def is_busy(self) -> bool:
        return bool(self._is_asking or self.model.view.action or self.roller.pause)

    def load(self, game: DeskGame, tutor: Tutor) -> None:
        """Lay a game out, whether or not the screen has been mounted yet."""
        self.model, self.tutor = DeskModel(game, self.app.say), tutor
        self.roller = Roller(self.model)
        self.controls = Controls(self.model, self.roller)
        self._is_asking = False
        if game.is_untouched:
            prompts.brief(self.model, tutor.coaching() is not None)
        if self.is_mounted:
            self.query("*").refresh()  # the theme may have changed
            self._show()
        else:
            self.table.deal(self.model)

    def compose_body(self) -> ComposeResult:
        yield from (self.table, self._news, self.dragged_label)

    def hints(self) -> list[Hint]:
        return table_hints(self.model, self.roller, self.table.hand.highlighted is not None)

    def on_mount(self) -> None:
        self._show()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.call_later(self._ask)

    def on_screen_suspend(self) -> None:
        self.end_drag()

    def window_changed(self) -> None:
        self._show()

    def answered(self) -> None:
        self._is_asking = False
        self.carry_on()

    @contextmanager
    def playing(self) -> Iterator[None]:
        """Around whatever the player does: old news goes, and the result is shown."""
        if not self._is_news_unread:
            self.model.notices = []
        self.model.newcomer, self.model.scene, self._is_news_unread = None, None, False
        yield
        self.carry_on()

    def open_notebook(self, lookup: Lookup) -> None:
        from minterm.ui.tui.notebook.screen import NotebookScreen  # the table starts without it

        def closed(errand: Errand | None) -> None:
            if self.tutor:
                self.tutor.left_the_notebook()
            self.model.take_in(notebook.book.aftermath)
            self._come_back(errand)

        self.model.warnings = []
        notebook = NotebookScreen(self.model.game, lookup.at, lookup.page, lookup.hold, self._stage)
        self.app.push_screen(notebook, closed)

    def open_register(self) -> None:
        """It quotes the details of a statement that lies on the table, which may hold a lead."""
        from minterm.ui.tui.register.screen import RegisterScreen  # the table starts without it

        model, lead = self.model, None
        model.warnings = []
        if case := model.testifying:
            details = model.marked_in(case.citizen.id, case.statement)
            speaker = Content.styled(model.speaker(case.citizen.id), "bold")
            lead = Content(" ").join([speaker, *(Content(f"[{each.quote}]") for each in details)])
        register = RegisterScreen(model.game, lead)
        self.app.push_screen(register, lambda id: self._come_back(Errand(id) if id else None))

    def _come_back(self, errand: Errand | None) -> None:
        if errand is None:
            self.carry_on()
        elif isinstance(sheet := self.app.screen, Modal):  # the notebook was opened over it
            sheet.answer()
            self.call_later(self._come_back, errand)
        else:
            with self.playing():
                self.model.holding = None
                self.controls.carry_out(*errand)

    def skip_scene(self) -> None:
        self._is_news_unread = self._is_news_held
        if self.model.scene:
            self.model.scene = None
            self.carry_on()

    @property
    def _is_news_held(self) -> bool:
        """Nothing is told of a handing over until the stamp has come down."""
        return self.model.scene is not None and self.model.scene.beat < Beat.STAMP

    def end_drag(self) -> None:
        if dragged := self.dragged:
            self.dragged, self.dragged_label.display = None, False
            self.table.places[dragged].let_go()
            self._show()

    def carry_on(self) -> None:
        """After any change: keep the dice moving, show the table, and put a waiting question."""
        if not self.app.animates:
            self.roller.finish()
            self.model.scene = None
        if self._timer:
            self._timer.stop()
        if self.model.view.over:
            self.finish()
            return
        if pause := self.roller.pause:
            self._timer = self.set_timer(pause, self._tick)
        elif scene := self.model.scene:
            self._timer = self.set_timer(scene.seconds, self._next_beat)
        self._show()
        self._ask()

    def _tick(self) -> None:
        self.roller.advance()
        self.carry_on()

    def _next_beat(self) -> None:
        self.model.scene = self.model.scene and self.model.scene.next_beat()
        self.carry_on()

    def _show(self) -> None:
        model, controls = self.model, self.controls
        if action := model.view.action:
            model.cursor = Spot(Zone.SLOT, action.slot)
        targets = controls.drop_targets(self.dragged) if self.dragged else controls.targets()
        fired = () if self._is_news_held else {notice.source for notice in model.notices}
        self.table.show(model, self.roller, targets, fired)
        is_coached, row = self._show_coach(), self.table.hand.at_cursor
        if self._is_news_held:
            told = []
        elif model.notices or self.roller.tumbling:
            told = self._covered_speech() + model.notices
        elif row and row.rule:
            told = [Notice(row.rule)]
        else:  # one adviser at a time
            is_advised = self._is_asking or (is_coached and not model.holding)
            told = [] if is_advised else [Notice(advice(model))]
        past = [] if self._is_news_held else [each for each in model.warnings if each not in told]
        self._news.tell([Notice(self.say("table.earlier", text=each.text)) for each in past] + told)
        self.changed()

    def _covered_speech(self) -> list[Notice]:
        """A newcomer's statement lies over the words of whoever named them."""
        model = self.model
        notices: list[Notice] = []
        is_covered = self.table.statement.display and model.scene is None
        for citizen, line in model.speech.items() if is_covered else ():
            name = model.speaker(citizen)
            quoted = self.say("terms.quoted", text=line)
            notices += Notice(name, "memo"), Notice(quoted, details=model.marked_in(citizen, line))
        return notices

    def _stage(self) -> Stage | None:
        return self.tutor.coaching(self.model.slot_at_cursor) if self.tutor else None

    def _show_coach(self) -> bool:
        """He waits while a sheet is read, which would cut his note, and may be his next subject."""
        stage = self._stage()
        if stage and self._coach is None:
            self._coach = CoachNote()
            self.query_one(Body).mount(self._coach)
        if self._coach:
            self._coach.display = bool(stage) and not (self.dragged or self._is_asking)
            if stage:
                self._coach.show(self.model, stage, self.has_class("-large"))
        return stage is not None

    def _ask(self) -> None:
        model, action = self.model, self.model.view.action
        if self._is_asking or not self.is_active:
            return
        if action and not (model.prompt or model.confirmation):
            if action.decision:
                prompts.decision(model, action.slot, action.decision, self._stage())
            elif action.action == "confess" and action.stage == "prepared":
                self.roller.confirm_confession(action)
        if question := model.confirmation:
            model.confirmation, self._is_asking = None, True
            self.confirm(question)
        elif lookup := model.lookup:
            model.lookup = None
            self.open_notebook(lookup)
        elif prompt := model.prompt:
            model.prompt, self._is_asking = None, True
            is_shop = any(option.card for option in prompt.options)
            sheet = (
                Requisition(self.say, prompt) if is_shop else PromptSheet(self, self.say, prompt)
            )
            self.app.push_screen(sheet, partial(self._take_answer, prompt))
        if self._is_asking:
            self._show()

    def _take_answer(self, prompt: Prompt, chosen: int | None) -> None:
        action = self.model.view.action
        self.model.notices = []
        prompt.options[-1 if chosen is None else chosen].choose()
        if action and action.decision:
            self.roller.lay_boosts()
            # Any key that was typed ahead to roll went to the sheet.
            now = self.model.view.action
            if now and now.stage == "prepared" and now.action != "confess":
                self.model.announce(self.say("prompts.decision.not_rolled"))
        self.answered()
