"""The major's note during the guided first case. It lies wherever the table is not in use."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.message import Message

from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.spots import MARKET, SLOTS
from minterm.ui.tui.modals.lesson import with_keys
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.picture import Photograph

SUPERIOR = "stroyev"
# These speak of the top row, so the note must not lie on it.
OF_THE_MARKET = ("take", "forge")


class SkipLink(Caption):
    class Clicked(Message):
        pass

    def on_click(self) -> None:
        self.post_message(self.Clicked())


class CoachNote(HorizontalGroup):
    def __init__(self) -> None:
        super().__init__()
        self._photograph, self._heading = Photograph(), Caption(id="step")
        self._skip, self._text = SkipLink(), Caption(id="words")

    def compose(self) -> ComposeResult:
        yield self._photograph
        yield VerticalGroup(HorizontalGroup(self._heading, self._skip), self._text)

    def show(self, model: DeskModel, stage: Stage, is_large: bool) -> None:
        """On a large table it has the major's photograph, and room to stand beside the slots."""
        heading, said, keys = stage.words(model.say, model.slot_at_cursor)
        self._photograph.show(model.edition, SUPERIOR if is_large else None)
        self._heading.show(heading.upper())
        self._skip.show(model.say("lessons.skip"))
        gap = "\n\n" if is_large else " "
        self._text.show(Content(said + gap) + with_keys(keys).stylize_before("bold"))
        is_taking = model.cursor in MARKET or (model.holding and model.holding.verb == "take")
        needs_market = not model.view.action and (is_taking or stage.name in OF_THE_MARKET)
        is_room_low = is_large and not any(model.view.slots[SLOTS // 2 - 1 :])
        self.set_class(bool(needs_market or is_room_low), "-low")
