"""Beside the page: the clues or the versions, as a column of slips."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import getters
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import reactive

from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.inquiry.prose import Passage, Prose
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.rim import Rim

# However many clues there are, no more widgets than this are mounted for them.
MOST_SLIPS = 12
# The columns that a slip's edges and margins take.
_MARGINS = 4
_LEAST_OUTLINE = 3


class Slip(NamedTuple):
    title: str
    note: str
    is_new: bool = False
    style: str = "bold"


class Arrangement(NamedTuple):
    """`texts` are those of the slips that have room, by their places among all the slips."""

    texts: dict[int, Prose]
    has_edges: bool
    spare_rows: int


def arranged(slips: Sequence[Slip], width: int, height: int) -> Arrangement:
    """Room goes to titles, then to edges, then to notes: those of the latest slips first."""

    def rows(passage: Passage) -> int:
        return len(Prose([passage]).lines(width))

    passages = {
        place: [Passage(slips[place].title, slips[place].style, "▸" if slips[place].is_new else "")]
        for place in reversed(range(len(slips))[-MOST_SLIPS:])
    }
    titles = [rows(title) for (title,) in passages.values()]
    # Titles of one row can be told apart without an edge between them.
    has_edges = sum(titles) > len(titles) or 2 * len(titles) < height
    edge = 1 if has_edges else 0
    spare = height - sum(titles) - edge * len(titles)
    if len(passages) < len(slips) or spare < 0:
        spare -= 1  # for saying how many are left out
    while passages and spare < 0:
        passages.popitem()
        spare += titles.pop() + edge
    if has_edges:
        for place in filter(lambda place: slips[place].note, passages):
            note = Passage(slips[place].note, "italic $faded")
            if rows(note) > spare:
                break
            spare -= rows(note)
            passages[place].append(note)
    return Arrangement({n: Prose(passages[n]) for n in sorted(passages)}, has_edges, spare)


class SlipCard(Card):
    text = reactive(Prose([]), layout=True)
    place = 0

    def render(self) -> Prose:
        return self.text


class SlipColumn(Vertical):
    """What room the slips leave is outlined on the leather."""

    app = getters.app(BaseApp)

    def __init__(self, stocks: Sequence[str], id: str) -> None:
        super().__init__(id=id)
        self._stocks = stocks
        self._slips: Sequence[Slip] = ()
        self._heading = Rim()
        self._left_out, self._outline = Caption(classes="left-out"), Caption(classes="outline")
        self._cards: list[SlipCard] = []

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._left_out
        yield self._outline

    def show(self, title: str, slips: Sequence[Slip], tally: str = "") -> None:
        self._heading.heading, self._heading.note, self._slips = title, tally, slips
        self._outline.show("" if slips else self.app.say("inquiry.none_yet"))
        self._show_slips()

    def on_resize(self) -> None:
        self._show_slips()

    def _show_slips(self) -> None:
        width, height = self.size
        if not width:
            return
        texts, has_edges, spare_rows = arranged(self._slips, width - _MARGINS, height - 1)
        left_out = len(self._slips) - len(texts)
        self._left_out.show(self.app.say("inquiry.left_out", count=left_out))
        self._left_out.display = bool(left_out)
        self._outline.display = spare_rows >= _LEAST_OUTLINE and has_edges and not left_out
        self.set_class(not has_edges, "-tight")
        while len(self._cards) < len(texts):
            self._cards.append(SlipCard())
            self.mount(self._cards[-1], before=self._left_out)
        for row, card in enumerate(self._cards):
            card.display = row < len(texts)
        for row, (card, place) in enumerate(zip(self._cards, texts, strict=False)):
            card.place, card.text = place, texts[place]
            stock = self._stocks[row % len(self._stocks)]
            card.set_stock("lit-paper" if self._slips[place].is_new else stock)
