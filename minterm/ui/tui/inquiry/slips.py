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


class Slip(NamedTuple):
    title: str
    note: str
    is_new: bool = False


class SlipCard(Card):
    text = reactive(Prose([]), layout=True)

    def render(self) -> Prose:
        return self.text


class SlipColumn(Vertical):
    """It shows the latest slips that fit, and as many of their notes as then have room."""

    app = getters.app(BaseApp)

    def __init__(self, stocks: Sequence[str], id: str) -> None:
        super().__init__(id=id)
        self._stocks = stocks
        self._slips: Sequence[Slip] = ()
        self._if_none = ""
        self._heading, self._remark = Rim(), Caption(classes="remark")
        self._cards: list[SlipCard] = []

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._remark

    def show(self, title: str, slips: Sequence[Slip], if_none: str, tally: str = "") -> None:
        self._slips, self._if_none = slips, if_none
        self._heading.heading, self._heading.note = title, tally
        self._arrange_slips()

    def place_of(self, card: Card) -> int:
        """Among all the slips, shown or not."""
        shown = [each for each in self._cards if each.display]
        return len(self._slips) - len(shown) + [*shown, card].index(card)

    def on_resize(self) -> None:
        self._arrange_slips()

    def _arrange_slips(self) -> None:
        if not self.size:
            return
        texts, has_edges = self._fitting()
        earlier = len(self._slips) - len(texts)
        remark = self.app.say("inquiry.earlier", count=earlier) if earlier else ""
        self._remark.show(remark if self._slips else self._if_none)
        self._remark.display = bool(earlier) or not self._slips
        self.set_class(not has_edges, "-tight")
        while len(self._cards) < len(texts):
            self._cards.append(SlipCard())
            self.mount(self._cards[-1])
        for place, card in enumerate(self._cards):
            card.display = place < len(texts)
            if card.display:
                card.text, is_new = texts[place], self._slips[earlier + place].is_new
                card.set_stock("lit-paper" if is_new else self._stocks[place % len(self._stocks)])

    def _fitting(self) -> tuple[list[Prose], bool]:
        """The text of each slip that has room, and whether there is room for their edges too."""
        slips, width = self._slips[-MOST_SLIPS:], self.size.width - _MARGINS

        def rows(text: Prose) -> int:
            return len(text.lines(width))

        texts = [Prose([_title(slip)]) for slip in slips]
        spare = self.size.height - 1 - sum(map(rows, texts))
        if len(slips) < len(self._slips) or spare < 0:
            spare -= 1  # for saying how many are left out
        while texts and spare < 0:
            spare += rows(texts.pop(0))
        if spare < len(texts):
            return texts, False
        spare -= len(texts)
        for back in range(1, len(texts) + 1):
            note = Passage(slips[-back].note, "italic $faded")
            if note.text:
                spare -= rows(Prose([note]))
                if spare < 0:
                    break
                texts[-back] = Prose([_title(slips[-back]), note])
        return texts, True


def _title(slip: Slip) -> Passage:
    return Passage(slip.title, "bold", "▸" if slip.is_new else "")
