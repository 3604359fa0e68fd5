"""The submenu of packs. One that is chosen goes on or off at once."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from minterm.gameplay.errors import MissingPackError, UnusableError
from minterm.gameplay.store import ListedPack
from minterm.ui.shared.confirmation import Confirmation
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.unsaved import once_saved


def submenu(menu: Menu) -> list[Item]:
    items = [_item(menu, pack) for pack in menu.store.packs()]
    if not items:
        where = menu.say("menu.packs.where", folder=menu.store.packs_folder)
        tell = partial(setattr, menu, "problem", where)
        items.append(Item(menu.say("menu.packs.none"), tell, detail=where, dimmed=True))
    return items


def offer_to_turn_on(menu: Menu, names: Sequence[str], then: Callable[[], object]) -> bool:
    """Asks, if all the packs that a save lacks are in the player's folder and can be used."""
    usable = {pack.name: pack for pack in menu.store.packs() if not pack.fault}
    if not names or not all(name in usable for name in names):
        return False

    def turn_on() -> None:
        for name in names:
            _turn(menu, usable[name], True)
        then()

    say = partial(menu.say, count=len(names), packs=menu.store.edition.words.series(names))
    title, text, label = (say(f"menu.packs.offer.{part}") for part in ("title", "text", "do"))
    menu.confirm(Confirmation(title, (text,), label, turn_on))
    return True


def _item(menu: Menu, pack: ListedPack) -> Item:
    say = menu.say
    detail = pack.fault or " ".join(_particulars(menu, pack))
    item = partial(Item, pack.name, blurb=pack.about, detail=detail, does=say("menu.packs.why"))
    if pack.is_given:
        tell = partial(setattr, menu, "problem", say("menu.packs.about_given"))
        return item(tell, say("menu.packs.given"))
    if pack.fault and not pack.is_on:
        return item(partial(_refuse, menu, pack), say("menu.packs.broken"), dimmed=True)
    turn = partial(once_saved, menu, partial(_turn, menu, pack, not pack.is_on))
    now, then = ("on", "off") if pack.is_on else ("off", "on")
    return item(turn, say(f"menu.packs.{now}"), does=say(f"menu.packs.turn_{then}"))


def _particulars(menu: Menu, pack: ListedPack) -> Iterator[str]:
    say, words = menu.say, menu.store.edition.words
    if pack.author:
        yield words.sentence(say("menu.packs.by", author=pack.author))
    if things := [say(f"menu.packs.added.{kind}", count=count) for kind, count in pack.adds]:
        yield say("menu.packs.adds", things=words.series(things))
    if pack.changes or not things:
        yield say("menu.packs.changes", count=pack.changes)


def _is_needed(menu: Menu, pack: ListedPack) -> bool:
    """Whether the game that the menu would go on with is shut for want of it."""
    unfinished = (save for save in menu.store.saves() if save.mode and not save.over)
    try:
        if latest := min(unfinished, key=lambda save: save.is_empty, default=None):
            menu.store.look_at(latest.name)
    except UnusableError as error:
        return isinstance(error, MissingPackError) and pack.name in error.names
    return False


def _refuse(menu: Menu, pack: ListedPack) -> None:
    """If it broke while it was on, the player has now been told for the last time."""
    menu.store.forget_pack(pack.path)
    raise UnusableError(pack.fault)


def _turn(menu: Menu, pack: ListedPack, on: bool) -> None:
    """The open game is closed, so that it can go on only as its save allows."""
    session = menu.session
    menu.store.turn_pack(pack.path, on)
    told = menu.store.profile.take_problems()
    if session:
        session.abandon()  # it has just been written
        if all(save.name != session.name for save in menu.store.saves()):
            told.append(menu.say("menu.packs.closed_elsewhere", file=session.name))
    if not on and _is_needed(menu, pack):
        told.append(menu.say("menu.packs.needed"))
    menu.actions.restyle()
    menu.reload()
    menu.problem = "\n".join(filter(None, (*told, menu.problem)))
