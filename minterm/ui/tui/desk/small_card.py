"""A citizen or a material, as it lies in the market or in a slot."""

from collections.abc import Iterator

from textual.content import Content
from textual.geometry import Region, Size
from textual.reactive import reactive
from textual.strip import Strip

from minterm.gameplay.desk.views import CaseView, CitizenCard, MaterialCard
from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.shared.desk.articles import Articles
from minterm.ui.shared.desk.spots import Spot, number_of
from minterm.ui.tui.desk import faces
from minterm.ui.tui.desk.emblems import EMBLEM_OF_KIND, STOCK_OF_KIND
from minterm.ui.tui.desk.fitting import BLANK, rows_of
from minterm.ui.tui.desk.place import Place
from minterm.ui.tui.widgets.picture import face_of

# A photograph, and two lines under it.
ROOM_FOR_A_PICTURE = Size(12, 9)


class SmallCard(Place[CaseView | CitizenCard | MaterialCard | None]):
    """Where it has room, a picture stands above its text."""

    articles: reactive[Articles | None] = reactive(None)
    # A keepsake has picked this person out.
    is_marked = reactive(False)

    @property
    def can_be_dragged(self) -> bool:
        return self.piece is not None

    @property
    def has_picture(self) -> bool:
        width, height = self.size
        return width >= ROOM_FOR_A_PICTURE.width and height >= ROOM_FOR_A_PICTURE.height

    @property
    def lead(self) -> str:
        """What goes before the name."""
        return ""

    def on_resize(self) -> None:
        if self._shown:
            self.piece_changed()

    def watch_is_target(self) -> None:
        if self._shown:
            self._mark_edge()

    def piece_changed(self) -> None:
        card = self.piece
        if isinstance(card, MaterialCard):
            self.set_stock(STOCK_OF_KIND[card.kind])
        else:
            self.set_stock("paper" if card else "empty")
        self._mark_edge()

    def face(self) -> Content:
        if self.piece is None:
            return BLANK
        (width, height), covered = self.size, len(self._pixels()) // 2
        for head, foot in self._faces(self.piece):
            spare = height - covered - rows_of(head, width) - rows_of(foot, width)
            if spare >= 0:
                break
        return Content.assemble("\n" * covered, head, "\n" * (1 + max(0, spare)), foot)

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        if not (self._shown and (pixels := self._pixels())):
            return line
        width, height = len(pixels[0]), len(pixels) // 2
        place = Region((self.size.width - width) // 2, 0, width, height)
        return self.with_picture(line, y, pixels, place)

    def _faces(self, card: CaseView | CitizenCard | MaterialCard) -> Iterator[faces.Face]:
        if isinstance(card, CitizenCard):
            return faces.citizen_faces(self.say, card, self.size.width)
        if isinstance(card, CaseView):
            return faces.case_faces(self.say, card, self.lead, self.size.width, self.is_marked)
        return faces.material_faces(self.say, card, self.lead, self.size.width, self.articles)

    def _pixels(self) -> Pixels:
        card = self.piece.citizen if isinstance(self.piece, CaseView) else self.piece
        if card is None or not self.has_picture:
            return ()
        if isinstance(card, MaterialCard):
            return EMBLEM_OF_KIND[card.kind]
        return face_of(self.say.edition, card.id)

    def _mark_edge(self) -> None:
        if self.is_target:
            self.set_stamp(target_mark(self.spot))
        elif isinstance(self.piece, CaseView) and self.piece.versions_to_put:
            self.set_stamp(self.say("table.stamp.confront"))
        elif isinstance(self.piece, CaseView) and self.piece.april:
            self.set_stamp(self.say("table.stamp.april"))
        elif isinstance(self.piece, CaseView) and not self.piece.missing:
            self.set_stamp(self.say("table.stamp.ready"))
        else:
            self.set_stamp("")


def target_mark(spot: Spot) -> str:
    """With the digit that picks it."""
    return f"▲{number_of(spot)}"
