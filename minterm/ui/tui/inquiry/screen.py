"""A story's screen: reading, choosing, and typing at a lock."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Input

from minterm.gameplay.game import Offer, Reply
from minterm.gameplay.inquiry.endings import endings_found
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.news import ClueFound, InquiryNews, Missed
from minterm.ui.shared.inquiry.grave_moves import in_a_story
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.lessons import Tutor
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.inquiry.board import BoardScreen, ChallengeScreen
from minterm.ui.tui.inquiry.choices import choices_of
from minterm.ui.tui.inquiry.ending import Ending
from minterm.ui.tui.inquiry.hints import hints_at_a_lock, page_hints, typing_hints
from minterm.ui.tui.inquiry.lock import LockPlate
from minterm.ui.tui.inquiry.notes import StorySoFar, how_to_play
from minterm.ui.tui.inquiry.notice import BAD_NEWS, GOOD_NEWS, Notice
from minterm.ui.tui.inquiry.page import StoryPage
from minterm.ui.tui.inquiry.table import StoryTable
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.widgets.rim import Rim

if TYPE_CHECKING:
    from minterm.ui.tui.quarter.officer import OfficerPanel


def screen_for(app: BaseApp, game: InquiryGame, tutor: Tutor) -> "InquiryScreen":
    screen = InquiryScreen(game, None)
    records = screen.app.store.profile.records()
    screen.found_before = endings_found(records, game.variant, game.ending_titles)
    return screen


class InquiryScreen(GameScreen):
    """On a page with a lock, every character goes to the lock and none acts as a key."""

    CSS_PATH = "inquiry.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.UP, "move(-1)"),
        binding(Key.DOWN, "move(1)"),
        binding(Key.NEXT, "move(1)"),
        binding(Key.ENTER, "enter"),
        binding(Key.READ_ON, "turn(1)"),
        binding(Key.READ_BACK, "turn(-1)"),
        binding(Key.BOARD, "board"),
        binding(Key.RIGHT, "board"),
        binding(Key.NOTEBOOK, "story_so_far"),
        binding(Key.LEFT, "story_so_far"),
        binding(Key.RELOAD, "reload"),
        binding(Key.BACK, "back"),
        Binding("pagedown", "turn(1)", show=False),
        Binding("pageup", "turn(-1)", show=False),
        *(Binding(key, f"scroll_page('{key}')", show=False) for key in ("home", "end")),
        *digits("pick"),
    ]

    def __init__(
        self, game: InquiryGame, found_before: set[str] | None, aside: "OfficerPanel | None" = None
    ) -> None:
        """In a campaign no endings are counted, and the `aside` stands where there are no clues."""
        super().__init__()
        self.game, self.found_before = game, found_before
        self.rim, self.page, self.plate = Rim(game.view.title), StoryPage(), LockPlate()
        self.table = StoryTable(Vertical(self.page, self.plate, id="column"), aside)
        self.notice = Notice()
        self._typing_at: Offer | None = None
        self._new_clues: set[str] = set()

    @property
    def is_listening(self) -> bool:
        return self._typing_at is not None

    @property
    def takes_text(self) -> bool:
        return bool(self.game.view.locks)

    @property
    def rows_of_news(self) -> int:
        size = self.app.size  # the notice may not have been laid out since its text changed
        return self.notice.get_content_height(size, size, size.width - self.notice.gutter.width)

    def compose_body(self) -> ComposeResult:
        yield self.rim
        yield self.table
        yield self.notice

    def on_mount(self) -> None:
        self._show(cursor=0)
        for measure in ("scroll_y", "virtual_size"):
            self.watch(self.page, measure, self._follow_scrolling, init=False)

    def hints(self) -> list[Hint]:
        if self._typing_at:
            return typing_hints(self.say, self.page)
        if self.game.view.locks:
            return hints_at_a_lock(self.say, self.game, self.page)
        hints = page_hints(self.say, self.game, self.page)
        return [*hints[:1], *self.last_hints(), *hints[1:], *self.standing_hints()]

    # Reading and choosing

    def action_turn(self, direction: int) -> None:
        self._tell()
        self.page.read_on() if direction > 0 else self.page.read_back()

    def action_scroll_page(self, where: str) -> None:
        self.page.action_move(where)

    def action_move(self, step: int) -> None:
        if self._typing_at:
            self.action_turn(step)
        else:
            self._tell()
            self.page.move_cursor(step)

    def action_enter(self) -> None:
        """It chooses only what is in sight. Until then it turns the page, as Space does."""
        page, cursor = self.page, self.page.list.cursor
        if self._typing_at:
            self._try_answer(self._typing_at)
        elif cursor in page.in_sight():
            self._choose(cursor)
        elif page.list.choices and not page.is_ahead(cursor):
            page.reveal_cursor()
        elif page.has_more:
            self.action_turn(1)
        elif self.game.over:
            self.finish() if self.game.is_part_of_a_campaign else self.action_menu()

    def action_pick(self, number: int) -> None:
        if number > len(self.page.list.choices):
            self._tell(self.say("inquiry.no_such_choice"), BAD_NEWS)
        elif number - 1 in self.page.in_sight():
            self._choose(number - 1)
        else:
            self._tell(self.say("inquiry.out_of_sight"), BAD_NEWS)

    def action_board(self, cursor: int = 0) -> None:
        if self.game.over or self._typing_at:
            return
        if self.game.view.clues:
            board = BoardScreen(self.game, self.say("inquiry.board.title"), cursor)
            self.app.push_screen(board, lambda _: self._show(self.page.list.cursor))
        else:
            self._tell(self.say("inquiry.board_needs_clues"), BAD_NEWS)

    def action_story_so_far(self) -> None:
        self.app.push_screen(StorySoFar(self.game, self.say))

    def action_reload(self) -> None:
        reply = self.game.reload()
        if reply.refusal:
            self._tell(reply.refusal.message, BAD_NEWS)
        else:
            self.page.query(Ending).remove()
            self._take(reply)
            self._tell(reply.events[0].text, GOOD_NEWS)

    def action_help(self) -> None:
        self.app.push_screen(how_to_play(self.say, self.hints()))

    def action_back(self) -> None:
        self._close_lock() if self._typing_at else self.action_menu()

    def on_option_list_option_selected(self) -> None:
        self._choose(self.page.list.cursor)

    def on_story_table_slip_clicked(self, message: StoryTable.SlipClicked) -> None:
        self.action_board(message.place)

    def on_click(self, event: events.Click) -> None:
        if event.widget and self.page in event.widget.ancestors_with_self:
            self.action_turn(1)

    def _choose(self, place: int) -> None:
        self.page.list.cursor, move = place, self.page.list.choices[place].move
        self._tell()
        if isinstance(move, int):
            self._challenge(move)
        elif move.needs_text:
            self._open_lock(move)
        else:
            go = partial(self._go, move)
            self.confirm(in_a_story(self.game, self.say, move, go), go)

    def _go(self, way: Offer) -> None:
        self._take(self.game.choose(way.id))

    def _challenge(self, statement: int) -> None:
        def present(clue: str) -> str:
            rebuff = self._take(self.game.do("challenge", statement=statement, clue=clue))
            if rebuff:
                self._offer_choices(self.page.list.cursor)
            return rebuff

        view = self.game.view
        if view.clues:
            self.app.push_screen(ChallengeScreen(self.game, view.statements[statement], present))
        else:
            self._tell(self.say("inquiry.board.needs_clue"), BAD_NEWS)

    # The lock

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character != " " and self.takes_text:
            event.stop()
            self._type(event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        if self.takes_text:
            self._type(event.text)

    def on_input_changed(self, message: Input.Changed) -> None:
        if message.value:
            self._tell()

    def on_input_submitted(self) -> None:
        if self._typing_at:
            self._try_answer(self._typing_at)

    def _try_answer(self, lock: Offer) -> None:
        text = self.plate.field.value
        if text.strip() and (rebuff := self._take(self.game.do("answer", **lock.args, text=text))):
            self.plate.field.clear()
            self._tell(rebuff, BAD_NEWS)

    def _type(self, text: str) -> None:
        """At the lock under the cursor, or else at the first."""
        if not self._typing_at:
            choices = self.page.list.choices
            moves = (each.move for each in (choices[self.page.list.cursor], *choices))
            self._open_lock(next(m for m in moves if isinstance(m, Offer) and m.needs_text))
        self.set_focus(self.plate.field)
        self.plate.field.type_in(text)

    def _open_lock(self, lock: Offer) -> None:
        self._typing_at, self.page.list.display = lock, False
        self.plate.open(self.game.view.locks[lock.args["lock"]])
        self._tell()
        self.show_hints()

    def _close_lock(self) -> None:
        self._typing_at, self.page.list.display = None, True
        self.plate.close()
        self._offer_choices(self.page.list.cursor)
        self._tell()
        self.changed()

    # Showing the game

    def _take(self, reply: Reply[InquiryNews]) -> str:
        """Turn to the new page. If the move came to nothing, return the words for that instead."""
        if reply.refusal:
            return reply.refusal.message
        if isinstance(reply.events[0], Missed):
            return reply.events[0].text
        found = [event for event in reply.events if isinstance(event, ClueFound)]
        self._new_clues = {event.clue for event in found}
        if self._typing_at:
            self._close_lock()
        self.page.action_move("home")
        self._show(cursor=0)
        self._tell(" ".join(event.text for event in found), GOOD_NEWS)
        return ""

    def _show(self, cursor: int) -> None:
        view = self.game.view
        here = next((place.name for place in view.places if place.here and not view.over), "")
        self.rim.note = here
        self.page.show(view, here or view.title)
        self._offer_choices(cursor)
        if view.ending and self.found_before is not None:
            found = None if self.game.is_trial_run else self.found_before
            self.page.mount(Ending(self.say, view.ending, found, view.endings, self.game.credit))
        self.table.show(self.say, view, self._new_clues)
        self._tell()
        self.changed()

    def _follow_scrolling(self) -> None:
        self.call_later(self.show_hints)

    def _offer_choices(self, cursor: int) -> None:
        """Call after any move, even one that came to nothing: an offer is good for one move."""
        choices = list(choices_of(self.game, self.say))
        self.page.list.offer(choices, not self.takes_text, cursor)

    def _tell(self, news: str = "", style: str = "") -> None:
        """With no news, the notice says what could be done."""
        view = self.game.view
        if news:
            self.notice.tell(news, style)
        elif view.locks:
            self.notice.tell(self.say(f"inquiry.lock.{'hint' if self._typing_at else 'near'}"))
        elif len(view.clues) > 1 and not view.versions and not view.over:
            self.notice.tell(self.say("inquiry.use_board"))
        else:
            self.notice.tell("")
