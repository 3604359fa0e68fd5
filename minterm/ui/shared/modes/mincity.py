"""MinCity in the menu, the rules pages and the lessons."""

from typing import TYPE_CHECKING

from minterm.gameplay.document import Entry, Paragraph
from minterm.gameplay.mincity.figures import mincity_figures
from minterm.gameplay.modes import Deal
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on, starting
from minterm.ui.shared.modes.lesson_table import Lessons
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.mincity.views import MinCityView


def _in(view: "MinCityView", phase: str) -> bool:
    return view.phase == phase and view.seats[view.you].state == "free"


LESSONS: Lessons["MinCityView"] = {
    "plan": lambda _, offers: any(offer.verb == "plan_frame" for offer in offers),
    "night": lambda view, offers: _in(view, "night") and len(offers) > 1 and not view.plan,
    "morning": lambda view, _: _in(view, "morning"),
    "rally": lambda view, offers: (
        view.seats[view.you].leans is not None and any(offer.verb == "rally" for offer in offers)
    ),
    "votum": lambda view, _: _in(view, "votum"),
    "exile": lambda view, _: _in(view, "exile"),
    "ledger": lambda view, _: _in(view, "morning") and view.votes,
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
