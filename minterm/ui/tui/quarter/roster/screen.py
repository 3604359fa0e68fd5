"""The duty roster's screen: three grids to mark, and the witnesses' statements under them."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, HorizontalGroup
from textual.content import Content

from minterm.gameplay.quarter.game import QuarterGame
from minterm.gameplay.quarter.news import Hinted
from minterm.gameplay.quarter.views import RosterView
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.quarter.grave_moves import handing_in
from minterm.ui.tui.keymap import binding, paging_keys
from minterm.ui.tui.quarter.campaign_screen import CampaignScreen
from minterm.ui.tui.quarter.halts import props
from minterm.ui.tui.quarter.halts.scenery import Scenery
from minterm.ui.tui.quarter.roster.grid import Cell, RosterGrid
from minterm.ui.tui.quarter.roster.statements import Statements
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.card import Card

# The sorts of name down each grid and across it.
GRIDS = {"where": (0, 1), "when": (0, 2), "working": (1, 2)}


class KeyCard(Card):
    """A button for what a key does, so that Enter and the mouse reach it too."""

    def __init__(self, cap: str, label: str, press: Callable[[], None]) -> None:
        super().__init__(classes="board")
        self._cap, self._label, self.press = cap, label, press

    def render(self) -> Content:
        cap = (self._cap, "bold" if self.has_cursor else "bold $brass")
        return Content.assemble(cap, " ", self._label)


class RosterScreen(CampaignScreen):
    CSS_PATH = "roster.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.UP, "move(-1, 0)"),
        binding(Key.DOWN, "move(1, 0)"),
        binding(Key.LEFT, "move(0, -1)"),
        binding(Key.RIGHT, "move(0, 1)"),
        binding(Key.NEXT, "next_grid"),
        binding(Key.TICK, "tick"),
        binding(Key.CROSS, "cross"),
        binding(Key.HINT, "ask_for_a_hint"),
        binding(Key.SUBMIT, "hand_in"),
        *paging_keys("scroll_text"),
    ]

    def __init__(self, game: QuarterGame) -> None:
        super().__init__(game)
        roster = self.roster
        self.grids = [RosterGrid(roster, *sorts, id=id) for id, sorts in GRIDS.items()]
        self.statements, self.advice = Statements(roster), Caption(id="advice")
        self._buttons = [
            KeyCard(self.say.cap(Key.HINT), self.say("route.key.hint"), self.action_ask_for_a_hint),
            KeyCard(self.say.cap(Key.SUBMIT), self.say("route.key.hand_in"), self.action_hand_in),
        ]
        # A row of cells runs on through all three grids.
        self._side = len(roster.people)
        self._rows = [
            [cell for grid in self.grids for cell in grid.cells[row]] for row in range(self._side)
        ]
        self._cursor: Cell | KeyCard = self._rows[0][0]
        self._row = self._column = 0
        self._hint = ""
        self.add_class(f"-of-{self._side}")

    @property
    def roster(self) -> RosterView:
        assert self.game.view.roster is not None
        return self.game.view.roster

    def compose_middle(self) -> ComposeResult:
        self._cursor.has_cursor = True
        self._show()
        yield HorizontalGroup(*self.grids, id="grids")
        guardroom = Scenery((props.CLOCK, props.TEA, props.LAMP, props.TELEPHONE))
        yield Horizontal(self.statements, guardroom, id="desk")
        yield HorizontalGroup(self.advice, *self._buttons, id="foot")

    def own_hints(self) -> list[Hint]:
        keys = {Key.TICK: "tick", Key.CROSS: "cross", Key.HINT: "hint", Key.SUBMIT: "hand_in"}
        return [self.hint(key, name) for key, name in keys.items()]

    def on_cell_clicked(self, message: Cell.Clicked) -> None:
        """Each click goes one step round blank, cross and tick."""
        self._go_to(message.cell.pair)
        self._mark("tick" if message.cell.mark in ("cross", "tick") else "cross")

    def on_card_clicked(self, message: Card.Clicked) -> None:
        if isinstance(message.card, KeyCard):
            message.card.press()

    def action_move(self, down: int, across: int) -> None:
        """The buttons are one more row, under the last."""
        self._row = (self._row + down) % (self._side + 1)
        self._column = (self._column + across) % len(self._rows[0])
        if self._row < self._side:
            self._put_cursor(self._rows[self._row][self._column])
        else:
            is_on_first = self._cursor is self._buttons[0]
            self._put_cursor(self._buttons[1 if across and is_on_first else 0])

    def action_next_grid(self) -> None:
        self.action_move(0, self._side)

    def action_tick(self) -> None:
        self._cursor.press() if isinstance(self._cursor, KeyCard) else self._mark("tick")

    def action_cross(self) -> None:
        self._mark("cross")

    def action_ask_for_a_hint(self) -> None:
        reply = self.game.do("hint")
        if reply.refusal:
            self.advice.show(Content.styled(reply.refusal.message, "$alarm"))
            return
        hint = next(news for news in reply.events if isinstance(news, Hinted))
        self._hint = hint.text
        if isinstance(self._cursor, Cell):  # from the button, the next Enter would mark the cell
            self._go_to((min(hint.a, hint.b), max(hint.a, hint.b)))
        self._show()

    def action_hand_in(self) -> None:
        self.confirm(handing_in(self.say, self.roster.filled_in, self._hand_in))

    def action_scroll_text(self, where: str) -> None:
        self.statements.action_move(where)

    def _hand_in(self) -> None:
        self.game.do("hand_in")
        self.finish()

    def _go_to(self, pair: tuple[int, int]) -> None:
        for y, row in enumerate(self._rows):
            for x, cell in enumerate(row):
                if cell.pair == pair:
                    self._row, self._column = y, x
                    self._put_cursor(cell)

    def _put_cursor(self, onto: Cell | KeyCard) -> None:
        self._cursor.has_cursor = False
        self._cursor, onto.has_cursor = onto, True
        self._advise()

    def _mark(self, mark: str) -> None:
        if isinstance(cell := self._cursor, Cell):
            (a, b), self._hint = cell.pair, ""
            self.game.do("mark_cell", a=a, b=b, mark="blank" if cell.mark == mark else mark)
            self._show()

    def _show(self) -> None:
        for grid in self.grids:
            grid.show(self.roster)
        self.statements.show(self.roster)
        self._advise()
        self.changed()

    def _advise(self) -> None:
        if self._hint:
            self.advice.show(Content.styled(self._hint, "$moss"))
        elif self.roster.filled_in:
            self.advice.show(self.say("route.roster.filled_in"))
        elif isinstance(self._cursor, Cell):
            a, b = (self.roster.names[number] for number in self._cursor.pair)
            self.advice.show(self.say(f"route.roster.cell.{self._column // self._side}", a=a, b=b))
        else:
            self.advice.show("")
