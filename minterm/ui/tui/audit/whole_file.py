"""The whole file on screen: its index, and the eight pages of the epilogue."""

from typing import ClassVar

from textual.binding import BindingType

from minterm.gameplay.audit.index import indexed
from minterm.gameplay.document import Audit, Page
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.help import keys_entry
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.reader import Reader


class WholeFileScreen(Reader, GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [binding(Key.BACK, "close")]

    def __init__(self, game: AnyGame) -> None:
        audit = game.audit()
        assert isinstance(audit, Audit)
        super().__init__(indexed(audit, game.edition))
        self.whole_game = game

    def hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.READ_ON, say("reader.key.read_on")),
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.RIGHT, say("reader.key.turn"), "←→"),
            Hint(Key.BACK, say("reader.key.back")),
            *self.last_hints(),
            Hint(Key.HELP, say("advice.key.help")),
        ]

    def action_read_on(self) -> None:
        if self.is_at_the_end:
            self.action_close()
        else:
            super().action_read_on()

    def action_help(self) -> None:
        keys = [
            (Key.READ_ON, "read_on", ""),
            (Key.READ_BACK, "read_back", ""),
            (Key.DOWN, "choose", "↑↓"),
            (Key.RIGHT, "turn", "←→"),
            (Key.OTHER, "page", f"1-{len(self.pages)}"),
            *((hint.key, hint.key, "") for hint in self.last_hints()),
            (Key.BACK, "close", ""),
            (Key.QUIT, "quit", ""),
        ]
        hints = [Hint(key, self.say(f"reader.audit.{name}"), cap) for key, name, cap in keys]
        self.app.push_screen(
            Reader([Page("help", self.page.title, (keys_entry(self.say, hints),))])
        )
