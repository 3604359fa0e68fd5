"""The choices at a halt: cards side by side, and buttons for the rest."""

from collections.abc import Iterable

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.strip import Strip
from textual.widget import Widget

from minterm.ui.shared.choices import Choice
from minterm.ui.shared.keys import LAST_DIGIT
from minterm.ui.tui.quarter.halts.faces import Face
from minterm.ui.tui.quarter.halts.scenery import Plate
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card

BARRED = "✗"
# The digit of the way out, at every halt and in every list.
WAY_OUT = 0


class Offer(Card):
    """One choice, and the digit that takes it."""

    def __init__(self, number: int, choice: Choice, stock: str) -> None:
        super().__init__(classes=stock)
        self.choice = choice
        self.digit = f"{number} " if number <= LAST_DIGIT else ""

    def on_click(self, event: events.Click) -> None:
        # The first click may have laid another card under the pointer.
        if event.chain > 1:
            event.prevent_default()


class OfferCard(Offer):
    def __init__(self, number: int, choice: Choice, face: Face) -> None:
        super().__init__(number, choice, "board" if choice.why_not else face.stock)
        self.face = face
        self.set_class(face.is_keepsake, "keepsake")

    def compose(self) -> ComposeResult:
        face, is_barred = self.face, bool(self.choice.why_not)
        digit = (self.digit, "$bone" if face.is_keepsake else "$brass" if is_barred else "$stamp")
        yield Plate(face.art)
        yield Caption(Content.assemble(digit, face.name), classes="name")
        if face.terms:
            yield Caption(face.terms, classes="terms")
        yield Rule(Content(face.rule.plain) if is_barred else face.rule)
        if face.voice:
            yield Caption(face.voice, classes="voice")
        if face.tag or is_barred:
            yield Caption(f"{BARRED} {face.tag}" if is_barred else face.tag, classes="tag")


class Rule(Caption):
    """It ends in an ellipsis if the card is too small for it."""

    @property
    def is_cut(self) -> bool:
        width, height = self.size
        return width > 0 and self.get_content_height(self.size, self.size, width) > height

    def render_line(self, y: int) -> Strip:
        line, (width, height) = super().render_line(y), self.size
        if y < height - 1 or not self.is_cut:
            return line
        end = min(width - 1, len(line.text.rstrip()))
        ellipsis = Strip([next(iter(line))._replace(text="…")])
        return Strip.join([line.crop(0, end), ellipsis, line.crop(end + 1)])


class Gap(Offer):
    """Where a card lay until it was taken, so that the others keep their places and digits."""

    def __init__(self, number: int, choice: Choice) -> None:
        super().__init__(number, choice, "empty")

    def render(self) -> Content:
        return Content(self.choice.label)


class OfferButton(Offer):
    def __init__(self, number: int, choice: Choice) -> None:
        super().__init__(number, choice, "board")
        self.shrink = False  # or its row, which is as wide as its buttons, would have no width

    def render(self) -> Content:
        return Content.assemble((self.digit, "bold $brass"), (self.choice.label, "bold"))


class OfferRow(VerticalScroll, can_focus=False):
    """With more cards than fit side by side, the stylesheet lays them in rows."""


def replace_children(parent: Widget, children: Iterable[Widget]) -> None:
    """Before the parent is mounted, they become part of its first layout."""
    if not parent.is_mounted:
        for child in children:
            parent.compose_add_child(child)
        return
    for old in parent.children:
        old.display = False  # removal comes later than the next layout
    parent.remove_children()
    parent.mount_all(children)
