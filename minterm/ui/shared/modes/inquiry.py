"""Inquiries in the menu, the rules pages and the lessons."""

from typing import TYPE_CHECKING

from minterm.gameplay.document import Entry
from minterm.gameplay.inquiry.endings import endings_found
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on, starting
from minterm.ui.shared.modes.lesson_table import Lessons
from minterm.ui.shared.topics import topic
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.inquiry.views import InquiryView


LESSONS: Lessons["InquiryView"] = {
    "clues": lambda view, _: view.clues,
    "board": lambda view, _: len(view.clues) > 1,
    "lies": lambda view, _: view.statements,
    "locks": lambda view, _: view.locks,
    "accusing": lambda view, offers: any(offer.verb == "accuse" for offer in offers),
}


def rules(say: Wording) -> list[Entry]:
    return [topic(say, "inquiry.help")]


def stories(menu: Menu) -> list[Item]:
    from minterm.gameplay.inquiry.viewer import covers  # only when its submenu opens

    records, told = menu.store.profile.records(), menu.store.edition.scenario.stories
    return going_on(menu, "inquiry") + [
        Item(
            cover.title,
            starting(menu, (cover.name, None)),
            menu.say(
                "inquiry.shelf.progress",
                count=len(endings_found(records, cover.name, told[cover.name].ending_titles)),
                total=cover.endings,
            ),
            cover.blurb,
        )
        for cover in covers(menu.store.edition)
    ]
