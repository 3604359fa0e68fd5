"""The top row: three open citizens and their deck, three open materials and theirs."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from minterm.gameplay.desk.views import DeskView
from minterm.ui.shared.desk.articles import articles_in
from minterm.ui.shared.desk.spots import MARKET, OPEN_CARDS, Spot, Zone
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import BLANK, lines
from minterm.ui.tui.desk.place import Place
from minterm.ui.tui.desk.small_card import SmallCard, target_mark
from minterm.ui.tui.widgets.cached_lines import CachedLines


class Deck(Place[int]):
    """The back of a card, with a label that says how many are left."""

    @property
    def can_be_dragged(self) -> bool:
        return self.piece > 0

    def piece_changed(self) -> None:
        self.set_stock("card-back" if self.piece else "empty")

    def watch_is_target(self) -> None:
        self.refresh()

    def face(self) -> Content:
        if not self.piece:
            return BLANK
        (width, height), name = self.size, self.say(f"table.{self.spot.zone}.label").upper()
        texts = [(str(self.piece), "")]
        if len(name) <= width and height > 4:
            texts = [(name, "bold"), ("─" * (width - 4), ""), *texts]
        label = [Content.styled(row.center(width), f"{how} $ink on $paper") for row, how in texts]
        pattern, above = Content.styled("╳" * width, "$old-thread"), (height - len(label)) // 2
        rows = [*[pattern] * above, *label, *[pattern] * (height - above - len(label))]
        if self.is_target:  # a narrow deck has no room for it on its edge
            rows[-1] = Content.styled(target_mark(self.spot).center(width), "$bone on $green-ink")
        return lines(*rows)


class Market(Horizontal, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._citizens = [SmallCard(spot) for spot in MARKET if spot.zone is Zone.CITIZENS]
        self._materials = [SmallCard(spot) for spot in MARKET if spot.zone is Zone.MATERIALS]
        self._citizen_deck = Deck(Spot(Zone.CITIZEN_DECK))
        self._material_deck = Deck(Spot(Zone.MATERIAL_DECK))

    def compose(self) -> ComposeResult:
        yield from self._citizens
        yield self._citizen_deck
        yield from self._materials
        yield self._material_deck

    def show(self, say: Wording, view: DeskView) -> None:
        for material in self._materials:
            material.articles = articles_in(view.terms)
        for row, cards in ((self._citizens, view.citizens), (self._materials, view.materials)):
            for place in range(OPEN_CARDS):
                row[place].show(say, cards[place] if place < len(cards) else None)
        self._citizen_deck.show(say, view.citizen_deck)
        self._material_deck.show(say, view.material_deck)
