"""The first submenu of the menu."""

from functools import partial

from minterm.ui.shared.menu import packs, past_games
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on
from minterm.ui.shared.menu.seeds import seed_item
from minterm.ui.shared.menu.settings import settings
from minterm.ui.shared.menu.unsaved import UNSAVED, once_saved
from minterm.ui.shared.modes import MODES, all_the_rules


def open_at(menu: Menu, mode: str) -> None:
    """The first submenu, and over it that of the `mode`, if it has one.
    `UNSAVED` is for a player who wanted to leave, and whose game could not be written."""
    menu.open("", _front)
    if mode in MODES and (submenu := MODES[mode].submenu):
        menu.open(mode, submenu)
    elif mode == UNSAVED:
        once_saved(menu, menu.actions.leave)


def _front(menu: Menu) -> list[Item]:
    say, leave = menu.say, partial(once_saved, menu, menu.actions.leave)
    return [
        *going_on(menu),
        *(mode.item(menu) for mode in MODES.values() if mode.item),
        *(menu.opening(name, mode.submenu) for name, mode in MODES.items() if mode.submenu),
        seed_item(menu),
        menu.opening("past", past_games.submenu),
        Item(say("menu.rules"), lambda: menu.actions.read(all_the_rules(menu.say))),
        menu.opening("settings", settings),
        *([menu.opening("packs", packs.submenu)] if menu.store.packs_folder else []),
        Item(say("menu.leave"), leave, does=say("reader.key.quit")),
    ]
