"""The first shelf of the menu."""

from functools import partial

from minterm.gameplay.errors import UnusableError
from minterm.ui.menu import new_games, past_games
from minterm.ui.menu.menu import Item, Menu
from minterm.ui.menu.seeds import seed_item
from minterm.ui.menu.settings import settings
from minterm.ui.topics import all_the_rules

_MODES = {
    "inquiry": new_games.stories,
    "mincity": new_games.setups,
    "quarter": new_games.postings,
}


def open_at(menu: Menu, mode: str) -> None:
    """The first shelf, and over it that of the `mode`, if it has one."""
    menu.open("", _front)
    if mode in _MODES:
        menu.open(mode, _MODES[mode])


def _front(menu: Menu) -> list[Item]:
    say = menu.say
    return [
        *_going_on(menu),
        Item(say("menu.new"), partial(new_games.desk, menu)),
        *(menu.opening(mode, shelf) for mode, shelf in _MODES.items()),
        seed_item(menu),
        menu.opening("past", past_games.drawers),
        Item(say("menu.rules"), lambda: menu.doors.read(all_the_rules(menu.say))),
        menu.opening("settings", settings),
        Item(say("menu.leave"), menu.doors.leave),
    ]


def _going_on(menu: Menu) -> list[Item]:
    """The latest unfinished game. If the newest save is damaged, that is said at once."""
    try:
        saves = menu.host.saves()
        if saves and not saves[0].mode:
            menu.host.look_at(saves[0].name)
    except UnusableError as error:
        menu.problem = str(error)
        return []
    unfinished = [save for save in saves if save.mode and not save.over]
    unfinished.sort(key=lambda save: not (menu.sitting and menu.sitting.name == save.name))
    return [
        Item(
            menu.say(f"menu.{save.mode}.go_on"),
            partial(past_games.take_up, menu, save.name),
            save.when[:10],
        )
        for save in unfinished[:1]
    ]
