"""MinCity's screen: listening to the table, and taking one's turn."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import OptionList

from minterm.gameplay.mincity.game import MinCityGame
from minterm.ui.shared.choices import Choice
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.lessons import Tutor
from minterm.ui.shared.mincity.grave_moves import in_mincity
from minterm.ui.shared.mincity.lists import PERSONAL
from minterm.ui.shared.mincity.options import (
    barred_shield,
    coins_warning,
    default_option,
    option_about,
    options_for,
    partner_warning,
    question,
    seat_beside,
    silence_warning,
    worth_a_look,
)
from minterm.ui.shared.mincity.room import RoomView, room_at_turn, room_heard
from minterm.ui.shared.mincity.staging import Staging
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.keymap import binding, digits, paging_keys
from minterm.ui.tui.mincity import passages
from minterm.ui.tui.mincity.faces import AGATA, portrait
from minterm.ui.tui.mincity.help import how_to_play
from minterm.ui.tui.mincity.minutes import Minutes, Speaker
from minterm.ui.tui.mincity.room import Room
from minterm.ui.tui.mincity.seat import SeatCard
from minterm.ui.tui.mincity.status import PhaseRim, RoleLine
from minterm.ui.tui.reader import Reader

# In a window of so many rows, the sheet has room to describe people.
_TALL = 30


def screen_for(app: BaseApp, game: MinCityGame, tutor: Tutor) -> "MinCityScreen":
    return MinCityScreen(game)


class MinCityScreen(GameScreen):
    CSS_PATH = "mincity.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.LEFT, "look(-1)"),
        binding(Key.RIGHT, "look(1)"),
        binding(Key.NEXT, "look(1)"),
        binding(Key.UP, "step(-1)"),
        binding(Key.DOWN, "step(1)"),
        binding(Key.ENTER, "enter"),
        binding(Key.READ_ON, "read_on"),
        binding(Key.READ_BACK, "scroll_sheet('pageup')"),
        binding(Key.BACK, "back"),
        binding(Key.LEDGER, "ledger"),
        *digits("pick", first=0),
        *paging_keys("scroll_sheet"),
    ]

    def __init__(self, game: MinCityGame) -> None:
        super().__init__()
        self.game = game
        view, is_new = game.view, game.is_untouched
        self._intro = passages.introduction(view, self.say, game.figures()) if is_new else []
        self._staging = Staging(game.told(), 0 if is_new else len(game.told()), view)
        self.looking_at = worth_a_look(game)
        # The last screen shows nobody's record until the player looks at somebody.
        self._is_looking_back = False
        # The name of the list of options that is open, or nothing for the first.
        self._opened = ""
        self.options: list[Choice] = []
        self.rim, self.role_line = PhaseRim(), RoleLine()
        self.room, self.minutes = Room(len(view.seats)), Minutes(view.seats[view.you].name)

    @property
    def lessons_on_top(self) -> bool:
        return True

    @property
    def is_listening(self) -> bool:
        return bool(self._intro or self._staging.now)

    def compose_body(self) -> ComposeResult:
        yield self.rim
        yield Horizontal(self.room, self.minutes, id="lamp-room")
        yield self.role_line

    def on_mount(self) -> None:
        self._open("")

    def on_resize(self, event: events.Resize) -> None:
        if not self.is_listening:
            self._show(keeps_cursor=True)

    def hints(self) -> list[Hint]:
        def hint(key: Key, name: str, cap: str = "") -> Hint:
            return Hint(key, self.say(f"lamp_room.key.{name}"), cap)

        if self.is_listening:
            hints = [hint(Key.READ_ON, "next"), hint(Key.BACK, "hurry")]
        else:
            hints = [hint(Key.RIGHT, "seats", "←→"), hint(Key.DOWN, "options", "↑↓")]
            hints.append(hint(Key.ENTER, "do"))
            if self._opened:
                hints.append(hint(Key.BACK, "back"))
        return [*self.last_hints(), *hints, hint(Key.LEDGER, "ledger"), *self.standing_hints()]

    def action_look(self, step: int) -> None:
        if not self.is_listening:
            self._look_at(seat_beside(self.game.view, self.looking_at, step))
        elif step > 0:
            self._hear_next()

    def action_step(self, step: int) -> None:
        options = self.minutes.options
        if not self.is_listening:
            options.action_cursor_down() if step > 0 else options.action_cursor_up()
        elif step > 0:
            self._hear_next()
        else:
            self.action_scroll_sheet("up")

    def action_enter(self) -> None:
        if self.is_listening:
            self._hear_next()
        elif self.minutes.options.highlighted is None:
            self._notify(self.say("lamp_room.pick_first"))
        else:
            self.minutes.options.action_select()

    def action_read_on(self) -> None:
        """At the player's turn it does only what costs nothing."""
        if self.is_listening:
            self._hear_next()
        elif self.game.over:
            self.minutes.sheet.read_on()
        elif default_option(self.options) is not None:
            self._choose(self.options[0])
        elif self.minutes.options.highlighted is None:
            self._notify(self.say("lamp_room.pick_first"))

    def action_back(self) -> None:
        self._intro = []
        self._staging.hurry()
        self._open("")

    def action_pick(self, number: int) -> None:
        if not self.is_listening:
            self.minutes.options.pick(number)

    def action_scroll_sheet(self, where: str) -> None:
        self.minutes.sheet.action_move(where)

    def action_ledger(self) -> None:
        self.app.push_screen(Reader(self.game.ledger(self.app.store.profile.records())))

    def action_help(self) -> None:
        self.app.push_screen(how_to_play(self.game, self.say))

    def on_seat_card_clicked(self, message: SeatCard.Clicked) -> None:
        if not self.is_listening:
            self._look_at(message.number)
            self.minutes.options.highlighted = option_about(self.options, message.number)

    def on_minutes_clicked(self) -> None:
        if self.is_listening:
            self._hear_next()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if message.option_index < len(self.options):
            self._choose(self.options[message.option_index])

    def _hear_next(self) -> None:
        if self.minutes.read_on():
            return
        if self._intro:
            self._intro.pop(0)
        else:
            self._staging.advance()
        self._open("")

    def _look_at(self, seat: int) -> None:
        self.looking_at, self._is_looking_back = seat, self.game.over
        if self._opened in PERSONAL:
            self._open("")
        else:
            self._show(keeps_cursor=True)

    def _open(self, name: str) -> None:
        self._opened = name
        self._show(keeps_cursor=False)

    def _choose(self, option: Choice) -> None:
        game = self.game
        if option.why_not:
            self._notify(option.why_not)
        elif option.opens == "menu":
            self.action_menu()
        elif option.opens == "route":
            self.finish()
        elif option.opens == "record" and (audit := game.audit()):
            self.app.push_screen(Reader(audit.pages, entry=0 if game.view.interceptor else 1))
        elif not option.opens:
            do = partial(self._do, option)
            self.confirm(in_mincity(game, self.say, option.offer, do), do)
        elif options_for(game, self.say, self.looking_at, option.opens):
            self._open(option.opens)
        else:
            self._notify(self.say("lamp_room.nothing_to_say"))

    def _do(self, option: Choice) -> None:
        game = self.game
        before, heard = game.view, len(game.told())
        game.do(option.verb, **option.args)
        told = game.told()
        self._staging = Staging(told, len(told) if option.verb == "skip" else heard, before)
        is_same_phase = game.view.phase == before.phase
        if not is_same_phase:
            self.looking_at = worth_a_look(game)
        self._open("")
        if is_same_phase and not (self.is_listening or game.over):
            self._notify(self.say("lamp_room.no_answer"))

    def _notify(self, notice: str) -> None:
        """It stands in place of the question until the next change."""
        self.minutes.ask(
            Content.styled(notice, "bold $stamp"), self.options, self.minutes.options.highlighted
        )

    def _show(self, keeps_cursor: bool) -> None:
        view, staging = self.game.view, self._staging
        if self.is_listening:
            self.options = []
            self.minutes.ask(Content(), [], None)
            self._show_intro() if self._intro else self._show_talk()
        else:
            self._show_turn(keeps_cursor)
        at = staging.now[-1] if staging.now else view
        self.rim.heading = self.say("lamp_room.place", setup=view.title, round=at.round)
        self.rim.phase = at.phase
        self.rim.note = self.say("lamp_room.fund", fund=staging.fund if staging.now else view.fund)
        self.role_line.role = view.role if len(self._intro) < 2 else None
        is_on_the_sheet = not staging.now and passages.tells_the_power(view, self.looking_at)
        self.role_line.has_power = not (self._intro or is_on_the_sheet)
        self.role_line.plan = view.plan.text if view.plan and not view.over else ""
        self.role_line.coins = view.seats[view.you].coins
        self.changed()

    def _show_intro(self) -> None:
        view, page = self.game.view, self._intro[0]
        self.room.show(RoomView(view.seats, lit=view.you if page.is_role_card else None))
        self.minutes.show_text(page.passages, speaker=self._agata() if page.is_agatas else None)

    def _show_talk(self) -> None:
        staging, say = self._staging, self.say
        last, room, speaker = staging.last, room_heard(staging), None
        if last.speaker is not None and last.speaker == room.lit:
            seat = room.seats[last.speaker]
            speaker = Speaker(portrait(say.edition, seat.person), seat.name, seat.job)
        elif last.speaker is None and last.line:
            speaker = self._agata()
        now = passages.transcript(staging.now, staging.seats, say)
        earlier = passages.transcript(staging.earlier, staging.seats, say)
        self.room.show(room)
        self.minutes.show_text(now, earlier[::-1], speaker)

    def _show_turn(self, keeps_cursor: bool) -> None:
        game, view, say = self.game, self.game.view, self.say
        self.options = options_for(game, say, self.looking_at, self._opened)
        cursor = None if self._opened else default_option(self.options)
        if keeps_cursor:
            cursor = self.minutes.options.highlighted
        # An answer is chosen with one's own record in sight.
        seat = view.you if self._opened == "answer" else self.looking_at
        self.room.show(room_at_turn(view, seat))
        is_tall = self.app.size.height >= _TALL
        record = passages.about_person(view, seat, say, is_tall)
        if audit := game.audit():
            ending = passages.ending(audit.pages[0].entries[0])
            if self._is_looking_back:
                self.minutes.show_text([record], ending)
            else:
                self.minutes.show_text(ending, speaker=self._agata() if is_tall else None)
        else:
            so_far = passages.so_far(game.told(), view, seat, say, is_tall)
            count = () if is_tall or self._opened else passages.leanings_in_a_line(view, say)
            self.minutes.show_text([(*count, *record)], so_far)
        asked = Content(question(game, say, self._opened, self.looking_at))
        partner = partner_warning(view, say, self.looking_at) if not self._opened else ""
        silence = silence_warning(view, self._opened)
        warnings = coins_warning(game, self._opened), silence, partner, barred_shield(game, say)
        for warning in filter(None, warnings):
            asked = Content.assemble(asked, "\n", (warning, "bold $stamp"))
        self.minutes.ask(asked, self.options, cursor)

    def _agata(self) -> Speaker:
        say = self.say
        return Speaker(portrait(say.edition, AGATA), say("mincity.agata"), say("lamp_room.agata"))
