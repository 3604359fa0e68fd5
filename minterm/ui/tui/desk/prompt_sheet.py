"""A prompt as a modal screen: a citizen's plea or deal, the assignment, a list of options."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen

from minterm.ui.shared.desk.model import Prompt
from minterm.ui.shared.desk.spots import ACTIONS
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.dossier_text import spoken
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.modals.choose import Choose
from minterm.ui.tui.widgets.choices import Row

_SHORTCUTS = (*ACTIONS, Key.ATTACH, Key.HAND_OVER, Key.CONFRONT, Key.PIN, Key.WARN, Key.BURN)


class PromptSheet(Choose):
    """Its result is the place of the option chosen. A decision opens with nothing chosen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(binding(key, f"shortcut('{key}')") for key in _SHORTCUTS),
        *(binding(key, f"at_table('{key}')") for key in (Key.HELP, Key.NOTEBOOK, Key.MENU)),
        Binding("right,tab", "step(1)", show=False),
        Binding("left", "step(-1)", show=False),
    ]

    def __init__(self, table: Screen[None], say: Wording, prompt: Prompt) -> None:
        self._table, self._answers = table, prompt.options
        quote = prompt.quote and spoken(say, prompt.quote, prompt.details)
        rows = [
            Row(option.label, dimmed=option.dimmed, cap=str(number))
            for number, option in enumerate(prompt.options, 1)
        ]
        rows[-1] = rows[-1]._replace(cap=say.cap(Key.BACK if len(rows) > 1 else Key.ENTER))
        text = [prompt.preface, quote, *prompt.text]
        super().__init__(prompt.title, text, rows, prompt.citizen, prompt.chosen)

    def hints(self) -> list[Hint]:
        choose, confirm, back, leave = super().hints()
        useful = [choose, confirm, back] if len(self._answers) > 1 else [confirm]
        if self.choices.highlighted is None:
            useful.remove(confirm)
        return [*useful, Hint(Key.HELP, self.say("advice.key.help")), leave]

    def on_option_list_option_highlighted(self) -> None:
        self.show_hints()

    def action_step_back(self) -> None:
        self.answer(len(self._answers) - 1)

    def action_step(self, step: int) -> None:
        if step > 0:
            self.choices.action_cursor_down()
        else:
            self.choices.action_cursor_up()

    def action_shortcut(self, key: str) -> None:
        for place, option in enumerate(self._answers):
            if option.key == key:
                self.answer(place)

    async def action_at_table(self, action: str) -> None:
        """The rules and the notebook can be read before answering."""
        await self._table.run_action(action)
