"""Where the pinned detail lies, under a line that says how the last try went."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from minterm.gameplay.desk.mystery import DetailView
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.quoting import on_a_slip
from minterm.ui.tui.typesetting.inset import Inset
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.marked_line import PIN
from minterm.ui.tui.widgets.slip import Slip


class Tray(Vertical):
    """It is the same size full or empty, so that pinning moves nothing on the page."""

    def __init__(self, book: Casebook, how: str) -> None:
        super().__init__()
        self._book, self._how = book, how
        self._remark, self._slip = Caption(id="remark"), Slip(classes="empty")
        self._held: DetailView | None = None
        self._slip.show(Inset(Content(how)))

    def compose(self) -> ComposeResult:
        yield self._remark
        yield self._slip

    def show(self, cursor: str, outcome: str) -> None:
        book, held = self._book, self._book.held
        if held != self._held:
            self._held = held
            self._slip.set_stock("kraft" if held else "empty")
            self._slip.show(*(on_a_slip(book, held, PIN) if held else [Inset(Content(self._how))]))
        if outcome:
            self._remark.show(Content.styled(outcome, "italic $chalk"))
        elif used := book.used.get(cursor):
            versions = book.say("terms.comma").join(used)
            self._remark.show(book.say("notebook.pin.used", versions=versions))
        else:
            self._remark.show(book.say("notebook.pin.held") if held else "")
