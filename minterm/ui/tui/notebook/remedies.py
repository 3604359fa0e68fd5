"""Warning somebody, or burning a page, while the notebook lies open."""

from collections.abc import Callable, Sequence
from functools import partial

from minterm.gameplay.desk.mystery import VersionView
from minterm.ui.shared import remedies
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.modals.choose import Choose
from minterm.ui.tui.modals.confirm import Confirm
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.pages import Errand
from minterm.ui.tui.widgets.choices import Row


class Remedies:
    """Either closes the notebook. A table makes the move itself, so that it can tell the news."""

    def __init__(
        self, app: BaseApp, book: Casebook, close: Callable[[Errand | None], object]
    ) -> None:
        self._app, self._game, self._say, self._close = app, book.game, book.say, close

    def warn(self, citizen: str) -> None:
        if self._is_allowed("warn", citizen=citizen):
            do = partial(self._do, Errand(citizen, verb="warn"), citizen=citizen)
            self._confirm(remedies.warning(self._game, self._say, citizen, do))

    def burn(self, pages: Sequence[VersionView]) -> None:
        def chosen(place: int | None) -> None:
            if place is not None:
                self.burn([pages[place]])

        if len(pages) > 1:
            rows = [Row(page.name) for page in pages]
            self._app.push_screen(Choose(self._say("april.burn.which"), [], rows), chosen)
        elif pages and self._is_allowed("burn", version=(page := pages[0]).id):
            do = partial(self._do, Errand(page.concerns, page.id, "burn"), version=page.id)
            self._confirm(remedies.burning(self._game, self._say, page, do))

    def _is_allowed(self, verb: str, **args: str) -> bool:
        if refusal := self._game.why_not(verb, **args):
            self._tell([refusal.message], tuple)
        return refusal is None

    def _confirm(self, question: Confirmation) -> None:
        def answered(is_yes: bool | None) -> None:
            if is_yes:
                question.do()

        self._app.push_screen(Confirm(question), answered)

    def _do(self, errand: Errand, **args: str) -> None:
        if self._game.has_a_table:
            self._close(errand)
        else:
            news = self._game.do(errand.verb, **args).events
            self._tell([each.text for each in news], partial(self._close, None))

    def _tell(self, text: Sequence[str], then: Callable[[], object]) -> None:
        def read(_: int | None) -> None:
            then()

        rows = [Row(self._say("prompts.confront.go_on"))]
        self._app.push_screen(Choose(self._say("reader.notebook.title"), text, rows), read)
