"""The double audit on screen: the verdict, then the eight pages of the epilogue."""

from minterm.gameplay.document import Audit, Page
from minterm.gameplay.edition import Edition
from minterm.ui.keys import Key, Press
from minterm.ui.reader import Reader, keys_entry
from minterm.ui.scene import Hint


class AuditScene(Reader):
    def __init__(self, edition: Edition, audit: Audit) -> None:
        super().__init__(edition, audit.pages)

    def press(self, key: Press) -> None:
        if isinstance(key, int):
            self.open(key - 1, 0)
        elif key is Key.HELP:
            self.app.push_screen(Reader(self.edition, [self._help()]))
        else:
            super().press(Key.BACK if key is Key.MENU else key)

    def leave(self) -> None:
        self.give_way(self.ShowMenu())

    def hints(self) -> list[Hint]:
        say = self.say
        return [Hint(Key.BACK, say("reader.key.menu")), Hint(Key.HELP, say("advice.key.help"))]

    def _help(self) -> Page:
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
        return Page("help", self.page.title, (keys_entry(self.say, hints),))
