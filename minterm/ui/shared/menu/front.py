"""The first submenu of the menu."""

from minterm.ui.shared.menu import new_games, past_games
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on
from minterm.ui.shared.menu.seeds import seed_item
from minterm.ui.shared.menu.settings import settings
from minterm.ui.shared.menu.unsaved import UNSAVED, once_saved
from minterm.ui.shared.topics import all_the_rules

_MODES = {
    "inquiry": new_games.stories,
    "mincity": new_games.setups,
    "quarter": new_games.postings,
}


def open_at(menu: Menu, mode: str) -> None:
    """The first submenu, and over it that of the `mode`, if it has one.
    `UNSAVED` is for a player who wanted to leave, and whose game could not be written."""
    menu.open("", _front)
    if mode in _MODES:
        menu.open(mode, _MODES[mode])
    elif mode == UNSAVED:
        once_saved(menu, menu.actions.leave)


def _front(menu: Menu) -> list[Item]:
    say = menu.say
    return [
        *going_on(menu),
        new_games.desk(menu),
        *(menu.opening(mode, submenu) for mode, submenu in _MODES.items()),
        seed_item(menu),
        menu.opening("past", past_games.drawers),
        Item(say("menu.rules"), lambda: menu.actions.read(all_the_rules(menu.say))),
        menu.opening("settings", settings),
        Item(say("menu.leave"), lambda: once_saved(menu, menu.actions.leave)),
    ]
