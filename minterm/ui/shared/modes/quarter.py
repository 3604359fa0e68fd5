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
    from minterm.gameplay.desk.views import TermsView
    from minterm.gameplay.quarter.views import QuarterView


def _on_the_map(view: "QuarterView") -> bool:
    return view.scene == "map"


def _terms(view: "QuarterView") -> "TermsView | None":
    """Of the case that is being played."""
    return view.case.terms if view.case and not view.case.over else None


def _offers_a_keepsake(view: "QuarterView") -> bool:
    return view.halt is not None and any(card.wear == "keepsake" for card in view.halt.cards)


def _opponent_is_near(view: "QuarterView") -> bool:
    """At the next turning, or across the table."""
    if terms := _terms(view):
        return terms.opponent is not None
    return _on_the_map(view) and any(n.open and n.opponent for n in view.floors[len(view.path)])


LESSONS: Lessons["QuarterView"] = {
    "keepsakes": lambda view, _: _offers_a_keepsake(view),
    "map": lambda view, _: _on_the_map(view),
    "staying": lambda view, _: (terms := _terms(view)) and terms.staying,
    "docket": lambda view, _: (terms := _terms(view)) and terms.versions_left,
    "indictment": lambda view, _: (terms := _terms(view)) and terms.indictment,
    "visitors": lambda view, _: _terms(view) and view.case and view.case.visitors,
    "scrutiny": lambda view, _: _terms(view) and view.case and view.case.scrutiny.steps,
    "merits": lambda view, _: _terms(view) and view.case and view.case.cases,
    "opponents": lambda view, _: _opponent_is_near(view),
    "floor": lambda view, _: view.halt and view.suspicion_floor,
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
