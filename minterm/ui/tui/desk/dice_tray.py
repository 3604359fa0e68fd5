"""The dice of an action, with what they must show and what came of them."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.ui.shared.desk.describe import needs_text
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.fitting import BLANK, FittedText, lines, stamp
from minterm.ui.tui.widgets.dice import Dice

_STAMP_COLOURS = {"success": "$green-ink", "failure": "$shadow", "negative": "$stamp"}


class DiceTray(Vertical):
    class Clicked(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._needs, self._dice, self._verdict = FittedText("needs"), Dice(), FittedText("verdict")

    def compose(self) -> ComposeResult:
        yield from (self._needs, self._dice, self._verdict)

    def show(self, say: Wording, view: DeskView, frame: int | None, has_cursor: bool) -> None:
        """With a `frame`, the dice are still tumbling. Enter rolls them if it `has_cursor`."""
        action = view.action
        assert action is not None
        case = view.slots[action.slot]
        assert isinstance(case, CaseView)
        titles = [say(f"terms.action.{action.action}").upper()]
        if action.piece is not None:
            material = case.file[action.piece].material
            titles.insert(0, say("table.roll.stitching", material=material.name))
        needs, risk = Content(needs_text(say, action.needs)), None
        if pair := action.needs.negative:
            risk = Content.styled(say("table.roll.negative", pair=pair_text(pair)), "$alarm")
        heads = [Content.styled(title, "bold $brass") for title in titles]
        versions = [lines(head, needs, risk) for head in heads]
        self._needs.show(lines(heads[0], BLANK, needs, risk, BLANK), *versions, lines(needs, risk))
        if frame is not None:
            self._dice.tumble(frame)
            self._verdict.show(BLANK)
            return
        self._dice.faces = action.dice or (None, None)
        if action.outcome:
            verdict = say(f"table.outcome.{action.action}.{action.outcome}")
            self._verdict.show(stamp(verdict, _STAMP_COLOURS[action.outcome]))
        elif has_cursor:
            button = f" {say('table.roll.button').upper()} "
            self._verdict.show(Content.styled(button, "bold $ink on $brass"))
        else:
            self._verdict.show(BLANK)

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.post_message(self.Clicked())
