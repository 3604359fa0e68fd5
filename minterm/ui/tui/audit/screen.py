"""The double audit on screen: the verdict, the eight pages of the epilogue, and the ending."""

from typing import ClassVar

from textual.binding import BindingType

from minterm.gameplay.document import Audit, Entry, Page, Paragraph
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.audit.ending import EndingScreen
from minterm.ui.tui.game_screen import GameScreen
from minterm.ui.tui.help import keys_entry
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.reader import Reader


class AuditScreen(Reader, GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [binding(Key.BACK, "menu")]

    def __init__(self, game: AnyGame) -> None:
        audit = game.audit()
        assert isinstance(audit, Audit)
        super().__init__(audit.pages)
        self.whole_game = self._game = game
        self._audit = audit

    def entry(self) -> Entry:
        """The closing line is kept for the ending."""
        entry, closing = super().entry(), Paragraph(self.say("audit.totals.closing"))
        return entry._replace(blocks=tuple(block for block in entry.blocks if block != closing))

    def last_word(self) -> str:
        if self.next_entry():
            return super().last_word()
        return self.say("reader.next", title=self.say("reader.ending.title"))

    def hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.READ_ON, say("reader.key.read_on")),
            *self.last_hints(),
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.RIGHT, say("reader.key.turn"), "←→"),
            Hint(Key.BACK, say("reader.key.menu")),
            Hint(Key.HELP, say("advice.key.help")),
        ]

    def action_read_on(self) -> None:
        if self.is_at_the_end:
            self._show_ending()
        else:
            super().action_read_on()

    def action_turn(self, step: int) -> None:
        if self.page_at + step == len(self.pages):
            self._show_ending()
        else:
            super().action_turn(step)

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

    def _show_ending(self) -> None:
        if self.is_active:
            self.app.push_screen(EndingScreen(self._game, self._audit, lambda: self.open(0, 0)))
