"""What the screens of a game in play share: the menu, help, lessons and confirmations."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import BindingType
from textual.message import Message

from minterm.gameplay.game import AnyGame
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.lessons import Tutor
from minterm.ui.tui.base_screen import BaseScreen
from minterm.ui.tui.keymap import binding
from minterm.ui.tui.modals.confirm import Confirm
from minterm.ui.tui.modals.lesson import Lesson


class MainScreen(BaseScreen[None]):
    """A screen that is not a question, and so can ask one."""

    tutor: Tutor | None = None

    @property
    def is_listening(self) -> bool:
        """Whether something is being told or asked, which no lesson should break in on."""
        return False

    @property
    def lessons_on_top(self) -> bool:
        """For a screen whose choices and news are at its foot."""
        return False

    @property
    def takes_text(self) -> bool:
        """Whether a digit is typed into a field here, and so cannot choose anything."""
        return False

    @property
    def rows_of_news(self) -> int:
        """How many rows at the foot a lesson must leave in sight."""
        return 0

    def changed(self) -> None:
        """Call after every change. It brings the key bar up to date and gives any lesson due."""
        self.show_hints()
        self.call_later(self._teach)

    def confirm(self, question: Confirmation | None, unasked: Callable[[], object] = tuple) -> None:
        """Ask before something that cannot be undone. With no question, do `unasked` instead."""
        if question is None:
            unasked()
            return

        def answer(is_yes: bool | None) -> None:
            question.do() if is_yes else question.cancel()
            self.answered()

        self.app.push_screen(Confirm(question), answer)

    def answered(self) -> None:
        """Called once either answer to a confirmation has been acted on."""

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.call_later(self._teach)

    def _teach(self) -> None:
        is_free = self.is_active and not self.is_listening
        if self.tutor and is_free and (due := self.tutor.explanation(self.say)):
            place = self.lessons_on_top, self.rows_of_news
            self.app.push_screen(Lesson(self.tutor, due, *place, self.takes_text))


class GameScreen(MainScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        binding(Key.MENU, "menu"),
        binding(Key.HELP, "help"),
        binding(Key.REPLAY, "look_back('replay')"),
        binding(Key.EXPORT, "look_back('export')"),
    ]

    class ShowMenu(Message):
        pass

    class Finished(Message):
        """This screen's part of the game is over, and the game says which comes next."""

    class LookBack(Message):
        """The player wants the finished game replayed, or saved to share."""

        def __init__(self, how: Key) -> None:
            super().__init__()
            self.how = how

    # The whole game, of which this screen may show only a part. The app sets it.
    whole_game: AnyGame | None = None

    def standing_hints(self) -> list[Hint]:
        """What ends the key bar in every mode."""
        return [Hint(key, self.say(f"advice.key.{key}")) for key in (Key.MENU, Key.HELP, Key.QUIT)]

    def last_hints(self) -> list[Hint]:
        """The keys that a game gains when it is over."""
        if not (self.whole_game and self.whole_game.over) or self.is_listening:
            return []
        keys = (Key.REPLAY,) if self.app.store.is_hosted else (Key.REPLAY, Key.EXPORT)
        return [Hint(key, self.say(f"replay.key.{key}")) for key in keys]

    def action_menu(self) -> None:
        self.app.post_message(self.ShowMenu())

    def action_help(self) -> None:
        raise NotImplementedError

    def action_look_back(self, how: str) -> None:
        if any(hint.key == how for hint in self.last_hints()):
            self.app.post_message(self.LookBack(Key(how)))

    def finish(self) -> None:
        self.app.post_message(self.Finished())
