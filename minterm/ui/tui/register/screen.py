"""The register, in which the player finds whom a lead means and sends for them."""

from textual.content import Content

from minterm.gameplay.desk.notebook_game import AnyNotebook
from minterm.gameplay.desk.register import Entry
from minterm.ui.tui.register.finder import Finder
from minterm.ui.tui.register.warrants import clear_to_send, warrants_left
from minterm.ui.tui.widgets.choices import Row


class RegisterScreen(Finder):
    """Its result is somebody to send for, or None. If no warrant is left, the player has agreed to
    buy one. `lead` is the line that the player came from."""

    def __init__(self, game: AnyNotebook, lead: Content | None = None) -> None:
        super().__init__(game.edition.words("notebook.register.title"), game.register(), lead)
        self._game = game
        self.rim.note = warrants_left(self.say, game)

    def row_of(self, entry: Entry) -> Row:
        row = super().row_of(entry)
        return row._replace(label=f"{'✓' if entry.whereabouts else ' '}{row.label}")

    def label_of_enter(self, entry: Entry) -> str:
        return "" if entry.whereabouts else self.say("notebook.key.send_for", surname=entry.surname)

    def choose(self, entry: Entry) -> str:
        return clear_to_send(self.app, self._game, entry.id, lambda: self.dismiss(entry.id))
