"""The last screen of a game: those handed over, the closed file, and what can be done next."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalGroup
from textual.widgets import OptionList

from minterm.gameplay.document import Audit, Page
from minterm.gameplay.figures import score_text
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.keys import Hint, Key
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


class EndingScreen(GameScreen):
    CSS_PATH = "ending.tcss"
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

    def __init__(self, game: AnyGame, audit: Audit, start_again: Callable[[], None]) -> None:
        super().__init__()
        self.whole_game = game
        self._audit, self._seed, self._start_again = audit, game.view.seed, start_again
        page = next(page for page in audit.epilogue if page.id == "handed_over")
        self._taken = [entry.citizen for entry in page.entries if entry.citizen]
        self._faces = FaceBoard(self._taken, self._face_of)
        self._next: dict[str, Callable[[], None]] = {
            **{hint.key: partial(self.action_look_back, hint.key) for hint in self.last_hints()},
            "again": self._read_again,
            "menu": self.action_menu,
            "quit": self.app.action_leave,
        }
        self._choices = Choices()
        # With no cursor, a key that was held down to read on chooses nothing.
        self._choices.show((Row(self.say(f"reader.ending.{name}")) for name in self._next), None)

    def compose_body(self) -> ComposeResult:
        say, audit = self.say, self._audit
        yield Rim(say("reader.ending.title"), say("menu.full_title"))
        yield self._faces if self._taken else Horizontal(Picture(LAMP), id="lamp")
        yield Caption(say("reader.ending.taken", count=len(self._taken)), id="taken")
        yield Caption(say("audit.totals.closing"), id="closing")
        with Horizontal(id="last-things"):
            with VerticalGroup(id="cover"):
                yield Caption(say("reader.ending.closed", seed=self._seed).upper())
                yield Caption(say(f"terms.fate.{audit.fate}").upper(), id="stamp")
                yield Caption(say("reader.ending.score", score=score_text(audit.score)))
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

    def _read_again(self) -> None:
        self._start_again()
        self.action_turn_back()

    def _face_of(self, person: str) -> Face:
        """Their own page names the cell. There is room here only for what they were."""
        category = self.say.edition.scenario.cast[person].category
        return Face(person, self.say(f"terms.category.{category}"))
