"""Choosing the seed of the next game."""

from functools import partial

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import MAX_SEED, seed_in
from minterm.gameplay.player.blank_hours import seed_into_the_dark
from minterm.ui.shared.desk.coach import seed_to_learn_on
from minterm.ui.shared.menu.menu import Item, Menu, Question


def seed_item(menu: Menu) -> Item:
    is_daily = menu.seed == menu.store.daily_seed()
    note = menu.say("menu.seed.of_today", seed=menu.seed) if is_daily else str(menu.seed)
    return menu.opening("seed", _ways, note)


def lead_into_the_dark(menu: Menu) -> int | None:
    """A seed to suggest, once a game of the Desk has been finished and while an hour is blank."""
    records = menu.store.profile.records()
    if not any(record.had_a_folder for record in records):
        return None
    return seed_into_the_dark(menu.store.edition, records, menu.seed)


def _ways(menu: Menu) -> list[Item]:
    say, today = menu.say, menu.store.daily_seed()
    question = Question(say("menu.seed.which"), partial(_typed, menu))
    ways = [
        Item(
            say("menu.seed.daily"),
            partial(_set, menu, today),
            str(today),
            say("menu.seed.about_daily"),
        ),
        Item(say("menu.seed.typed"), partial(setattr, menu, "question", question)),
        Item(say("menu.seed.random"), partial(_draw, menu)),
    ]
    if (lead := lead_into_the_dark(menu)) is not None:
        label, blurb = say("menu.seed.dark"), say("menu.seed.about_dark")
        ways.append(Item(label, partial(_set, menu, lead), str(lead), blurb))
    return ways


def _draw(menu: Menu) -> None:
    _set(menu, seed_to_learn_on(menu.store, menu.store.random_seed()))


def _typed(menu: Menu, text: str) -> None:
    if (seed := seed_in("".join(text.split()))) is None:
        raise UnusableError(menu.say("menu.seed.wrong", most=MAX_SEED))
    _set(menu, seed)


def _set(menu: Menu, seed: int) -> None:
    menu.seed = seed
    menu.back()
