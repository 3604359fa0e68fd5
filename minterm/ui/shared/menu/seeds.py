"""Choosing the seed of the next game."""

from functools import partial

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import MAX_SEED, seed_in
from minterm.ui.shared.menu.menu import Item, Menu, Question


def seed_item(menu: Menu) -> Item:
    is_daily = menu.seed == menu.store.daily_seed()
    note = menu.say("menu.seed.of_today", seed=menu.seed) if is_daily else str(menu.seed)
    return menu.opening("seed", _ways, note)


def _ways(menu: Menu) -> list[Item]:
    say, today = menu.say, menu.store.daily_seed()
    question = Question(say("menu.seed.which"), partial(_typed, menu))
    return [
        Item(
            say("menu.seed.daily"),
            partial(_set, menu, today),
            str(today),
            say("menu.seed.about_daily"),
        ),
        Item(say("menu.seed.typed"), partial(setattr, menu, "question", question)),
        Item(say("menu.seed.random"), lambda: _set(menu, menu.store.random_seed())),
    ]


def _typed(menu: Menu, text: str) -> None:
    if (seed := seed_in("".join(text.split()))) is None:
        raise UnusableError(menu.say("menu.seed.wrong", most=MAX_SEED))
    _set(menu, seed)


def _set(menu: Menu, seed: int) -> None:
    menu.seed = seed
    menu.back()
