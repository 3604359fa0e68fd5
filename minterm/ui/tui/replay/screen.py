"""A replay: what was known and what was true on two sheets, and a mark for every step."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList

from minterm.gameplay.document import Entry, Step
from minterm.gameplay.game import AnyGame
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.base_screen import BaseScreen
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.reader import Index
from minterm.ui.tui.replay.timeline import GRAVE, Timeline
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Row
from minterm.ui.tui.widgets.entry import EntrySheet
from minterm.ui.tui.widgets.picture import Photograph
from minterm.ui.tui.widgets.rim import Rim

# The stylesheet shows the index from this width.
WIDTH_FOR_INDEX = 160


class ReplayScreen(BaseScreen[None]):
    CSS_PATH = "replay.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.LEFT, "step(-1)"),
        binding(Key.RIGHT, "step(1)"),
        binding(Key.UP, "move('up', -1)"),
        binding(Key.DOWN, "move('down', 1)"),
        binding(Key.READ_ON, "move('pagedown', 1)"),
        binding(Key.ENTER, "move('pagedown', 1)"),
        binding(Key.READ_BACK, "move('pageup', -1)"),
        binding(Key.NEXT, "next_grave"),
        binding(Key.BACK, "close"),
        Binding("pagedown", "move('pagedown', 1)", show=False),
        Binding("pageup", "move('pageup', -1)", show=False),
        *(Binding(key, f"go_to_edge('{key}')", show=False) for key in ("home", "end")),
    ]

    def __init__(self, game: AnyGame, is_alone: bool = False) -> None:
        """If it `is_alone`, no screen lies under it, and closing it leaves the game."""
        super().__init__()
        nothing = Step(self.say("replay.no_steps"), (), ())
        self.steps = game.replay() or (nothing,)
        self.at = 0
        self._is_alone = is_alone
        self._rim, self._index = Rim(self.say("replay.title")), Index(numbered=False)
        self._photograph, self._decision = Photograph(), Caption(id="decision")
        self._sheets = EntrySheet(id="known"), EntrySheet(id="truth")
        self._timeline = Timeline(self.steps)

    def compose_body(self) -> ComposeResult:
        yield self._rim
        with Horizontal():
            yield self._index
            with Vertical():
                yield Horizontal(self._photograph, id="sitter")
                yield self._decision
                yield Horizontal(*self._sheets)
        yield self._timeline

    def on_mount(self) -> None:
        for sheet in self._sheets:
            sheet.border_title = Content(self.say(f"replay.{sheet.id}").upper())
        self._show()

    def on_resize(self, event: events.Resize) -> None:
        # A long game has thousands of steps, so they are listed only once the list is in sight.
        if event.size.width >= WIDTH_FOR_INDEX and not self._index.option_count:
            rows = (Row(f"{GRAVE if s.is_grave else '·'} {s.title}") for s in self.steps)
            self._index.show(rows, self.at)

    def hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.READ_ON, say("reader.key.read_on")),
            Hint(Key.RIGHT, say("replay.key.step"), "←→"),
            Hint(Key.NEXT, say("replay.key.grave")),
            Hint(Key.BACK, say("reader.key.back")),
        ]

    def action_step(self, step: int) -> None:
        self._go(self.at + step)

    def action_move(self, where: str, step: int) -> None:
        """Both sheets, or when neither can move, the step."""
        if not self._move_sheets(where):
            self._go(self.at + step)

    def action_go_to_edge(self, edge: str) -> None:
        if not self._move_sheets(edge):
            self._go(0 if edge == "home" else len(self.steps) - 1)

    def action_next_grave(self) -> None:
        graves = (n for n, step in enumerate(self.steps) if step.is_grave and n > self.at)
        self._go(next(graves, len(self.steps) - 1))

    def action_close(self) -> None:
        if self._is_alone:
            self.app.action_leave()
        elif self.is_active:
            self.dismiss()

    def on_entry_sheet_clicked(self) -> None:
        self.action_move("pagedown", 1)

    def on_timeline_chosen(self, message: Timeline.Chosen) -> None:
        self._go(message.step)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self._go(message.option_index)

    def _move_sheets(self, where: str) -> bool:
        moved = [sheet.action_move(where) for sheet in self._sheets]
        return any(moved)

    def _go(self, step: int) -> None:
        if 0 <= step < len(self.steps) and step != self.at:
            self.at = step
            self._show()

    def _show(self) -> None:
        say, step, (known, truth) = self.say, self.steps[self.at], self._sheets
        self._rim.note = say("reader.page", page=self.at + 1, pages=len(self.steps))
        self._photograph.show(say.edition, step.citizen)
        self._decision.show(Content.styled(step.title, "$alarm" if step.is_grave else "$chalk"))
        end = say("reader.end") if self.at == len(self.steps) - 1 else ""
        known.show(say.edition, Entry("", step.known))
        truth.show(say.edition, Entry("", step.truth), end)
        self._timeline.at = self.at
        if self._index.option_count:
            self._index.highlighted = self.at
