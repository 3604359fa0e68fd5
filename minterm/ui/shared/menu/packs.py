"""The submenu of packs. One that is chosen goes on or off at once."""

from collections.abc import Callable, Sequence
from functools import partial

from minterm.gameplay.errors import UnusableError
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
    credit = pack.author and say("menu.packs.by", author=pack.author)
    item = partial(Item, pack.name, blurb=credit, detail=pack.fault or pack.about)
    if pack.is_given:
        tell = partial(setattr, menu, "problem", say("menu.packs.about_given"))
        return item(tell, say("menu.packs.given"))
    if pack.fault and not pack.is_on:
        return item(partial(_refuse, menu, pack), say("menu.packs.broken"), dimmed=True)
    turn = partial(once_saved, menu, partial(_turn, menu, pack, not pack.is_on))
    return item(turn, say(f"menu.packs.{'on' if pack.is_on else 'off'}"))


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
    menu.actions.restyle()
    menu.reload()
    menu.problem = "\n".join(filter(None, (*told, menu.problem)))
