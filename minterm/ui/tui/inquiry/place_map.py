"""The map of a story: its places down a crooked street, and the roads that are open now."""

from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive

from minterm.gameplay.inquiry.views import PlaceView
from minterm.ui.tui.inquiry.prose import Passage, Prose
from minterm.ui.tui.inquiry.threads import Curve, cells_of, row_of
from minterm.ui.tui.widgets.card import Card

# The columns kept for a name, and how far each place in turn is set off from the street.
NAME_WIDTH = 18
_CROOKS = (0, 2, 1, 3, 0, 2)


class PlaceMap(Card):
    places: reactive[tuple[PlaceView, ...]] = reactive((), layout=True)

    def __init__(self) -> None:
        super().__init__(classes="newsprint")

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Two rows to a place, or else one, in no more than half of the window."""
        most = viewport.height // 2 - self.gutter.height
        gaps, last = len(self.places) - 1, 1 + self._runs_over(width)
        step = 2 if gaps * 2 + last <= most else 1
        return max(2, min(most, gaps * step + last))

    def render(self) -> Content:
        width, height = self.size
        places = self.places
        if len(places) > height:
            places = (*sorted(places, key=lambda place: (not place.here, not place.open))[:height],)
        step = max(1, (height - 1 - self._runs_over(width)) // max(1, len(places) - 1))
        street = self._street(width)
        points = [(street + _CROOKS[n % len(_CROOKS)], n * step) for n in range(len(places))]
        here = next((at for at, place in zip(points, places, strict=True) if place.here), None)
        roads = cells_of(
            Curve(here, at, (-street * min(1, 0.3 + abs(at[1] - here[1]) / height), 0), "$faded")
            for at, place in zip(points, places, strict=True)
            if here and place.open
        )
        rows = [row_of(roads, y, width) for y in range(height)]
        for (x, top), place in zip(points, places, strict=True):
            name = Prose([_name(place)], min(step + (len(places) == 1), height - top))
            for y, line in enumerate(name.lines(width - x), top):
                rows[y] = row_of(roads, y, x) + Content.styled(line.lead + line.text, line.style)
        return Content("\n").join(rows)

    def _street(self, width: int) -> int:
        return max(2, (width - NAME_WIDTH - max(_CROOKS)) * 2 // 3)

    def _runs_over(self, width: int) -> bool:
        """Whether the last name needs a second row."""
        room = width - self._street(width) - _CROOKS[(len(self.places) - 1) % len(_CROOKS)]
        return len(Prose([_name(place) for place in self.places[-1:]]).lines(room)) > 1


def _name(place: PlaceView) -> Passage:
    if place.here:
        return Passage(place.name, "bold $stamp", "◉ ")
    return Passage(place.name, "" if place.open else "$faded", "● " if place.visited else "○ ")
