"""The officer's eight slots."""

from collections.abc import Container, Sequence

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.reactive import reactive

from minterm.gameplay.desk.views import CaseView, LooseView, SlotView
from minterm.ui.shared.desk.articles import Articles
from minterm.ui.shared.desk.spots import EVERY_SLOT, number_of
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.small_card import SmallCard
from minterm.ui.tui.widgets.cached_lines import CachedLines


class Slot(SmallCard):
    """Its number is on a tab if it has a picture, and otherwise before the name."""

    # A kit or a condition has taken it away.
    is_closed = reactive(False)

    @property
    def lead(self) -> str:
        return "" if self.has_picture else f"{number_of(self.spot)} "

    def piece_changed(self) -> None:
        super().piece_changed()
        tab = str(number_of(self.spot)) if self.piece and self.has_picture else None
        if tab != self.border_title:
            self.border_title = tab

    def face(self) -> Content:
        if self.piece is None:
            return Content("×" if self.is_closed else str(number_of(self.spot)))
        return super().face()


class Slots(Grid, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._slots = [Slot(spot) for spot in EVERY_SLOT]

    def compose(self) -> ComposeResult:
        yield from self._slots

    def show(
        self,
        say: Wording,
        cards: Sequence[SlotView],
        articles: Articles | None,
        marked: Container[str],
    ) -> None:
        for place, slot in enumerate(self._slots):
            slot.is_closed = place >= len(cards)
            card = None if slot.is_closed else cards[place]
            slot.articles = articles if isinstance(card, LooseView) else None
            slot.is_marked = isinstance(card, CaseView) and card.citizen.id in marked
            slot.show(say, card.material if isinstance(card, LooseView) else card)
