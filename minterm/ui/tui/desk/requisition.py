"""The requisition row: cards for the dice, side by side, each with its price, and a warrant."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList

from minterm.gameplay.desk.views import DiceCard
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.desk.model import Prompt
from minterm.ui.shared.keys import Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import BLANK, first_that_fits, lines
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.modals.choose import Question
from minterm.ui.tui.widgets.card import Card
from minterm.ui.tui.widgets.choices import Choices, Row


class Ware(Card):
    def __init__(self, say: Wording, number: int, card: DiceCard, can_buy: bool) -> None:
        super().__init__(classes="carbon")
        name = Content.styled(f"{number} {card.name}", "bold")
        terms, rule = Content.styled(card_terms(say, card), "$stamp"), Content(card.rule)
        story = Content.styled(card.text, "italic $faded")
        self.versions = lines(name, terms, rule, BLANK, story), lines(name, terms, rule)
        price = say("table.price", price=card.price)
        self.border_subtitle = Content((price if can_buy else f"× {price}").upper())
        self.set_class(not can_buy, "-refused")

    def render(self) -> Content:
        return first_that_fits(self.versions, self.size)


class Requisition(Question[int]):
    """Its result is the place of the option chosen. The last option buys nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *digits("pick"),
        binding(Key.ENTER, "choose"),
        Binding("right,down,tab", "step(1)", show=False),
        Binding("left,up", "step(-1)", show=False),
    ]

    cursor = var(0, init=False)

    def __init__(self, say: Wording, prompt: Prompt) -> None:
        super().__init__(prompt.title, prompt.text, None)
        self._wares = [
            Ware(say, number, option.card, not option.dimmed)
            for number, option in enumerate(prompt.options, 1)
            if option.card
        ]
        *for_sale, leave = prompt.options
        rows = [
            Row(option.label, dimmed=option.dimmed, cap=str(number))
            for number, option in enumerate(for_sale, 1)
            if not option.card
        ]
        self._last = len(for_sale)
        self._rows = Choices(numbered=False)
        self._rows.can_focus = False
        self._rows.show([*rows, Row(leave.label, cap=say.cap(Key.BACK))], len(rows))
        self.set_reactive(Requisition.cursor, self._last)

    def compose_answers(self) -> ComposeResult:
        yield Horizontal(*self._wares, id="wares")
        yield self._rows

    def watch_cursor(self, cursor: int) -> None:
        for place, ware in enumerate(self._wares):
            ware.has_cursor = place == cursor
        row = cursor - len(self._wares)
        self._rows.highlighted = row if row >= 0 else None

    def action_step(self, step: int) -> None:
        self.cursor = (self.cursor + step) % (self._last + 1)

    def action_choose(self) -> None:
        self.answer(self.cursor)

    def action_pick(self, number: int) -> None:
        if number <= self._last:
            self.answer(number - 1)

    def on_card_clicked(self, message: Card.Clicked) -> None:
        """The first click looks, and the second buys."""
        assert isinstance(message.card, Ware)
        if message.card.has_cursor:
            self.action_choose()
        else:
            self.cursor = self._wares.index(message.card)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.answer(len(self._wares) + message.option_index)
