"""The Quarter in the menu, the rules pages and the lessons."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from minterm.gameplay.document import Entry
from minterm.gameplay.figures import quarter_figures
from minterm.gameplay.modes import Posting
from minterm.ui.shared.menu.menu import Item, Menu
from minterm.ui.shared.menu.saves import going_on, starting
from minterm.ui.shared.topics import topics
from minterm.ui.shared.wording import Wording

if TYPE_CHECKING:
    from minterm.gameplay.quarter.game import QuarterGame


def _on_the_map(game: "QuarterGame") -> bool:
    return game.view.scene == "map"


LESSONS: dict[str, Callable[["QuarterGame"], object]] = {
    "map": _on_the_map,
    "clock": lambda game: _on_the_map(game) and game.view.clock,
    "memory": lambda game: (
        _on_the_map(game) and any(d.memory for d in game.view.districts.values())
    ),
    "reprimands": lambda game: (
        _on_the_map(game) and any(c.source == "reprimand" for c in game.view.conditions)
    ),
    "tips": lambda game: _on_the_map(game) and game.view.tips,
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
