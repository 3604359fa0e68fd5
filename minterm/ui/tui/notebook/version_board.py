"""A version, laid out: its two slips, the thread between their faces, and what they show."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from minterm.gameplay.desk.mystery import VersionView
from minterm.gameplay.desk.views import CaseView
from minterm.ui.shared.desk.articles import Articles, articles_in
from minterm.ui.shared.desk.describe import is_version
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.quoting import on_a_slip
from minterm.ui.tui.palette import FADED, STAMP
from minterm.ui.tui.typesetting.inset import LARGE, WHOLE, Inset, stamped
from minterm.ui.tui.widgets.marked_line import marked_line
from minterm.ui.tui.widgets.picture import face_of
from minterm.ui.tui.widgets.sheet import Sheet
from minterm.ui.tui.widgets.slip import Slip

_EYE_LEVEL = 2


class Thread(Widget):
    """From one face to the other, and then down. `drawn` is how much of it there is so far."""

    drawn = reactive(1.0)

    def render(self) -> Content:
        width, height = self.size
        middle = width // 2
        across = "●" + "━" * (middle - 1) + "┳" + "━" * (width - middle - 2) + "●"
        down = [" " * middle + stroke for stroke in "┃" * (height - _EYE_LEVEL - 2) + "▼"]
        cells = round(self.drawn * (width + len(down)))
        rows = [*[""] * _EYE_LEVEL, across[:cells], *down[: max(0, cells - width)]]
        return Content("\n".join(rows))


class VersionBoard(Sheet):
    def __init__(self, book: Casebook) -> None:
        super().__init__()
        self._book = book
        self.thread = Thread()
        self._slips, self._paper = (Slip(), Slip()), Slip(id="version", classes="lit-paper")

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._slips[0], self.thread, self._slips[1], id="pair")
        yield self._paper

    def show(self, version: VersionView, stamp: str = "") -> None:
        book = self._book
        for slip, detail in zip(self._slips, version.details, strict=True):
            slip.show(*on_a_slip(book, book.details[detail], is_on_right=slip is self._slips[0]))
        text, face = self._written(version, stamp), face_of(book.say.edition, version.concerns)
        self._paper.show(Inset(text, face, LARGE), Inset(text, face, WHOLE))
        self.action_move("home")

    def _article(self, version: VersionView) -> str:
        """As its paper has it, if that is in a file on the table."""
        book = self._book
        articles = articles_in(book.terms) or Articles()
        slots = book.game.view.slots if book.terms else ()
        for piece in (piece for slot in slots if isinstance(slot, CaseView) for piece in slot.file):
            if is_version(piece) and piece.material.name == version.name:
                return articles.of_piece(book.say, piece)
        return articles.of_paper(book.say, version.article)

    def _written(self, version: VersionView, stamp: str) -> Content:
        book, say = self._book, self._book.say
        where = book.whereabouts.get(version.concerns, "unmet")
        concerns = say(f"notebook.version.concerns.{where}", citizen=book.name_of(version.concerns))
        title = Content.styled(version.name.upper(), f"bold {STAMP}")
        if book.game.is_part_of_a_campaign:
            title += "  " + self._article(version)
        rows = [
            title,
            Content.styled(version.text, "italic"),
            Content.styled(concerns, FADED),
        ]
        if stamp:
            rows += Content(), stamped(stamp)
        if version.answer:
            answer = marked_line(version.answer, book.answer_to(version), used=book.used)
            rows.append(Content.assemble((say("notebook.version.answer"), "bold"), " ", answer))
        return Content("\n").join(rows)
