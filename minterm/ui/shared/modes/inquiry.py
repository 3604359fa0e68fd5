"""Inquiries in the menu, the rules pages and the lessons."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from minterm.gameplay.document import Entry
from minterm.gameplay.player.record import endings_found
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on, starting
from minterm.ui.shared.topics import topic
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.inquiry.game import InquiryGame


LESSONS: dict[str, Callable[["InquiryGame"], object]] = {
    "clues": lambda game: game.view.clues,
    "board": lambda game: len(game.view.clues) > 1,
    "lies": lambda game: game.view.statements,
    "locks": lambda game: game.view.locks,
    "accusing": lambda game: any(offer.verb == "accuse" for offer in game.offers),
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
