"""The Quarter in the menu, the rules pages and the lessons."""

from typing import TYPE_CHECKING

from minterm.gameplay.document import Entry
from minterm.gameplay.modes import Posting
from minterm.gameplay.quarter.figures import quarter_figures
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on, starting
from minterm.ui.shared.modes.lesson_table import Lessons
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.quarter.views import QuarterView


def _on_the_map(view: "QuarterView") -> bool:
    return view.scene == "map"


LESSONS: Lessons["QuarterView"] = {
    "map": lambda view, _: _on_the_map(view),
    "memory": lambda view, _: _on_the_map(view) and any(d.memory for d in view.districts.values()),
    "reprimands": lambda view, _: (
        _on_the_map(view) and any(c.source == "reprimand" for c in view.conditions)
    ),
    "tips": lambda view, _: _on_the_map(view) and view.tips,
}


def rules(say: Wording) -> list[Entry]:
    return topics(say, "route.help.topics", **quarter_figures(say.edition.scenario))


def postings(menu: Menu) -> list[Item]:
    return going_on(menu, "quarter") + [
        Item(
            menu.say(f"menu.quarter.{length}.label"),
            starting(menu, Posting(acts)),
            menu.say(f"menu.quarter.{length}.note"),
        )
        for length, acts in (("short", 1), ("long", 3))
    ]
