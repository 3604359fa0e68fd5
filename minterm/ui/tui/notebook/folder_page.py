"""The folder: the exhibits that the game opens with, one under another."""

from collections.abc import Sequence

from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.notebook.casebook import Casebook, Passage
from minterm.ui.tui.notebook.pinning_page import PinningPage
from minterm.ui.tui.notebook.sorting import exhibits


class FolderPage(PinningPage):
    def __init__(self, book: Casebook) -> None:
        super().__init__(book, exhibits(book), book.say("notebook.pin.how_folder"))
        self._papers = [paper for group in self.groups for paper in group.passages]
        self.heading.show(self.say("notebook.details.exhibits").upper())

    def passages(self) -> Sequence[Passage]:
        return self._papers

    def hints(self) -> list[Hint]:
        register = Hint(Key.REGISTER, self.say("notebook.key.register"))
        pinning = [*self.pin_hints("exhibit"), *self.partner_hints()]
        return [*pinning, register, self.page_hint, *self.reading_hints()]
