"""The large card in the centre, which shows in full whatever is under the cursor."""

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var

from minterm.ui.tui.desk.dossier_text import DossierText
from minterm.ui.tui.desk.fitting import BLANK, FittedText, lines, rows_of
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.picture import Picture

# With the gap beside it.
PHOTOGRAPH = Size(13, 7)
# Any narrower, and the text goes under the photograph. Any larger, and that is doubled.
NARROWEST_BESIDE, ROOM_TO_ENLARGE = 44, Size(62, 14)


class Dossier(Card):
    """Its shape follows its size and its text, and the stylesheet lays each shape out."""

    shape = var("-beside", init=False)
    is_beside_dice = var(False)

    def __init__(self) -> None:
        super().__init__(classes="-beside")
        self._text: DossierText | None = None
        # Its size with and without the dice, so that its shape is right before the next layout.
        self._sizes: dict[bool, Size] = {}
        self._picture = Picture()
        self._beside, self._under = FittedText("beside"), FittedText("under")

    def compose(self) -> ComposeResult:
        yield from (self._picture, self._beside, self._under)

    def show(self, text: DossierText | None) -> None:
        self._text = text
        self.set_stock(text.stock if text else "empty")
        self._picture.pixels = text.picture if text else ()
        mark = Content(text.stamp.upper()) if text and text.stamp else None
        if mark or self.border_subtitle:
            self.border_subtitle = mark
        if text is None:
            self._beside.show(BLANK)
            self._under.show(BLANK)
            return
        self.shape = self.shape_for(text)
        has_caption = self.shape == "-beside" and text.caption.cell_length < PHOTOGRAPH.width
        head = text.head if has_caption else text.captioned_head
        if self.shape == "-upright":
            self._beside.show(*map(_in_a_column, (head, text.head, text.short_head)))
            self._under.show(*(lines(BLANK, body) for body in text.bodies[:1]), *text.bodies)
            return
        spaced = [lines(head, BLANK, body) for body in text.bodies]
        close = [lines(head, body) for body in text.bodies]
        versions = [version for pair in zip(spaced, close, strict=True) for version in pair]
        self._beside.show(*versions, lines(text.short_head, text.bodies[-1]))
        self._under.show(text.caption if has_caption else BLANK)

    def on_resize(self) -> None:
        self._sizes[self.is_beside_dice] = self.size
        self.show(self._text)

    def watch_shape(self, old: str, new: str) -> None:
        self.update_classes({old: False, new: True})

    def shape_for(self, text: DossierText) -> str:
        """The picture gives way to words that would not fit otherwise."""
        (width, height), body = self._sizes.get(self.is_beside_dice, self.size), text.bodies[-1]
        if not text.picture:
            return "-no-picture"
        if width >= ROOM_TO_ENLARGE.width and height >= ROOM_TO_ENLARGE.height:
            return "-enlarged"
        beside = width - PHOTOGRAPH.width
        is_tall = height > 2 * PHOTOGRAPH.height
        if is_tall and width < NARROWEST_BESIDE:
            fits = rows_of(body, width) <= height - PHOTOGRAPH.height
            fits = fits and rows_of(text.short_head, beside) <= PHOTOGRAPH.height
            return "-upright" if fits else "-no-picture"
        fits = not width or rows_of(lines(text.short_head, body), beside) <= height
        return "-beside" if fits else "-no-picture"


def _in_a_column(head: Content) -> Content:
    """What wide gaps keep apart on one line gets a line each."""
    return lines(*head.split("  "))
