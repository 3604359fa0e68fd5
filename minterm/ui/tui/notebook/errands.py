"""The way from a version to the table: confronting its person, or sending for them first."""

from collections.abc import Callable

from minterm.gameplay.desk.mystery import VersionView
from minterm.ui.shared.keys import Hint, Key
from minterm.ui.tui.base_app import BaseApp
from minterm.ui.tui.notebook.casebook import Casebook
from minterm.ui.tui.notebook.pages import Errand
from minterm.ui.tui.register.warrants import clear_to_send


def errand_hints(book: Casebook, version: VersionView) -> list[Hint]:
    if (errand := _errand(book, version)) is None:
        return []
    key = "notebook.key.confront" if errand.version else "notebook.key.send_for"
    return [Hint(Key.ENTER, book.say(key, surname=book.say.edition.surname(errand.citizen)))]


def start_errand(
    app: BaseApp, book: Casebook, version: VersionView, go: Callable[[Errand], object]
) -> str:
    """It calls `go` if the table can make the move, and otherwise returns why not."""
    game, errand = book.game, _errand(book, version)
    if errand is None:
        return ""
    if errand.version is None:
        return clear_to_send(app, game, errand.citizen, lambda: go(errand))
    waiting = (getattr(slot, "versions_to_put", ()) for slot in game.view.slots)
    slot = next(place for place, versions in enumerate(waiting) if version.id in versions)
    if refusal := game.why_not("confront", slot=slot, version=version.id):
        return refusal.message
    go(errand)
    return ""


def _errand(book: Casebook, version: VersionView) -> Errand | None:
    if version.answer is not None or not book.game.has_a_table:
        return None
    where = book.whereabouts.get(version.concerns)
    if where == "table":
        return Errand(version.concerns, version.id)
    return Errand(version.concerns) if where is None and book.exhibits else None
