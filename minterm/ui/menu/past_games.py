"""The shelves of saved games, the records and the archive."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.host import Saved
from minterm.ui.menu.menu import Item, Menu

if TYPE_CHECKING:
    from minterm.gameplay.player.archive_pages import ArchivePages

# A save has to be loaded to tell its progress, so they come so many at a time.
SAVES_ON_A_SHELF = 7


def drawers(menu: Menu) -> list[Item]:
    say = menu.say
    return [
        menu.opening("saves", partial(_saves, 0)),
        Item(say("player.records.title"), partial(_records, menu), blurb=say("menu.past.records")),
        Item(say("player.archive.title"), menu.doors.archive, blurb=say("menu.past.archive")),
    ]


def going_on(menu: Menu, mode: str | None = None) -> list[Item]:
    """The latest unfinished game, of a mode or of any. A damaged newest save is named at once."""
    saves: list[Saved] = []
    try:
        saves = menu.host.saves()
        if saves and not (saves[0].mode or mode):
            menu.host.look_at(saves[0].name)
    except UnusableError as error:
        menu.problem = str(error)
    unfinished = [
        save for save in saves if save.mode and mode in (None, save.mode) and not save.over
    ]
    unfinished.sort(key=lambda save: not (menu.sitting and menu.sitting.name == save.name))
    return [
        Item(
            menu.say(f"menu.{save.mode}.go_on"),
            partial(take_up, menu, save.name),
            save.when[:10],
            menu.say("menu.last_played", when=save.when),
        )
        for save in unfinished[:1]
    ]


def take_up(menu: Menu, save: str) -> None:
    is_open = menu.sitting and menu.sitting.name == save
    menu.doors.play(menu.sitting if menu.sitting and is_open else menu.host.take_up(save))


def archive_pages(menu: Menu) -> "ArchivePages":
    from minterm.gameplay.player.archive_pages import ArchivePages

    under_way = []
    for save in menu.host.saves():
        if save.mode in ("desk", "quarter") and not save.over:
            with suppress(UnusableError):  # the shelf of saves says what is wrong with it
                under_way.append(menu.game_in(save.name).dealings())
    return ArchivePages(menu.host.edition, menu.host.profile, under_way)


def _records(menu: Menu) -> None:
    from minterm.gameplay.player.record_pages import records_page

    menu.doors.read([records_page(menu.host.edition, menu.host.profile.records())])


def _saves(first: int, menu: Menu) -> list[Item]:
    """The unfinished come first."""
    saves, last = sorted(menu.host.saves(), key=lambda save: save.over), first + SAVES_ON_A_SHELF
    items = [_save(menu, save) for save in saves[first:last]]
    if older := len(saves[last:]):
        onward = partial(menu.open, "saves", partial(_saves, last))
        items.append(Item(menu.say("menu.saves.older", count=older), onward))
    menu.problem = menu.problem or menu.say("menu.saves.none") * (not saves)
    return items


def _save(menu: Menu, save: Saved) -> Item:
    say, choose = menu.say, partial(take_up, menu, save.name)
    try:
        game = menu.game_in(save.name)
    except UnusableError:
        return Item(say("menu.saves.damaged"), choose, save.when, say("menu.saves.about_damaged"))
    state = "finished" if game.over else "unfinished"
    fields = {"mode": say(f"menu.{game.view.mode}.title"), "progress": game.progress()}
    return Item(
        say(f"menu.saves.{state}", **fields),
        choose,
        save.when[:10],
        say(f"menu.saves.about_{state}", when=save.when, seed=game.view.seed, **fields),
    )
