"""What the folder and the details share: reading marked lines, and pinning."""

from collections.abc import Sequence
from itertools import chain
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from minterm.gameplay.desk.mystery import DetailView
from minterm.ui.shared.keys import LAST_DIGIT, Hint, Key
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.notebook.casebook import Casebook, Passage
from minterm.ui.tui.notebook.formed_screen import FormedScreen
from minterm.ui.tui.notebook.leaves import Leaves
from minterm.ui.tui.notebook.page_widget import PageWidget
from minterm.ui.tui.notebook.sorting import Group
from minterm.ui.tui.notebook.tray import Tray
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.long_list import LongList


class PinningPage(PageWidget):
    """An index of groups, the leaves of the one chosen, and the tray with the pinned detail."""

    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.UP, "climb(-1)"),
        binding(Key.DOWN, "climb(1)"),
        binding(Key.LEFT, "step(-1)"),
        binding(Key.RIGHT, "step(1)"),
        binding(Key.READ_ON, "turn(1)"),
        binding(Key.READ_BACK, "turn(-1)"),
        binding(Key.ENTER, "pin"),
        Binding("pagedown", "leap(1)", show=False),
        Binding("pageup", "leap(-1)", show=False),
        Binding("home", "go_to_group(0)", show=False),
        Binding("end", "go_to_group(-1)", show=False),
        *digits("pick"),
    ]

    def __init__(self, book: Casebook, groups: list[Group], how: str) -> None:
        super().__init__(book)
        self.heading, self.index = Caption(classes="heading"), LongList()
        self.leaves, self.tray = Leaves(book), Tray(book, how)
        self.cursor = ""
        self._list(groups)

    @property
    def topic(self) -> str | None:
        return self.cursor or None

    @property
    def lead(self) -> DetailView | None:
        return self.book.details.get(self.cursor)

    @property
    def way_back(self) -> str:
        return self.say("notebook.key.let_go") if self.book.held else ""

    @property
    def is_at_its_subject(self) -> bool:
        """Whether the page lists all that is on the pinned detail's subject."""
        return False

    def compose(self) -> ComposeResult:
        with Horizontal(classes="reading"):
            yield Vertical(*self.compose_index(), classes="index")
            yield self.leaves
        yield self.tray

    def compose_index(self) -> ComposeResult:
        yield self.heading
        yield self.index

    def passages(self) -> Sequence[Passage]:
        """Those that the leaves run through."""
        return self.groups[self.index.cursor].passages

    def why_blank(self) -> str:
        return self.say("notebook.details.empty")

    def arrive(self, at: str | None) -> None:
        own = self.book.lines.get(at or "")
        self.go_to(own[0][0].id if own else at or self.cursor)

    def step_back(self) -> None:
        self._pin(self.book.game.pinned or "")

    def regroup(self, groups: list[Group], cursor: str) -> None:
        self._list(groups)
        self.go_to(cursor)

    def go_to(self, detail: str, outcome: str = "") -> None:
        """In the group that is open if it is there, and to the very first if it is nowhere."""
        if not self.groups:
            self.cursor = ""
            self.leaves.show_blank(self.why_blank())
        else:
            holders = (n for n in self._nearest_first() if detail in self._ids[n])
            if (place := next(holders, None)) is None:
                place, detail = 0, self._ids[0][0]
            self.index.point_at(place)
            self.cursor = detail
            self.leaves.show(self.passages(), self.groups[place].is_whole, detail, self._ids[place])
        self.tray.show(self.cursor, outcome, self.is_at_its_subject)
        self.changed()

    def pin_hints(self, group: str) -> list[Hint]:
        say = self.say
        pin = say("notebook.key.pair" if self.book.held else "notebook.key.pin")
        hints = [
            Hint(Key.ENTER, pin, f"1-{LAST_DIGIT}"),
            Hint(Key.DOWN, say(f"notebook.key.{group}"), "↑↓"),
        ]
        return hints if self.groups else []

    def partner_hints(self) -> list[Hint]:
        """The quick ways to a second detail."""
        same, find = (self.say(f"notebook.key.{name}") for name in ("same_subject", "find"))
        return [Hint(Key.STITCH, same), Hint(Key.SEARCH, find)] if self.book.held else []

    def reading_hints(self) -> list[Hint]:
        hints = [Hint(Key.RIGHT, self.say("notebook.key.detail"), "←→")]
        return [Hint(Key.READ_ON, self.say("reader.key.read_on")), *hints] if self.groups else []

    def action_go_to_group(self, place: int, detail: int = 0) -> None:
        if self.groups:
            self.index.point_at(place % len(self.groups))
            self.go_to(self._ids[self.index.cursor][detail])

    def action_climb(self, step: int) -> None:
        if self.index.cursor + step >= 0:
            self.action_go_to_group(self.index.cursor + step)
        elif self.has_focus:
            self.pass_top()

    def action_leap(self, direction: int) -> None:
        place = self.index.cursor + direction * self.index.size.height
        self.action_go_to_group(max(0, min(place, len(self.groups) - 1)))

    def action_step(self, step: int) -> None:
        ids = self._ids[self.index.cursor] if self.groups else []
        if ids and 0 <= (place := ids.index(self.cursor) + step) < len(ids):
            self.go_to(ids[place])
        else:
            self.action_go_to_group(self.index.cursor + step, 0 if step > 0 else -1)

    def action_turn(self, direction: int) -> None:
        if detail := self.leaves.turned(direction):
            self.go_to(detail)
        else:
            self.action_go_to_group(self.index.cursor + direction)

    def action_pick(self, digit: int) -> None:
        if detail := self.leaves.numbered.get(digit):
            self.cursor = detail
            self.action_pin()
        else:
            self.go_to(self.cursor, self.say("notebook.pin.no_such_digit", digit=digit))

    def action_pin(self) -> None:
        if self.cursor:
            self._pin(self.cursor)

    def on_leaves_clicked(self, message: Leaves.Clicked) -> None:
        self.cursor = message.detail
        self.action_pin()

    def on_leaves_wheeled(self, message: Leaves.Wheeled) -> None:
        self.action_turn(message.direction)

    def on_long_list_pointed(self, message: LongList.Pointed) -> None:
        self.action_go_to_group(message.place)

    def _list(self, groups: list[Group]) -> None:
        self.groups = groups
        self._ids = [[detail.id for detail in chain(*group.passages)] for group in groups]
        self.index.show([Row(group.title) for group in groups])

    def _nearest_first(self) -> chain[int]:
        return chain([self.index.cursor], range(len(self.groups)))

    def _pin(self, detail: str) -> None:
        outcome = self.book.pin(detail)
        if isinstance(outcome, str):
            self.go_to(self.cursor, outcome)
            return
        self.leaves.measure_again()  # the ticks take room
        self.go_to(self.cursor)
        self.app.push_screen(FormedScreen(self.book, outcome), self.leave)
