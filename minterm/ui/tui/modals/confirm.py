"""The question before anything that cannot be undone. The cursor starts on the harmless answer."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.keys import YES_LETTER, Key
from minterm.ui.tui.modals.choose import Question
from minterm.ui.tui.widgets.choices import Choices, Row

YES, NO = 0, 1


class Confirm(Question[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(YES_LETTER, "say_yes", show=False),
        Binding("left,right,tab", "cross_over", show=False),
    ]
    AUTO_FOCUS = "Choices"

    def __init__(self, question: Confirmation) -> None:
        super().__init__(question.title, question.text, question.citizen)
        # If the player has put this very move on `y`, a doubled key must not confirm it.
        self._takes_letter = self.app.last_key != YES_LETTER
        yes = YES_LETTER if self._takes_letter else "", question.label
        no = self.say.cap(Key.BACK), question.cancel_label or self.say("prompts.cancel")
        self._buttons = Choices(numbered=False)
        self._buttons.show([Row(label, cap=cap or " ") for cap, label in (yes, no)], NO)

    def compose_answers(self) -> ComposeResult:
        yield self._buttons

    def action_say_yes(self) -> None:
        if self._takes_letter:
            self.answer(True)

    def action_cross_over(self) -> None:
        self._buttons.action_cursor_down()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.answer(message.option_index == YES)
