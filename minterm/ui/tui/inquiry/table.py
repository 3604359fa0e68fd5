"""The table that a story is read at: the page, and round it the map, the clues and the versions."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.message import Message
from textual.widget import Widget

from minterm.gameplay.inquiry.views import InquiryView
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.inquiry.place_map import PlaceMap
from minterm.ui.tui.inquiry.slips import Slip, SlipCard, SlipColumn
from minterm.ui.tui.menu.lamp import LAMP
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.picture import Picture

if TYPE_CHECKING:
    from minterm.ui.tui.quarter.officer import OfficerPanel


class StoryTable(Container):
    """The stylesheet shows the lamp and the versions only in a window with room for them."""

    class SlipClicked(Message):
        """`place` is that of a clue to open the board at."""

        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self, page: Widget, aside: "OfficerPanel | None") -> None:
        super().__init__()
        self._page, self._aside = page, aside
        self._map = PlaceMap()
        self._clues = SlipColumn(("paper", "kraft"), id="clues")
        self._versions = SlipColumn(("carbon",), id="versions")

    def compose(self) -> ComposeResult:
        yield self._page
        yield Vertical(Picture(LAMP, id="lamp"), self._map, self._versions, id="left")
        yield self._clues
        if self._aside:
            yield self._aside

    def show(self, say: Wording, view: InquiryView, new_clues: set[str]) -> None:
        self._map.places, self._map.display = view.places, bool(view.places)
        self.set_class(bool(self._aside) and not (view.clues or view.places), "-with-aside")
        if self._aside and self._aside.is_mounted:
            self._aside.show()
        slips = [Slip(clue.title, clue.note, clue.id in new_clues) for clue in view.clues]
        tally = say("inquiry.version_count", count=len(view.versions)) if slips else ""
        self._clues.show(say("inquiry.clues"), slips, tally)
        versions = [Slip(version.text, "", style="italic") for version in view.versions]
        self._versions.show(say("inquiry.versions"), versions)

    def on_card_clicked(self, message: Card.Clicked) -> None:
        if isinstance(card := message.card, SlipCard):
            self.post_message(self.SlipClicked(card.place if card.parent is self._clues else 0))
