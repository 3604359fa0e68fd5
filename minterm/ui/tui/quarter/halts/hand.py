"""What the officer holds, kept in view at every halt."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import Grid, VerticalGroup
from textual.content import Content

from minterm.gameplay.desk.views import DiceCard
from minterm.gameplay.quarter.views import QuarterView
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.quarter.halts.faces import stock_of
from minterm.ui.tui.quarter.halts.offers import replace_children
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card

# As in the stylesheet.
CARDS_TO_A_ROW = 5
_CONDITION_STYLES = {"reprimand": "$alarm", "favour": "$brass"}


class HeldCard(Card):
    def __init__(self, card: DiceCard, with_rule: bool) -> None:
        super().__init__(classes=stock_of(card))
        self._card, self._with_rule = card, with_rule

    def render(self) -> Content:
        name = Content.styled(self._card.name, "bold")
        return name + f"\n{self._card.rule}" if self._with_rule else name


class Hand(VerticalGroup):
    """A line of names in a low window, and cards in a tall one."""

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._names, self._heading = Caption(id="held-names"), Caption(id="held-heading")
        self._grid = Grid()
        self._cards: tuple[DiceCard, ...] | None = None

    def compose(self) -> ComposeResult:
        yield from (self._names, self._heading, self._grid)

    def show(self, view: QuarterView) -> None:
        cards = view.boosts + view.result_cards
        heading = Content.styled(f"{self.app.say('route.in_hand')}  ", "bold $brass")
        conditions = [
            Content.styled(each.name, _CONDITION_STYLES[each.source])
            for each in view.conditions
            if each.source in _CONDITION_STYLES
        ]
        dot = Content.styled(" · ", "$dust")
        self._names.show(heading + dot.join([*(Content(c.name) for c in cards), *conditions]))
        self._heading.show(heading + dot.join(conditions))
        if cards != self._cards:
            self._cards = cards
            held = [HeldCard(card, with_rule=len(cards) <= CARDS_TO_A_ROW) for card in cards]
            places = [Caption(classes="place") for _ in range(-len(cards) % CARDS_TO_A_ROW)]
            replace_children(self._grid, [*held, *places])
