"""The officer's piles: the requisition row, the cards in hand, the discard and the file."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content

from minterm.gameplay.desk.views import DeskView
from minterm.ui.shared.desk.spots import KEY_OF_ZONE, Spot, Zone
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import shortened, spread
from minterm.ui.tui.desk.lettering import Lettering
from minterm.ui.tui.widgets.cached_lines import CachedLines


class PileLabel(NamedTuple):
    figure: str = ""
    has_key: bool = False
    is_due: bool = False


class Pile(Lettering[PileLabel]):
    """A card, or just lettering where the stylesheet leaves it no edge."""

    def __init__(self, zone: Zone, stock: str) -> None:
        super().__init__(Spot(zone))
        self._stock = stock

    def piece_changed(self) -> None:
        self.set_stock("lit-paper" if self.piece.is_due else self._stock)

    def face(self) -> Content:
        say, zone, (figure, has_key, is_due) = self.say, self.spot.zone, self.piece
        is_card = bool(self.gutter.width)
        cap = f"{say.cap(KEY_OF_ZONE[zone])} " if has_key else ""
        # The name gives way to the key and the figure, since the centre shows it in full.
        room = self.size.width - (not is_card) - len(cap) - (len(figure) + 1 if figure else 0)
        title = say(f"table.{zone}.title")
        name = Content(title if is_card and len(title) <= room else say(f"table.{zone}.short"))
        label = Content.styled(cap, "bold" if is_card else "bold $brass") + shortened(name, room)
        if figure:
            label = spread(label, Content.styled(figure, "bold"), self.size.width if is_card else 0)
        if is_card:
            return label
        return self.marked(label.stylize("bold $brass") if is_due else label)


class Piles(Grid, CachedLines):
    def __init__(self) -> None:
        super().__init__()
        self._requisition, self._hand = Pile(Zone.REQUISITION, "carbon"), Pile(Zone.HAND, "carbon")
        self._discard, self._file = Pile(Zone.DISCARD, "board"), Pile(Zone.FILE, "kraft")

    def compose(self) -> ComposeResult:
        yield from (self._hand, self._requisition, self._file, self._discard)

    def show(self, say: Wording, view: DeskView) -> None:
        # A case of the Quarter has no requisition row, and names its district in that place.
        self._requisition.show(say, PileLabel(has_key=not view.terms))
        self._hand.show(say, PileLabel(str(len(view.boosts) + len(view.result_cards))))
        self._discard.show(say, PileLabel(str(view.discard)))
        self._file.show(say, PileLabel(f"×{say.edition.words.tenths(view.multiplier_tenths)}"))
