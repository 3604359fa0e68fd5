"""The menu's questions: something to type, or one key to press."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.widgets import Input

from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.menu.menu import Menu
from minterm.ui.tui.modals.choose import Question
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.field import Field

LONGEST_ANSWER = 1000


class Ask(Question[None]):
    """It stays open, and says what is wrong, until the menu takes the answer."""

    BINDINGS: ClassVar[list[BindingType]] = []
    AUTO_FOCUS = "Field"

    def __init__(self, menu: Menu, prompt: str, is_key: bool) -> None:
        super().__init__(menu.title, [prompt], None)
        self._menu, self._is_key = menu, is_key
        self._problem = Caption(classes="problem")

    def compose_answers(self) -> ComposeResult:
        if not self._is_key:
            yield Field(LONGEST_ANSWER)
        yield self._problem

    def hints(self) -> list[Hint]:
        back = Hint(Key.BACK, self.say("menu.step_back"))
        return [back] if self._is_key else [Hint(Key.ENTER, self.say("advice.key.confirm")), back]

    def on_key(self, event: events.Key) -> None:
        if self._is_key and event.key != "escape":
            event.stop()
            self._try(event.character if event.is_printable and event.character else event.key)

    def on_input_submitted(self, message: Input.Submitted) -> None:
        self._try(message.value)

    def _try(self, text: str) -> None:
        self._menu.answer(text)
        if self._menu.question:
            self._problem.show(self._menu.problem)
        else:
            self.answer()
