"""The choice after the short ending: open the whole file, or keep the rest sealed."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container, VerticalGroup
from textual.widgets import OptionList

from minterm.gameplay.game import AnyGame
from minterm.ui.shared.grave_moves import opening_the_whole_file
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.game_screen import MainScreen
from minterm.ui.tui.keymap import binding, digits
from minterm.ui.tui.widgets.caption import Caption
from minterm.ui.tui.widgets.choices import Choices, Row
from minterm.ui.tui.widgets.rim import Rim

OPEN, KEEP = 0, 1


class ChoiceScreen(MainScreen):
    """It closes on either answer, and the game then says which was given."""

    CSS_PATH = "choice.tcss"
    AUTO_FOCUS = "Choices"
    BINDINGS: ClassVar[list[BindingType]] = [binding(Key.BACK, "close"), *digits("pick", last=2)]

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game, self._choices = game, Choices()
        self._choices.show((Row(self.say(f"ending.choice.{n}")) for n in ("open", "keep")), KEEP)

    def compose_body(self) -> ComposeResult:
        say = self.say
        yield Rim(say("ending.choice.title"), say("menu.full_title"))
        with Container(id="table"), VerticalGroup(id="file"):
            yield Caption(say("player.archive.sealed").upper(), id="seal")
            yield from (
                Caption(text, classes="told") for text in say.paragraphs("ending.choice.text")
            )
            yield self._choices

    def hints(self) -> list[Hint]:
        say = self.say
        return [
            Hint(Key.DOWN, say("reader.key.choose"), "↑↓"),
            Hint(Key.ENTER, say("advice.key.confirm")),
            Hint(Key.BACK, say("ending.key.keep")),
        ]

    def action_pick(self, number: int) -> None:
        self._choices.pick(number)

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def answered(self) -> None:
        if not self._game.is_sealed:
            self.action_close()

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if message.option_index == OPEN:
            self.confirm(opening_the_whole_file(self.say, self._game.open_whole_file))
        else:
            self.action_close()
