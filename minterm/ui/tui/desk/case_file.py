"""The three places of a citizen's file, beside the dossier."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from minterm.gameplay.desk.views import PieceView
from minterm.ui.shared.desk.articles import Articles
from minterm.ui.shared.desk.describe import is_version, piece_mark, piece_source, printed_pairs
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.emblems import STOCK_OF_KIND
from minterm.ui.tui.desk.fitting import BLANK, first_that_fits, lines, shortened
from minterm.ui.tui.widgets.cached_lines import CachedLines
from minterm.ui.tui.widgets.card import Card

PLACES = 3


class Paper(Card):
    """A material in the file, or an empty place that says whether one is wanted."""

    def __init__(self) -> None:
        super().__init__(classes="empty")
        self._shown: tuple[Wording, PieceView | None, bool] | None = None
        self._article = ""

    def show(
        self,
        say: Wording,
        piece: PieceView | None,
        is_wanted: bool,
        articles: Articles | None = None,
    ) -> None:
        """Its article is on a tab, on the upper edge."""
        article = articles.of_piece(say, piece) if piece and articles else ""
        if article != self._article:
            self._article = article
            self.border_title = Content(article) if article else None
        if (say, piece, is_wanted) != self._shown:
            self._shown = say, piece, is_wanted
            self.set_stock(STOCK_OF_KIND[piece.material.kind] if piece else "empty")
            self.set_stamp(say("table.stamp.secured") if piece and piece.secured else "")
            self.refresh()

    def render(self) -> Content:
        if self._shown is None:
            return BLANK
        say, piece, is_wanted = self._shown
        if piece is None:
            return Content(say("table.piece.wanted") if is_wanted else "")
        name, width = Content.styled(piece.material.name, "bold"), self.size.width
        source = f"{piece_mark(piece)} {piece_source(say, piece)}{say('terms.comma')}"
        value = say("table.material.value", value=piece.material.value)
        foot = Content.styled(source + value, "$stamp" if piece.protest_upheld else "")
        versions = []
        if is_version(piece) and not piece.secured:
            pairs = Content(printed_pairs(say, piece))
            versions.append(lines(name, foot, pairs))
            foot = source + pairs
        versions += lines(name, foot), lines(shortened(name, width), shortened(foot, width))
        return first_that_fits(versions, self.size)


class CaseFile(Vertical, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._papers = [Paper() for _ in range(PLACES)]

    def compose(self) -> ComposeResult:
        yield from self._papers

    def show(
        self,
        say: Wording,
        file: tuple[PieceView, ...],
        alibi: int,
        articles: Articles | None = None,
    ) -> None:
        for place, paper in enumerate(self._papers):
            paper.show(say, file[place] if place < len(file) else None, place < alibi, articles)
