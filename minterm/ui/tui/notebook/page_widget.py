"""What every page of the notebook has."""

from textual import getters
from textual.message import Message
from textual.widget import Widget

from minterm.gameplay.desk.mystery import DetailView
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.pages import Errand
from minterm.ui.tui.notebook.remedies import Remedies


class PageWidget(Widget, can_focus=True):
    """The one that lies open has the focus, and so its bindings come before the screen's."""

    app = getters.app(BaseApp)

    class Changed(Message):
        """Its keys may be different now."""

    class PassedTop(Message):
        """The cursor has gone up off the page, to the tabs."""

    class Left(Message):
        """The player has finished with the notebook, and may want something done at the table."""

        def __init__(self, errand: Errand | None) -> None:
            super().__init__()
            self.errand = errand

    def __init__(self, book: Casebook) -> None:
        super().__init__()
        self.book = book

    @property
    def say(self) -> Wording:
        return self.book.say

    @property
    def remedies(self) -> Remedies:
        return Remedies(self.app, self.book, lambda errand: self.post_message(self.Left(errand)))

    def remedy_hints(self, citizen: str, has_pages: bool) -> list[Hint]:
        is_at_home = self.book.whereabouts.get(citizen) in ("table", "released")
        keys = [*([Key.WARN] if is_at_home else []), *([Key.BURN] if has_pages else [])]
        return [Hint(key, self.say(f"notebook.key.{key}")) for key in keys]

    @property
    def page_hint(self) -> Hint:
        return Hint(Key.NEXT, self.say("notebook.key.page"))

    @property
    def topic(self) -> str | None:
        """The detail, exhibit or person in hand, at which another page may open."""
        return None

    @property
    def lead(self) -> DetailView | None:
        """The detail whose line goes along to the register."""
        return None

    @property
    def way_back(self) -> str:
        """What Esc would undo here. If nothing, it closes the notebook."""
        return ""

    def step_back(self) -> None:
        """Called only while there is a `way_back`."""

    def arrive(self, at: str | None) -> None:
        """It has been turned to, and other pages may have changed the notebook."""
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        raise NotImplementedError

    def changed(self) -> None:
        self.post_message(self.Changed())

    def pass_top(self) -> None:
        self.post_message(self.PassedTop())

    def leave(self, errand: Errand | None) -> None:
        if errand:
            self.post_message(self.Left(errand))
