"""A question on a sheet of paper, with a numbered list of answers."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import OptionList

from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.base_screen import Result
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.modals.modal import Modal
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Choices, Row
from minterm.ui.tui.widgets.picture import Photograph, face_of
from minterm.ui.tui.widgets.sheet import Sheet


class Question(Modal[Result]):
    """A title and some paragraphs beside a photograph, and under them the answers."""

    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.BACK, "step_back"),
        binding(Key.READ_ON, "scroll_text('pagedown')"),
        *(
            Binding(key, f"scroll_text('{key}')", show=False, priority=True)
            for key in ("pageup", "pagedown")
        ),
    ]

    def __init__(self, title: str, text: Sequence[str | Content], person: str | None) -> None:
        super().__init__()
        paragraphs = [Content.styled(title.upper(), "bold $stamp"), *filter(None, text)]
        self._text = Sheet(Caption(Content("\n\n").join(paragraphs)), classes="text")
        self._person = person

    def compose_answers(self) -> ComposeResult:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        with VerticalGroup(classes="question"):
            with HorizontalGroup():
                if self._person:
                    yield Photograph(face_of(self.say.edition, self._person))
                yield self._text
            yield from self.compose_answers()

    def hints(self) -> list[Hint]:
        return [
            Hint(Key.DOWN, self.say("advice.key.choose"), "↑↓"),
            Hint(Key.ENTER, self.say("advice.key.confirm")),
            Hint(Key.BACK, self.say("advice.key.back")),
            Hint(Key.QUIT, self.say("advice.key.quit" if self.app.has_game else "reader.key.quit")),
        ]

    def action_step_back(self) -> None:
        self.answer()

    def action_scroll_text(self, where: str) -> None:
        self._text.action_move(where)


class Choose(Question[int]):
    """Its result is the place of the row chosen, or None for stepping back."""

    BINDINGS: ClassVar[list[BindingType]] = [*digits("pick")]
    AUTO_FOCUS = "Choices"

    def __init__(
        self,
        title: str,
        text: Sequence[str | Content],
        rows: Sequence[Row],
        person: str | None = None,
        cursor: int | None = 0,
    ) -> None:
        super().__init__(title, text, person)
        self.choices = Choices()
        self.choices.show(rows, cursor)

    def compose_answers(self) -> ComposeResult:
        yield self.choices

    def action_pick(self, number: int) -> None:
        self.choices.pick(number)

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        self.answer(message.option_index)
