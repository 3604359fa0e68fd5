"""The double audit on screen: the verdict, then the eight pages of the epilogue."""

from typing import ClassVar

from textual.binding import BindingType

from minterm.gameplay.document import Page
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.help import keys_entry
from minterm.ui.tui.keymap import digits
from minterm.ui.tui.reader import Reader


class AuditScreen(Reader, GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [*digits("go_to")]

    def __init__(self, game: AnyGame) -> None:
        audit = game.audit()
        assert audit is not None
        super().__init__(audit.pages)
        self.whole_game = game

    def hints(self) -> list[Hint]:
        read_on, *moving, _ = super().hints()
        menu = Hint(Key.BACK, self.say("reader.key.menu"))
        return [
            read_on,
            *self.last_hints(),
            *moving,
            menu,
            Hint(Key.HELP, self.say("advice.key.help")),
        ]

    def action_go_to(self, number: int) -> None:
        self.open(number - 1, 0)

    def action_close(self) -> None:
        self.action_menu()

    def action_help(self) -> None:
        keys = [
            (Key.READ_ON, "read_on", ""),
            (Key.READ_BACK, "read_back", ""),
            (Key.DOWN, "choose", "↑↓"),
            (Key.RIGHT, "turn", "←→"),
            (Key.OTHER, "page", f"1-{len(self.pages)}"),
            *((hint.key, hint.key, "") for hint in self.last_hints()),
            (Key.BACK, "menu", ""),
            (Key.QUIT, "quit", ""),
        ]
        hints = [Hint(key, self.say(f"reader.audit.{name}"), cap) for key, name, cap in keys]
        self.app.push_screen(
            Reader([Page("help", self.page.title, (keys_entry(self.say, hints),))])
        )
