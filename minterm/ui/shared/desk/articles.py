"""A paper's article in words. The Desk has no indictments, and so shows none."""

from typing import NamedTuple

from minterm.gameplay.desk.views import PieceView, TermsView
from minterm.ui.shared.wording import Wording

WANTED_MARK = "★"


class Articles(NamedTuple):
    """Those under which one more paper is `wanted`, and those that the indictment has `named`."""

    wanted: tuple[str, ...] = ()
    named: tuple[str, ...] = ()

    def of_paper(self, say: Wording, article: str, *, short: bool = False) -> str:
        name = say(f"case.article.{article}" if short else f"terms.article.{article}")
        return WANTED_MARK + name if article in self.wanted else name

    def of_piece(self, say: Wording, piece: PieceView) -> str:
        """A paper does not lose its mark by being filed under an article that was asked for."""
        if piece.any_article:
            return WANTED_MARK + say("case.article.any")
        return Articles(self.wanted + self.named).of_paper(say, piece.material.article)


def articles_in(terms: TermsView | None) -> Articles | None:
    indictment = terms and terms.indictment
    return Articles(indictment.wanted, indictment.articles) if indictment else None
