"""Beside the dice: the boosts or result cards that could be played, and the other choices."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.table import Table
from rich.text import Text
from textual.content import Content
from textual.widget import Widget

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import ActionView, DeskView
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.roller import numbered
from minterm.ui.shared.keys import Key
from minterm.ui.tui.desk.fitting import rows_of
from minterm.ui.tui.palette import FADED
from minterm.ui.tui.widgets.choices import Choices


class HandRow(NamedTuple):
    """`action` is the screen's, as a binding would name it."""

    cap: str
    name: str
    action: str
    rule: str = ""
    is_usable: bool = True


class Hand(Choices, can_focus=False):
    """The screen moves its cursor. With nothing highlighted, the cursor is on the dice."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[HandRow] = []

    @property
    def at_cursor(self) -> HandRow | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def show_cards(self, model: DeskModel, view: DeskView, is_waiting: bool) -> None:
        """The `view` is a moment old while the dice linger, and then nothing `is_waiting`."""
        action, say = view.action, model.say
        assert action is not None
        if is_waiting and action.stage == "rolled":
            title, rows = say("table.roll.result_cards"), list(_after_the_roll(model, action))
        else:
            laid = len(action.boosts)
            slots = "■" * laid + "□" * (say.figure("table_boosts_per_roll") - laid)
            title = say("table.roll.boosts", slots=" ".join(slots))
            rows = list(_boosts(model, view, action))
            rows += _before_the_roll(model, action) if is_waiting else ()
        self.border_title, self.visible = Content(title), bool(rows)
        if rows != self.rows:
            is_same_list = [row.action for row in rows] == [row.action for row in self.rows]
            self.rows = rows
            self._set_rows(self.highlighted if is_same_list else None)

    def step(self, step: int) -> None:
        places = [None, *range(len(self.rows))]
        self.highlighted = places[(places.index(self.highlighted) + step) % len(places)]

    def on_resize(self) -> None:
        self._set_rows(self.highlighted)

    def _set_rows(self, cursor: int | None) -> None:
        """Rules are left out if they would push a card out of sight. The advice line has them."""
        indent = 2 + max((len(row.cap) for row in self.rows), default=0)
        texts = [text for row in self.rows for text in (row.name, row.rule) if text]
        needed = sum(rows_of(Content(text), self.size.width - indent) for text in texts)
        assert isinstance(self.parent, Widget)
        room = self.parent.region.bottom - self.region.y - self.gutter.height
        self.set_options(_option(row, indent, needed <= room) for row in self.rows)
        self.highlighted = cursor


def _option(row: HandRow, indent: int, has_rule: bool) -> Table:
    grid = Table.grid(expand=True)
    grid.add_column(width=indent)
    grid.add_column(ratio=1, overflow="fold")
    name = Text(row.name, ("bold" if row.rule else "") if row.is_usable else f"italic {FADED}")
    grid.add_row(Text(f"{row.cap:>{indent - 1}}", "bold"), name)
    if has_rule and row.rule:
        grid.add_row("", Text(row.rule, FADED))
    return grid


def _boosts(model: DeskModel, view: DeskView, action: ActionView) -> Iterator[HandRow]:
    for number, (index, card) in enumerate(numbered(view.boosts, action), 1):
        is_laid = index in action.boosts
        yield HandRow(
            str(number),
            f"{'■' if is_laid else '□'} {card.name}",
            f"number({number})",
            model.say("table.roll.resting") if card.resting else card.rule,
            is_laid or bool(model.offers("boost", index=index)),
        )


def _before_the_roll(model: DeskModel, action: ActionView) -> Iterator[HandRow]:
    say = model.say
    if stake := action.stake:
        pair = pair_text(stake.pair)
        name = say("table.roll.stake", count=stake.cards, number=stake.number, pair=pair)
        yield HandRow(say.cap(Key.STAKE), name, "stake")
    elif model.offers("stake"):
        yield HandRow(say.cap(Key.STAKE), say("advice.key.stake"), "stake")
    yield HandRow(say.cap(Key.PERSIST), say("advice.key.persist"), "repeat(True)")
    yield HandRow(say.cap(Key.BACK), say("advice.key.back"), "step_back")


def _after_the_roll(model: DeskModel, action: ActionView) -> Iterator[HandRow]:
    say = model.say
    for index, card in enumerate(model.view.result_cards):
        is_usable = bool(model.offers("result_card", index=index))
        yield HandRow(str(index + 1), card.name, f"number({index + 1})", card.rule, is_usable)
    yield HandRow(say.cap(Key.AGAIN), say("advice.key.accept_again"), "repeat(False)")
    yield HandRow(say.cap(Key.PERSIST), say("advice.key.persist"), "repeat(True)")
