"""A slip of paper with a picture and some text."""

from textual.geometry import Size
from textual.strip import Strip

from minterm.ui.tui.typesetting.inset import GUTTER, WHOLE, Inset
from minterm.ui.tui.widgets.card import Card

# An enlarged picture needs a window so tall, and must leave so many columns for the text.
_TALL_WINDOW, _GOOD_COLUMN = 40, 28


class Slip(Card):
    """It is given several forms, the fullest first, and shows the first that has room."""

    def __init__(self, id: str | None = None, classes: str = "paper") -> None:
        super().__init__(id=id, classes=classes)
        self._forms: tuple[Inset, ...] = ()
        self._strips: dict[Size, list[Strip]] = {}

    def show(self, *forms: Inset) -> None:
        self._forms, self._strips = forms, {}
        self.refresh(layout=self.styles.auto_dimensions)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._suitable(width)[0].height(width) if self._forms else 0

    def render_line(self, y: int) -> Strip:
        width, height = size = self.size
        if size not in self._strips and self._forms:
            forms = self._suitable(width)
            form = next((form for form in forms if form.height(width) <= height), forms[-1])
            self._strips = {size: form.lines(self.app.filter, width, self.visual_style)}
        lines = self._strips.get(size, ())
        return lines[y] if y < len(lines) else Strip.blank(width, self.visual_style.rich_style)

    def _suitable(self, width: int) -> list[Inset]:
        spare = width - GUTTER - _GOOD_COLUMN if self.app.size.height >= _TALL_WINDOW else 0
        widest = max(WHOLE.width, spare)
        return [form for form in self._forms if form.frame.width <= widest]
