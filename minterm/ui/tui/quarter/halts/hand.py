"""What the officer holds, kept in view at every halt."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import Grid, VerticalGroup
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from minterm.gameplay.desk.views import DiceCard
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.quarter.halts.faces import stock_of
from minterm.ui.tui.quarter.halts.offers import replace_children
from minterm.ui.tui.quarter.officer import condition_names
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.item_rows import in_rows

# As in the stylesheet.
CARDS_TO_A_ROW = 5


class HeldCard(Card):
    def __init__(self, card: DiceCard, with_rule: bool) -> None:
        super().__init__(classes=stock_of(card))
        self._card, self._with_rule = card, with_rule

    def render(self) -> Content:
        name = Content.styled(self._card.name, "bold")
        return name + f"\n{self._card.rule}" if self._with_rule else name


class HeldNames(Widget):
    """As many names to a row as fit, with none of them broken."""

    names: reactive[tuple[Content, ...]] = reactive((), layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(in_rows(self.names, width, gap=1))

    def render(self) -> Content:
        return Content("\n").join(in_rows(self.names, self.size.width, gap=1))


class HeldLine(HeldNames):
    """One row, which counts the names that it has no room for."""

    app = getters.app(BaseApp)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1

    def render(self) -> Content:
        line = Content(" ").join(self.names)
        for shown in range(len(self.names) - 1, 0, -1):
            if line.cell_length <= self.size.width:
                break
            more = self.app.say("route.more_in_hand", count=len(self.names) - shown)
            line = Content(" ").join((*self.names[:shown], Content.styled(more, "$dust")))
        return line


class Hand(VerticalGroup):
    """A line of names in a low window, and cards in a tall one."""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._names, self._heading = HeldLine(id="held-names"), HeldNames(id="held-heading")
        self._grid = Grid()
        self._cards: tuple[DiceCard, ...] | None = None

    def compose(self) -> ComposeResult:
        yield from (self._names, self._heading, self._grid)

    def show(self, view: QuarterView) -> None:
        cards = view.boosts + view.result_cards
        heading = Content.styled(f"{self.app.say('route.in_hand')} ", "bold $brass")
        conditions = condition_names(view)
        self._names.names = (heading, *_dotted([*(Content(c.name) for c in cards), *conditions]))
        self._heading.names = (heading, *_dotted(conditions))
        if cards != self._cards:
            self._cards = cards
            held = [HeldCard(card, with_rule=len(cards) <= CARDS_TO_A_ROW) for card in cards]
            places = [Caption(classes="place") for _ in range(-len(cards) % CARDS_TO_A_ROW)]
            replace_children(self._grid, [*held, *places])


def _dotted(names: list[Content]) -> list[Content]:
    return [*(name + Content.styled(" ·", "$dust") for name in names[:-1]), *names[-1:]]
