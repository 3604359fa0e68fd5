"""The Desk in the menu, the rules pages and the lessons."""

from functools import partial

from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.gameplay.document import Entry
from minterm.gameplay.modes import KitChoice
from minterm.gameplay.player.blank_hours import still_dark
from minterm.gameplay.player.record import kits_opened
from minterm.ui.shared.menu.menu import Item, Menu, locked
from minterm.ui.shared.menu.saves import starting
from minterm.ui.shared.menu.seeds import lead_into_the_dark
from minterm.ui.shared.modes.lesson_table import Lessons
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording

LESSONS: Lessons[DeskView] = {
    "warrants": lambda view, _: view.folder and not view.warrants,
    "finds": lambda view, _: _people_at(view) >= 2,
    "details": lambda view, _: _people_at(view) >= 3,
    "questions": lambda view, _: _people_at(view) >= 4 or len(view.cases) == 4,
    "forgery": lambda view, _: len(view.cases) == 1 and _people_at(view) >= 2,
    "links": lambda view, _: len(view.cases) == 2 and any(view.slots) and view.links_short,
    "assignments": lambda view, _: len(view.cases) == 3,
}


def _people_at(view: DeskView) -> int:
    return sum(isinstance(slot, CaseView) for slot in view.slots)


def rules(say: Wording) -> list[Entry]:
    return topics(say, "rules.topics")


def new_game(menu: Menu) -> Item:
    """The menu's item for a new game. After a game that has opened a kit, it says so."""
    item = Item(menu.say("menu.new"), partial(_start_or_choose_a_kit, menu))
    if not (menu.session and menu.session.game.over and menu.session.game.view.mode == "desk"):
        return item
    edition, records = menu.store.edition, menu.store.profile.records()
    before, kits = kits_opened(edition, records[:-1]), edition.scenario.kits()
    if names := [kits[id].name for id in kits_opened(edition, records) if id not in before]:
        blurb = menu.say("menu.kit_opened", kits=edition.words.series(names))
        return item._replace(note=menu.say("menu.new_kit"), blurb=blurb)
    return item


def _start_or_choose_a_kit(menu: Menu) -> None:
    """Kits are not mentioned until a game of the Desk has been finished."""
    if any(record.mode == "desk" for record in menu.store.profile.records()):
        menu.open("desk", _kits)
    else:
        starting(menu, None)()


def _kits(menu: Menu) -> list[Item]:
    say, edition = menu.say, menu.store.edition
    opened = kits_opened(edition, menu.store.profile.records())
    items = [Item(say("menu.desk.usual"), starting(menu, None))]
    for id, kit in edition.scenario.kits().items():
        if id in opened:
            start = starting(menu, KitChoice(id))
            items.append(Item(kit.name, start, blurb=kit.rule, aside=kit.text or ""))
        else:
            how = say(f"menu.desk.opened_by.{kit.opened_by}")
            items.append(locked(kit.name, say("menu.desk.locked"), how))
    if still_dark(edition, menu.store.profile.records()):
        follow = partial(_follow_a_lead, menu)
        items.append(Item(say("menu.seed.dark"), follow, blurb=say("menu.seed.about_dark")))
    return items


def _follow_a_lead(menu: Menu) -> None:
    """The seed is looked for only now, since that means reading most of the town."""
    if (lead := lead_into_the_dark(menu)) is not None:
        menu.seed = lead
    starting(menu, None)()
