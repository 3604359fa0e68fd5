"""A card on the table. Its stock is a CSS class, such as `paper` or `kraft`."""

from textual import events, getters
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip

from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.widgets.cached_lines import CachedLines
from minterm.ui.tui.widgets.picture import picture_line

STOCKS = ("paper", "lit-paper", "newsprint", "kraft", "carbon", "board", "card-back", "empty")


class Card(CachedLines):
    """Subclass it with `render`, or with `compose` if it holds other widgets."""

    class Clicked(Message):
        def __init__(self, card: "Card") -> None:
            super().__init__()
            self.card = card

    app = getters.app(BaseApp)
    # The cursor is a class and not the focus, so that the keys stay with the screen.
    has_cursor = var(False, toggle_class="-cursor")
    is_target = var(False, toggle_class="-target")
    _stamp = ""

    def set_stock(self, stock: str) -> None:
        if not self.has_class(stock):
            self.update_classes({each: each == stock for each in STOCKS})

    def set_stamp(self, word: str) -> None:
        """It stands on the lower edge."""
        if word != self._stamp:
            self._stamp = word
            self.border_subtitle = Content(word.upper()) if word else None

    def with_picture(self, line: Strip, y: int, pixels: Pixels, place: Region) -> Strip:
        """For `render_line`, where the card's text has left that place blank."""
        if y not in place.line_range:
            return line
        style = self.visual_style
        ground = style.background or self.background_colors[1]
        picture = picture_line(self.app.filter, pixels, y - place.y, place.size, ground)
        before = line.crop_extend(0, place.x, style.rich_style)
        return Strip.join([before, picture, line.crop(place.x + picture.cell_length)])

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked(self))
