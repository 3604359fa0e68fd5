"""The last screen of a game: those handed over, the closed file, and what can be done next."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalGroup
from textual.widgets import OptionList

from minterm.gameplay.document import Page, ShortEnding
from minterm.gameplay.figures import score_text
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.grave_moves import opening_the_whole_file
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.audit.whole_file import WholeFileScreen
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.help import keys_entry
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.menu.lamp import LAMP
from minterm.ui.tui.reader import Reader
from minterm.ui.tui.typesetting.faces import Face
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Choices, Row
from minterm.ui.tui.widgets.face_board import FaceBoard
from minterm.ui.tui.widgets.picture import Picture
from minterm.ui.tui.widgets.rim import Rim


class ClosingScreen(GameScreen):
    CSS_PATH = "closing.tcss"
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.BACK, "menu"),
        binding(Key.LEFT, "turn_back"),
        binding(Key.READ_BACK, "turn_back"),
        *(
            Binding(key, f"scroll_faces('{key}')", show=False, priority=True)
            for key in ("pageup", "pagedown", "home", "end")
        ),
        *digits("pick"),
    ]

    def __init__(self, game: AnyGame, ending: ShortEnding, start_again: Callable[[], None]) -> None:
        super().__init__()
        self.whole_game = self._game = game
        self._ending, self._seed, self._start_again = ending, game.view.seed, start_again
        page = next(page for page in ending.pages if page.id == "handed_over")
        self._taken = [entry.citizen for entry in page.entries if entry.citizen]
        self._faces = FaceBoard(self._taken, self._face_of)
        self._next: dict[str, Callable[[], None]] = {
            **{hint.key: partial(self.action_look_back, hint.key) for hint in self.last_hints()},
            "again": self._read_again,
            "whole": self._ask_for_the_whole_file,
            "menu": self.action_menu,
            "quit": self.app.action_leave,
        }
        self._choices = Choices()
        self._list_choices()

    def compose_body(self) -> ComposeResult:
        say, ending = self.say, self._ending
        yield Rim(say("reader.ending.title"), say("menu.full_title"))
        yield self._faces if self._taken else Horizontal(Picture(LAMP), id="lamp")
        yield Caption(say("reader.ending.taken", count=len(self._taken)), id="taken")
        yield Caption(say("audit.totals.closing"), id="closing")
        with Horizontal(id="last-things"):
            with VerticalGroup(id="cover"):
                yield Caption(say("reader.ending.closed", seed=self._seed).upper())
                yield Caption(say(f"terms.fate.{ending.fate}").upper(), id="stamp")
                yield Caption(say("reader.ending.score", score=score_text(ending.score)))
            yield self._choices

    def hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.ENTER, say("advice.key.confirm")),
            Hint(Key.READ_BACK, say("reader.key.read_back")),
            Hint(Key.BACK, say("reader.key.menu")),
        ]

    def action_pick(self, number: int) -> None:
        self._choices.pick(number)

    def action_scroll_faces(self, where: str) -> None:
        if self._taken:
            self._faces.action_move(where)

    def action_turn_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_help(self) -> None:
        keys = keys_entry(self.say, [*self.hints(), *self.last_hints()])
        self.app.push_screen(Reader([Page("help", self.say("reader.ending.title"), (keys,))]))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        list(self._next.values())[message.option_index]()

    def answered(self) -> None:
        if not self._game.is_sealed:
            self._list_choices()
            self.read_whole_file()

    def read_whole_file(self) -> None:
        self.app.push_screen(WholeFileScreen(self._game))

    def _ask_for_the_whole_file(self) -> None:
        question = opening_the_whole_file(self.say, self._game.open_whole_file)
        self.confirm(question if self._game.is_sealed else None, self.read_whole_file)

    def _list_choices(self) -> None:
        keys = {name: f"reader.ending.{name}" for name in self._next}
        keys["whole"] = "ending.choice.open" if self._game.is_sealed else "ending.whole.read"
        # With no cursor, a key that was held down to read on chooses nothing.
        self._choices.show((Row(self.say(key)) for key in keys.values()), None)

    def _read_again(self) -> None:
        self._start_again()
        self.action_turn_back()

    def _face_of(self, person: str) -> Face:
        """Their own page names the cell. There is room here only for what they were."""
        category = self.say.edition.scenario.cast[person].category
        return Face(person, self.say(f"terms.category.{category}"))
