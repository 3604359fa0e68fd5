"""What the board and a challenge share: the clues as cards, and one of them in full."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.inquiry.views import ClueView
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.base_screen import BaseScreen
from minterm.ui.tui.inquiry.cork import MOST_CARDS, ClueCard, Cork
from minterm.ui.tui.inquiry.notes import clues_in_full, how_to_play
from minterm.ui.tui.inquiry.notice import Notice
from minterm.ui.tui.inquiry.prose import Passage, Prose
from minterm.ui.tui.keymap import binding, digits, grid_keys
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.rim import Rim
from minterm.ui.tui.widgets.sheet import Sheet


class CluesScreen(BaseScreen[None]):
    """A subclass says what picking a clue does."""

    CSS_PATH = "board.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *grid_keys(),
        binding(Key.ENTER, "pick"),
        binding(Key.READ_ON, "pick"),
        binding(Key.NOTEBOOK, "read_in_full"),
        binding(Key.HELP, "help"),
        binding(Key.BACK, "back"),
        binding(Key.BOARD, "close"),
        binding(Key.MENU, "close"),
        Binding("pagedown", "turn(1)", show=False),
        Binding("pageup", "turn(-1)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
        *digits("pick_card", last=MOST_CARDS),
    ]
    # The key of the wording for what Enter does.
    PICKING: ClassVar[str]

    def __init__(self, game: InquiryGame, title: str, cursor: int = 0) -> None:
        super().__init__()
        self.game, self.clues, self.cursor = game, game.view.clues, cursor
        self.picked: ClueView | None = None
        self.rim, self.cork, self.notice = Rim(title), Cork(len(self.clues)), Notice()
        self._note, self._versions = Caption(), Caption(id="versions")
        self._sheet = Sheet(self._note, self._versions)
        self._titles = {clue.id: clue.title for clue in self.clues}

    def prompt(self) -> str:
        raise NotImplementedError

    def pick(self, clue: ClueView) -> None:
        raise NotImplementedError

    def compose_heading(self) -> ComposeResult:
        yield self.rim

    def compose_body(self) -> ComposeResult:
        yield from self.compose_heading()
        yield Container(self.cork, self._sheet, id="wall")
        yield self.notice

    def on_mount(self) -> None:
        self.show()

    def hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.RIGHT, say("inquiry.key.choose"), "←↑↓→"),
            Hint(Key.ENTER, say(self.PICKING)),
            Hint(Key.BACK, say("inquiry.key.back")),
            Hint(Key.NOTEBOOK, say("inquiry.key.in_full")),
            Hint(Key.HELP, say("advice.key.help")),
            Hint(Key.QUIT, say("advice.key.quit")),
        ]

    def show(self, news: str = "", style: str = "") -> None:
        view, first, clue = self.game.view, self._first_shown, self.clues[self.cursor]
        shown = self.clues[first : first + MOST_CARDS]
        self.cork.show(shown, view.versions, clue, self.picked)
        span = {"first": first + 1, "last": first + len(shown), "total": len(self.clues)}
        is_whole = len(shown) == len(self.clues)
        self.rim.note = view.title if is_whole else self.say("inquiry.board.span", **span)
        note = [Passage(clue.note)] if clue.note else []
        self._note.show(Prose([Passage(clue.title.upper(), "bold"), *note]))
        told = news if self.notice.has_room_for(news) else ""
        self._versions.show(Prose(versions := list(self._versions_with(clue, told))))
        self._versions.display = bool(versions)
        self._sheet.action_move("home")
        self.notice.tell(news or self.prompt(), style)

    def action_jump(self, place: int) -> None:
        self.cursor = place % len(self.clues)
        self.show()

    def action_step(self, step: int) -> None:
        self.action_jump(self.cursor + step)

    def action_change_row(self, step: int) -> None:
        self._move_within_bounds(step * self.cork.across)

    def action_turn(self, direction: int) -> None:
        """Through the note if it is long, and then through the cards."""
        if not (self._sheet.read_on() if direction > 0 else self._sheet.read_back()):
            self._turn_cards(direction)

    def action_pick(self) -> None:
        self.pick(self.clues[self.cursor])

    def action_pick_card(self, number: int) -> None:
        if (place := self._first_shown + number - 1) < len(self.clues):
            self.cursor = place
            self.action_pick()

    def action_read_in_full(self) -> None:
        self.app.push_screen(clues_in_full(self.game))

    def action_help(self) -> None:
        self.app.push_screen(how_to_play(self.say, self.hints()))

    def action_back(self) -> None:
        if self.picked:
            self.picked = None
            self.show()
        else:
            self.action_close()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def on_card_clicked(self, message: Card.Clicked) -> None:
        if isinstance(message.card, ClueCard):
            self.action_pick_card(message.card.number)

    def on_cork_wheeled(self, message: Cork.Wheeled) -> None:
        self._turn_cards(message.direction)

    @property
    def _first_shown(self) -> int:
        return self.cursor // MOST_CARDS * MOST_CARDS

    def _turn_cards(self, direction: int) -> None:
        if 0 <= self._first_shown + direction * MOST_CARDS < len(self.clues):
            self._move_within_bounds(direction * MOST_CARDS)

    def _move_within_bounds(self, step: int) -> None:
        self.action_jump(max(0, min(self.cursor + step, len(self.clues) - 1)))

    def _versions_with(self, clue: ClueView, told: str) -> Iterator[Passage]:
        """But for one that the notice has just `told` in full."""
        for version in reversed(self.game.view.versions):
            if clue.id in version.clues and version.text not in told:
                other = next((each for each in version.clues if each != clue.id), clue.id)
                text = self.say("inquiry.board.with", clue=self._titles[other], text=version.text)
                yield Passage(text, "$stamp", "— ")
