"""MinCity in the menu, the rules pages and the lessons."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from minterm.gameplay.document import Entry, Paragraph
from minterm.gameplay.figures import mincity_figures
from minterm.gameplay.modes import Deal
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on, starting
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.mincity.game import MinCityGame


def _in(game: "MinCityGame", phase: str) -> bool:
    return game.view.phase == phase and game.view.seats[game.view.you].state == "free"


LESSONS: dict[str, Callable[["MinCityGame"], object]] = {
    "night": lambda game: _in(game, "night") and len(game.offers) > 1,
    "morning": lambda game: _in(game, "morning"),
    "votum": lambda game: _in(game, "votum"),
    "exile": lambda game: _in(game, "exile"),
    "ledger": lambda game: _in(game, "morning") and game.view.votes,
}


def rules(say: Wording) -> list[Entry]:
    roles = tuple(
        Paragraph(say(f"mincity.role.{role}.power"), say(f"mincity.role.{role}.lead"))
        for role in say.edition.words.entry("mincity.role")
    )
    return [
        *topics(say, "lamp_room.help.topics", **mincity_figures(say.edition.scenario)),
        Entry(say("lamp_room.help.every_role"), roles),
    ]


def setups(menu: Menu) -> list[Item]:
    from minterm.gameplay.mincity.viewer import covers  # only when its submenu opens

    return going_on(menu, "mincity") + [
        Item(
            cover.title,
            starting(menu, Deal(cover.name)),
            menu.say("menu.mincity.seats", count=cover.seats),
            cover.blurb,
        )
        for cover in covers(menu.store.edition)
    ]
