"""The submenus of saved games, the records and the archive."""

from contextlib import suppress
from functools import partial
from itertools import islice

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.player.archive_pages import ArchivePages
from minterm.gameplay.player.record_pages import records_page
from minterm.ui.shared.menu import saves
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.modes import MODES

# The archive loads each of these, so it tells of no more.
GAMES_UNDER_WAY = 10


def submenu(menu: Menu) -> list[Item]:
    say = menu.say
    return [
        menu.opening("saves", saves.to_open),
        Item(say("player.records.title"), partial(_records, menu), blurb=say("menu.past.records")),
        Item(say("player.archive.title"), menu.actions.archive, blurb=say("menu.past.archive")),
        menu.opening("delete", saves.to_delete),
    ]


def archive_pages(menu: Menu) -> ArchivePages:
    under_way = []
    at_a_table = (
        save for save in menu.store.saves() if save.mode and MODES[save.mode].has_citizens
    )
    unfinished = (save for save in at_a_table if not (save.over or save.is_empty))
    for save in islice(unfinished, GAMES_UNDER_WAY):
        with suppress(UnusableError):  # the list of saves says what is wrong with it
            under_way.append(menu.game_in(save.name).dealings())
    return ArchivePages(menu.store.edition, menu.store.profile, under_way)


def _records(menu: Menu) -> None:
    menu.actions.read([records_page(menu.store.edition, menu.store.profile.records())])
