"""The archive on screen."""

from functools import partial

from minterm.gameplay.document import Entry
from minterm.gameplay.player.archive_pages import ArchivePages
from minterm.ui.keys import Press
from minterm.ui.reader import Reader
from minterm.ui.scene import Hint
from minterm.ui.shared.grave_moves import unsealing

# Not Enter, which a reader presses without looking.
UNSEAL = 1


class ArchiveScene(Reader):
    def __init__(self, archive: ArchivePages) -> None:
        super().__init__(archive.edition, [archive.index()])
        self.archive = archive

    @property
    def _citizen(self) -> str | None:
        return self.page.entries[self.entry_at].citizen

    def entry(self) -> Entry:
        return self.archive.entry(self._citizen) if self._citizen else super().entry()

    def press(self, key: Press) -> None:
        if key != UNSEAL:
            super().press(key)
        elif self._citizen and self.archive.can_unseal(self._citizen):
            self.confirm(unsealing(self.say, self._citizen, partial(self._unseal, self._citizen)))

    def _unseal(self, citizen: str) -> None:
        self.archive.unseal(citizen)
        self.top_row = 0

    def hints(self) -> list[Hint]:
        unseal = Hint(UNSEAL, self.say("player.archive.unseal"))
        return [unseal] * self.archive.can_unseal(self._citizen) + super().hints()
