"""The saves in the menu: starting one, going on with one, listing them, and deleting them."""

from collections.abc import Callable, Sequence
from functools import partial

from minterm.gameplay.errors import MissingPackError, UnusableError
from minterm.gameplay.modes import Opening
from minterm.gameplay.printable import printable
from minterm.gameplay.store import Saved
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.packs import offer_to_turn_on
from minterm.ui.shared.menu.unsaved import once_saved

# A save has to be loaded to tell its progress, so they come so many at a time.
SAVES_AT_A_TIME = 7


def starting(menu: Menu, opening: Opening) -> Callable[[], object]:
    return partial(
        once_saved, menu, lambda: menu.actions.play(menu.store.start(opening, menu.seed))
    )


def going_on(menu: Menu, mode: str | None = None) -> list[Item]:
    """The game that was stepped away from, or the latest unfinished one, of a mode or of any.
    An empty game hides no game with a move in it."""
    try:
        held, latest = _unfinished(menu, mode)
    except UnusableError as error:
        menu.problem = str(error)
        return []
    first = held or latest
    if first is None:
        return []
    items = [_go_on(menu, first, menu.say(f"menu.{first.mode}.go_on"))]
    if held and held.is_empty and latest and not latest.is_empty:
        items.append(_go_on(menu, latest, menu.say("menu.earlier_game")))
    return [item._replace(resumes=True) for item in items]


def _unfinished(menu: Menu, mode: str | None) -> tuple[Saved | None, Saved | None]:
    """The open game, and the latest of the others. A damaged newest save is named at once."""
    held = latest = None
    game = menu.session and menu.session.game
    if menu.session and game and not game.over and mode in (None, game.view.mode):
        # It may be ahead of its save, or lie in another folder.
        held = Saved(menu.session.name, None, game.view.mode, False, not game.commands)
    for place, save in enumerate(menu.store.saves()):
        if not (place or save.mode or mode):
            try:
                menu.store.look_at(save.name)
            except UnusableError as error:
                menu.problem = str(error)
        if save.mode and mode in (None, save.mode) and not (save.over or _is_held(menu, save)):
            if not save.is_empty:
                return held, save
            latest = latest or save
    return held, latest


def _go_on(menu: Menu, save: Saved, label: str) -> Item:
    when = menu.store.local_time(save)
    blurb = menu.say("menu.last_played", when=when)
    return Item(label, partial(_take_up, menu, save), when[:10], blurb)


def _take_up(menu: Menu, save: Saved) -> None:
    if menu.session and _is_held(menu, save):
        menu.actions.play(menu.session)
    else:
        once_saved(menu, partial(_open, menu, save))


def _open(menu: Menu, save: Saved) -> None:
    try:
        menu.actions.play(menu.store.take_up(save.name))
    except MissingPackError as error:
        if not offer_to_turn_on(menu, error.names, partial(_open, menu, save)):
            raise UnusableError(_lacking(menu, error)[1]) from None


def _lacking(menu: Menu, error: MissingPackError) -> tuple[str, str]:
    """The label and the account of a save that does not open with the packs in use."""
    if not error.names:
        return menu.say("menu.saves.misfit"), str(error).partition("\n")[0]
    names = menu.store.edition.words.series([printable(name[:40]) for name in error.names[:5]])
    say = partial(menu.say, count=len(error.names), packs=names)
    about = "about_needs" if menu.store.packs_folder else "about_needs_hosted"
    return say("menu.saves.needs"), say(f"menu.saves.{about}")


def to_open(menu: Menu, first: int = 0) -> list[Item]:
    """The submenu of saves to open: the unfinished first, and the empty last."""
    saves = sorted(menu.store.saves(), key=lambda save: (save.is_empty, save.over))
    return _listed(menu, saves, first, to_open, lambda save, _: _take_up(menu, save))


def to_delete(menu: Menu, first: int = 0) -> list[Item]:
    saves = list(menu.store.saves())

    def ask(save: Saved, about: str) -> None:
        _ask_to_delete(menu, [save], about)

    items = _listed(menu, saves, first, to_delete, ask)
    spent = [save for save in saves if save.over or (save.is_empty and not _is_held(menu, save))]
    if len(spent) > 1 and not first:
        about = menu.say("menu.delete.about_spent", count=len(spent))
        delete = partial(_ask_to_delete, menu, spent, about)
        items.append(Item(menu.say("menu.delete.spent"), delete, str(len(spent)), about))
    return items


def _listed(
    menu: Menu,
    saves: Sequence[Saved],
    first: int,
    submenu: Callable[..., list[Item]],
    choose: Callable[[Saved, str], object],
) -> list[Item]:
    items, last = [], first + SAVES_AT_A_TIME
    for save in saves[first:last]:
        label, about = _described(menu, save)
        items.append(
            Item(label, partial(choose, save, about), menu.store.local_time(save)[5:], about)
        )
    if older := len(saves[last:]):
        onward = partial(menu.open, menu.submenu, partial(submenu, first=last))
        items.append(Item(menu.say("menu.saves.older", count=older), onward))
    if not (saves or menu.problem):
        menu.problem = menu.say("menu.saves.none")
    return items


def _described(menu: Menu, save: Saved) -> tuple[str, str]:
    say = menu.say
    try:
        game = menu.game_in(save.name)
    except MissingPackError as error:
        return _lacking(menu, error)
    except UnusableError:
        return say("menu.saves.damaged"), say("menu.saves.about_damaged")
    state, when = "finished" if game.over else "unfinished", menu.store.local_time(save)
    fields = {"mode": say(f"menu.{game.view.mode}.title"), "progress": game.progress()}
    about = say(f"menu.saves.about_{state}", when=when, seed=game.view.seed, **fields)
    return say(f"menu.saves.{state}", **fields), about


def _is_held(menu: Menu, save: Saved) -> bool:
    return menu.session is not None and menu.session.name == save.name


def _ask_to_delete(menu: Menu, saves: Sequence[Saved], about: str) -> None:
    say, count = menu.say, len(saves)
    title, text = say("menu.delete.question", count=count), (about, say("menu.delete.for_good"))
    menu.confirm(Confirmation(title, text, say("menu.delete.do"), partial(_delete, menu, saves)))


def _delete(menu: Menu, saves: Sequence[Saved]) -> None:
    """Deletes saves. One that cannot be deleted does not hold up the rest."""
    failures = []
    for save in saves:
        if menu.session and _is_held(menu, save):
            menu.session.abandon()
        try:
            menu.store.delete(save.name)
        except UnusableError as error:
            failures.append(error)
    menu.reload()
    if failures:
        raise failures[0]
    menu.problem = menu.say("menu.delete.done", count=len(saves))
