"""The Quarter in the menu, the rules pages and the lessons."""

from functools import partial
from typing import TYPE_CHECKING

from minterm.gameplay.document import Entry
from minterm.gameplay.modes import Posting
from minterm.gameplay.quarter.figures import quarter_figures
from minterm.gameplay.quarter.ranks import highest_open, how_to_open
from minterm.ui.shared.menu.menu import Item, Menu, locked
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
            partial(_start_or_choose_a_rank, menu, acts),
            menu.say(f"menu.quarter.{length}.note"),
        )
        for length, acts in (("short", 1), ("long", 3))
    ]


def _start_or_choose_a_rank(menu: Menu, acts: int) -> None:
    """Nothing is asked until there is a second rank. The cursor starts on the highest."""
    highest = highest_open(menu.store.edition, menu.store.profile.records())
    if highest == 1:
        starting(menu, Posting(acts))()
    else:
        menu.open("rank", partial(_ranks, acts=acts, highest=highest))
        menu.chosen = highest - 1


def _ranks(menu: Menu, acts: int, highest: int) -> list[Item]:
    """Those that are open, and the next."""
    say, edition, items = menu.say, menu.store.edition, []
    for number, rank in enumerate(edition.scenario.quarter().ranks[: highest + 1], 1):
        if number > highest:
            items.append(locked(rank.name, say("menu.rank.locked"), how_to_open(edition, number)))
        else:
            start, note = (
                starting(menu, Posting(acts, number)),
                say("menu.rank.number", rank=number),
            )
            rule = say("menu.rank.adds", rule=rank.rule) if number > 1 else rank.rule
            items.append(Item(rank.name, start, note, rule, rank.text or ""))
    return items
