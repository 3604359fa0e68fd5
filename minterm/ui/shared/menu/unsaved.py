"""Leaving a game. One that is not on disk is never dropped unasked."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.store import Session
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.menu.menu import Item, Menu, Question

UNSAVED = "unsaved_game"

Then = Callable[[], object]


def failure_to_save(session: Session | None) -> str | None:
    """Write the open game now, and return the cause if that fails."""
    try:
        if session:
            session.flush()
    except UnusableError as error:
        return str(error)
    return None


def once_saved(menu: Menu, then: Then) -> None:
    if (session := menu.session) and (failure := failure_to_save(session)):
        menu.open(UNSAVED, partial(_remedies, session, then))
        menu.problem = failure
    else:
        then()


def _remedies(session: Session, then: Then, menu: Menu) -> list[Item]:
    say = menu.say

    def go_on_after(remedy: Then) -> None:
        remedy()
        menu.question = None
        menu.back()
        then()

    def ask_where() -> None:
        menu.question = Question(
            say("menu.unsaved_game.where"),
            lambda name: go_on_after(partial(session.move_to, name.strip() or ".")),
        )

    give_up = Confirmation(
        say("menu.unsaved_game.give_up_title"),
        (say("menu.unsaved_game.give_up_text"),),
        say("menu.unsaved_game.give_up"),
        partial(go_on_after, session.abandon),
    )
    items = [Item(say("menu.unsaved_game.again"), partial(go_on_after, session.flush))]
    if not menu.store.is_hosted:
        items.append(Item(say("menu.unsaved_game.elsewhere"), ask_where))
    return [*items, Item(give_up.label, partial(menu.confirm, give_up))]
