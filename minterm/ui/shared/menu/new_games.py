"""The submenus from which a game is started. A mode's code is imported as its submenu opens."""

from collections.abc import Callable
from functools import partial

from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import Deal, KitChoice, Opening, Posting
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on
from minterm.ui.shared.menu.unsaved import once_saved


def _starting(menu: Menu, opening: Opening) -> Callable[[], object]:
    return partial(
        once_saved, menu, lambda: menu.actions.play(menu.store.start(opening, menu.seed))
    )


def desk(menu: Menu) -> Item:
    """After a game that has opened a kit, it says so."""
    item = Item(menu.say("menu.new"), partial(_sit_down, menu))
    if not (menu.session and menu.session.game.over and menu.session.game.view.mode == "desk"):
        return item
    from minterm.gameplay.player.record import kits_opened

    edition, records = menu.store.edition, menu.store.profile.records()
    before, kits = kits_opened(edition, records[:-1]), edition.scenario.kits()
    if names := [kits[id].name for id in kits_opened(edition, records) if id not in before]:
        blurb = menu.say("menu.kit_opened", kits=edition.words.series(names))
        return item._replace(note=menu.say("menu.new_kit"), blurb=blurb)
    return item


def _sit_down(menu: Menu) -> None:
    """Kits are not mentioned until a game of the Desk has been finished."""
    if any(record.mode == "desk" for record in menu.store.profile.records()):
        menu.open("desk", _kits)
    else:
        _starting(menu, None)()


def _kits(menu: Menu) -> list[Item]:
    from minterm.gameplay.player.record import kits_opened

    say, edition = menu.say, menu.store.edition
    opened = kits_opened(edition, menu.store.profile.records())
    items = [Item(say("menu.desk.usual"), _starting(menu, None))]
    for id, kit in edition.scenario.kits().items():
        if id in opened:
            start = _starting(menu, KitChoice(id))
            items.append(Item(kit.name, start, blurb=kit.rule, aside=kit.text or ""))
        else:
            how = say(f"menu.desk.opened_by.{kit.opened_by}")
            locked = say("menu.desk.locked")
            items.append(Item(kit.name, partial(_refuse, how), locked, how, dimmed=True))
    return items


def _refuse(reason: str) -> None:
    raise UnusableError(reason)


def stories(menu: Menu) -> list[Item]:
    from minterm.gameplay.inquiry.viewer import covers
    from minterm.gameplay.player.record import endings_found

    records, told = menu.store.profile.records(), menu.store.edition.scenario.stories
    return going_on(menu, "inquiry") + [
        Item(
            cover.title,
            _starting(menu, (cover.name, None)),
            menu.say(
                "inquiry.shelf.progress",
                count=len(endings_found(records, cover.name, told[cover.name].ending_titles)),
                total=cover.endings,
            ),
            cover.blurb,
        )
        for cover in covers(menu.store.edition)
    ]


def setups(menu: Menu) -> list[Item]:
    from minterm.gameplay.mincity.viewer import covers

    return going_on(menu, "mincity") + [
        Item(
            cover.title,
            _starting(menu, Deal(cover.name)),
            menu.say("menu.mincity.seats", count=cover.seats),
            cover.blurb,
        )
        for cover in covers(menu.store.edition)
    ]


def postings(menu: Menu) -> list[Item]:
    return going_on(menu, "quarter") + [
        Item(
            menu.say(f"menu.quarter.{length}.label"),
            _starting(menu, Posting(acts)),
            menu.say(f"menu.quarter.{length}.note"),
        )
        for length, acts in (("short", 1), ("long", 3))
    ]
