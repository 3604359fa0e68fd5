"""The card table's screen. It turns keys and the widgets' messages into moves."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.widgets import OptionList

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.desk.views import CaseView
from minterm.ui.shared.desk import april, callers, prompts
from minterm.ui.shared.desk.describe import help_for, name_at
from minterm.ui.shared.desk.model import Lookup, Miss
from minterm.ui.shared.desk.roller import numbered
from minterm.ui.shared.desk.spots import ACTIONS, KEY_OF_ZONE, SLOTS, Spot, number_of
from minterm.ui.shared.keys import Key
from minterm.ui.shared.lessons import Tutor
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.desk import arrows
from minterm.ui.tui.desk.base import DeskBase
from minterm.ui.tui.desk.place import Place
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.help import rules_help
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.widgets.card import Card


def screen_for(app: BaseApp, game: DeskGame, tutor: Tutor) -> GameScreen:
    """The table stays mounted between games, so that coming back to it is quick."""
    if game.over:
        from minterm.ui.tui.audit.ending import EndingScreen  # a game in play starts without it

        return EndingScreen(game)
    screen = app.kept(DeskScreen) or app.keep(DeskScreen())
    screen.load(game, tutor)
    return screen


class DeskScreen(DeskBase):
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.LEFT, "move_across(-1)"),
        binding(Key.RIGHT, "move_across(1)"),
        binding(Key.UP, "move_down(-1)"),
        binding(Key.DOWN, "move_down(1)"),
        binding(Key.NEXT, "next_card"),
        *digits("number", last=SLOTS),
        binding(Key.ENTER, "use"),
        binding(Key.READ_ON, "read"),
        binding(Key.BACK, "step_back"),
        binding(Key.TAKE, "take"),
        binding(Key.ATTACH, "attach"),
        *(binding(key, f"play('{key}')") for key in (*ACTIONS, Key.HAND_OVER)),
        binding(Key.AGAIN, "repeat(False)"),
        binding(Key.PERSIST, "repeat(True)"),
        binding(Key.STAKE, "stake"),
        binding(Key.REQUISITION, "requisition"),
        binding(Key.ASSIGNMENT, "assignment"),
        binding(Key.SUBMIT, "submit"),
        binding(Key.NOTEBOOK, "notebook"),
        binding(Key.PIN, "pin"),
        binding(Key.CONFRONT, "confront"),
        binding(Key.REGISTER, "register"),
        binding(Key.WARN, "warn"),
        binding(Key.BURN, "burn"),
        binding(Key.VISITORS, "visitors"),
        binding(Key.SKIP, "skip_lesson"),
    ]

    def on_key(self, event: events.Key) -> None:
        """Any key ends the dice's tumble or a run of rolls, and then does nothing more.
        It also ends a handing over, and unless it is a key for dismissing, does its work too."""
        self.end_drag()
        had_scene = self.model.scene is not None
        self.skip_scene()
        if self.roller.pause is None and not had_scene:
            return
        active = self.active_bindings.get(event.key)
        key = active.binding.id if active else None
        if had_scene and key in (Key.ENTER, Key.READ_ON, Key.BACK):
            event.stop()
        if self.roller.pause is None:
            return
        if key == Key.PERSIST and self.roller.hurry():
            event.stop()
        elif self.roller.skip():
            may_repeat = key == Key.AGAIN and self.model.miss is not Miss.COSTLY
            if not (may_repeat or key == Key.QUIT):
                event.stop()
        self.carry_on()

    def action_move_across(self, step: int) -> None:
        with self.playing():
            if self.model.view.action:
                self.roller.move_stake(step)
            else:
                self._move_cursor(arrows.beside, step)

    def action_move_down(self, step: int) -> None:
        with self.playing():
            if self.model.view.action:
                self.table.hand.step(step)
            else:
                self._move_cursor(arrows.beyond, step)

    def action_next_card(self) -> None:
        with self.playing():
            if self.model.view.action:
                self.table.hand.step(1)
            else:
                self.controls.step(1)

    def action_number(self, number: int) -> None:
        action = self.model.view.action
        with self.playing():
            if action is None:
                self.controls.pick(number)
            elif action.stage == "rolled":
                self.roller.play_result_card(number - 1)
            else:
                suited = [index for index, _ in numbered(self.model.view.boosts, action)]
                self.roller.toggle_boost(suited[number - 1] if number <= len(suited) else -1)

    async def action_use(self) -> None:
        model, row = self.model, self.table.hand.at_cursor
        if row:
            await self.run_action(row.action)
        elif not (model.view.action or model.holding) and model.cursor.zone in KEY_OF_ZONE:
            await self.run_action(KEY_OF_ZONE[model.cursor.zone])
        elif model.view.action:
            with self.playing():
                self.roller.roll_or_accept()
        else:
            with self.playing():
                self.controls.use()

    async def action_read(self) -> None:
        """On a person it lays out their statement, or puts it away. Elsewhere it is Enter."""
        model, was_out = self.model, self.model.testifying is not None
        if was_out or self._can_read:
            with self.playing():
                model.is_reading = not was_out
        else:
            await self.action_use()

    def action_step_back(self) -> None:
        model = self.model
        if not any((model.view.action, model.holding, model.notices, model.miss, model.testifying)):
            self.action_menu()
            return
        with self.playing():
            model.put_statement_away()
            model.holding = model.miss = None
            if model.view.action:
                model.send("step_back")

    def action_take(self) -> None:
        self._between_actions(self.controls.reach_for_a_card, Key.TAKE)

    def action_attach(self) -> None:
        self._between_actions(self.controls.attach, Key.ATTACH)

    def action_play(self, verb: str) -> None:
        self._between_actions(partial(self.controls.pick_up, Key(verb)), verb)

    def action_confront(self) -> None:
        self._between_actions(self.controls.confront, Key.CONFRONT)

    def action_warn(self) -> None:
        self._between_actions(partial(april.warn_somebody, self.model))

    def action_burn(self) -> None:
        self._between_actions(partial(april.burn_something, self.model))

    def action_register(self) -> None:
        """A case has a docket in its place."""
        model = self.model
        if model.view.terms or model.view.action:
            self._between_actions(self.controls.call_the_docket)
        else:
            self.open_register()

    def action_requisition(self) -> None:
        self._between_actions(partial(prompts.requisition, self.model))

    def action_assignment(self) -> None:
        self._between_actions(partial(prompts.assignment, self.model))

    def action_visitors(self) -> None:
        self._between_actions(partial(callers.visitors_and_memos, self.model))

    def action_submit(self) -> None:
        self._between_actions(partial(april.before_submitting, self.model))

    def action_repeat(self, keep_going: bool) -> None:
        if self.roller.has_just_finished:
            return
        with self.playing():
            self.model.holding = None
            self.roller.repeat(keep_going)

    def action_stake(self) -> None:
        with self.playing():
            if self.model.view.action:
                self.roller.raise_stake()
            else:
                self.model.complain(self.say("refusals.stake_on_link"))

    def action_help(self) -> None:
        self.app.push_screen(rules_help(self.say, help_for(self.model)))

    def action_notebook(self) -> None:
        card = self.model.testifying or self.model.at_cursor()
        self.open_notebook(Lookup(at=card.citizen.id if isinstance(card, CaseView) else None))

    def action_pin(self) -> None:
        self.open_notebook(self.controls.latest_heard())

    def action_skip_lesson(self) -> None:
        if self.tutor and self.tutor.coaching():
            with self.playing():
                self.tutor.skip()

    def on_news_line_clicked(self) -> None:
        """Long news lies over the action cards, and the mouse must be able to clear it."""
        if not self._skip_dice():
            self.model.notices = []
            self.carry_on()

    def on_skip_link_clicked(self) -> None:
        self.action_skip_lesson()

    def on_dice_tray_clicked(self) -> None:
        if not self._skip_dice() and self.model.view.action:
            with self.playing():
                self.roller.roll_or_accept()

    async def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if not self._skip_dice() and self.model.view.action:
            self.table.hand.highlighted = None
            await self.run_action(self.table.hand.rows[message.option_index].action)

    async def on_card_clicked(self, message: Card.Clicked) -> None:
        """The first click looks and the second uses, unless a card is waiting to be put down."""
        model, place = self.model, message.card
        if self._skip_dice() or self.is_busy:
            return
        if place is self.table.statement or (place is self.table.centre.dossier and self._can_read):
            await self.action_read()
        if not isinstance(place, Place):
            return
        if place.spot in self.controls.targets():
            self.action_number(number_of(place.spot))
        elif place.spot == model.cursor or place.parent is self.table.top_edge:
            model.holding = None
            model.move_to(place.spot)
            await self.action_use()
        else:
            with self.playing():
                model.holding = None
                model.move_to(place.spot)

    def on_place_dragged(self, message: Place.Dragged) -> None:
        if self._skip_dice() or self.is_busy:
            return
        if self.dragged is None:
            with self.playing():
                self.dragged, self.model.holding = message.spot, None
                self.model.move_to(message.spot)
            self.dragged_label.show(name_at(self.model, message.spot))
            self.dragged_label.display = True
        self.dragged_label.offset = message.pointer

    def on_place_dropped(self, message: Place.Dropped) -> None:
        self.end_drag()
        target = self.table.spot_at(message.pointer)
        if not (self._skip_dice() or self.is_busy) and target and target != message.spot:
            with self.playing():
                self.controls.drop(message.spot, target)

    @property
    def _can_read(self) -> bool:
        model = self.model
        is_free = not (model.view.action or model.holding or model.miss)
        return is_free and isinstance(model.at_cursor(), CaseView)

    def _between_actions(self, do: Callable[[], None], verb: str = "") -> None:
        """The key that picked a card up, given as `verb`, also puts it down."""
        model = self.model
        with self.playing():
            if action := model.view.action:
                model.complain(self.say(f"refusals.stage_{action.stage}"))
            elif model.holding and model.holding.verb == verb:
                self.controls.use()
            else:
                model.holding, model.is_reading = None, False
                do()

    def _move_cursor(self, neighbour: Callable[..., Spot], step: int) -> None:
        if self.model.holding:
            self.controls.step(step)
        else:
            self.model.move_to(neighbour(self.table.regions(), self.model.cursor, step))

    def _skip_dice(self) -> bool:
        """For a click. True if it cut a roll or a scene short, and so should do nothing more."""
        if self.model.scene:
            self.skip_scene()
            return True
        if self.roller.pause is None:
            return False
        was_cut_short = self.roller.skip()
        self.carry_on()
        return was_cut_short
