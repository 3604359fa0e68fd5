"""The double audit on screen: the verdict, then the eight pages of the epilogue."""

from minterm.gameplay.document import Audit
from minterm.gameplay.edition import Edition
from minterm.ui.keys import Key, Press
from minterm.ui.reader import Reader
from minterm.ui.scene import Hint


class AuditScene(Reader):
    def __init__(self, edition: Edition, audit: Audit) -> None:
        super().__init__(edition, audit.pages)

    def press(self, key: Press) -> None:
        if isinstance(key, int):
            self.open(key - 1, 0)
        else:
            super().press(Key.BACK if key is Key.MENU else key)

    def leave(self) -> None:
        self.give_way(self.ShowMenu())

    def hints(self) -> list[Hint]:
        return [
            Hint(Key.BACK, self.say("reader.key.menu")),
            Hint(Key.QUIT, self.say("reader.key.quit")),
        ]
