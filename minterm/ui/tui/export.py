"""The question from which an audit is saved to share."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import OptionList

from minterm.gameplay.game import AnyGame
from minterm.ui.export.sharing import KINDS, share
from minterm.ui.tui.keymap import digits
from minterm.ui.tui.modals.choose import Question
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Choices, Row


class Export(Question[None]):
    """It stays open to say where the file went. Enter then closes it."""

    BINDINGS: ClassVar[list[BindingType]] = [*digits("save", last=len(KINDS))]
    AUTO_FOCUS = "Choices"

    def __init__(self, game: AnyGame) -> None:
        say = self.say
        text = say("replay.export.sealed" if game.is_sealed else "replay.export.text")
        super().__init__(say("replay.export.title"), [text], None)
        self._game = game
        self._saved: int | None = None
        self._kinds, self._outcome = Choices(), Caption()
        self._kinds.show(Row(say(f"replay.export.{kind}")) for kind in KINDS)

    def compose_answers(self) -> ComposeResult:
        yield self._kinds
        yield self._outcome

    def action_save(self, number: int) -> None:
        self._saved = self._kinds.highlighted = number - 1
        outcome = share(KINDS[number - 1], self._game, self.app.store.profile)
        self._outcome.show(Content.styled(outcome, "bold"))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if message.option_index == self._saved:
            self.answer()
        else:
            self.action_save(message.option_index + 1)
