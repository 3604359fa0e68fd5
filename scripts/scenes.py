"""Every screen, reached by real play: a bot plays up to a moment, and then keys are pressed.

The snapshot tests and the screenshots both come from this list.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from minterm.bots.roster import BOTS
from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.gameplay.modes import Deal
from minterm.rules.mincity.roles import Role
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import SaveShelf
from minterm.ui.app import Minterm

SEED = 21


class Moment(NamedTuple):
    """`until` stops the bot at the Desk. It may instead name a story, deal MinCity, or be None for
    the menu."""

    until: Callable[[DeskView], object] | str | Deal | None
    keys: tuple[str, ...] = ()


def _busy(view: DeskView) -> bool:
    cases = [slot for slot in view.slots if isinstance(slot, CaseView)]
    return view.kpi >= 1 and not view.action and any(len(case.file) == 2 for case in cases)


def _ready(view: DeskView) -> bool:
    first = view.slots[0]
    return (
        not view.action
        and isinstance(first, CaseView)
        and len(first.file) == 3
        and not first.missing
    )


def _over(view: DeskView) -> bool:
    return view.over


_FILL = ("t", "2", "t", "6", "t", "3")

MOMENTS = {
    "menu": Moment(None),
    "brief": Moment(lambda view: True),
    "table": Moment(_busy, (*_FILL, "2")),
    "taking": Moment(_busy, ("t",)),
    "prepared": Moment(_busy, (*_FILL, "l", "k")),
    "dice": Moment(lambda view: view.kpi >= 1 and view.action and view.action.outcome == "failure"),
    "decision": Moment(lambda view: view.action and view.action.decision),
    "hand-over": Moment(_ready, ("h",)),
    "handed-over": Moment(_ready, ("h", "enter")),
    "requisition": Moment(_busy, ("b",)),
    "assignment": Moment(lambda view: True, ("enter", "o")),
    "help": Moment(_busy, ("question_mark",)),
    "notebook": Moment(lambda view: view.kpi >= 5 and not view.action, ("n", "1", "down", "4")),
    "career": Moment(_over),
    "verdict": Moment(_over, ("down",)),
    "night": Moment(_over, ("2",)),
    "epilogue": Moment(_over, ("3",)),
    "families": Moment(_over, ("6",)),
    "cells": Moment(_over, ("7",)),
    "totals": Moment(_over, ("9", "up")),
}

# In the first story, as far as a room with three clues in it.
_STORY = "a-man-short"
_OFFICE = ("1", "1", "1", "1", "1", "1", "1", "1", "1")
_LINKED = (*_OFFICE, "b", "2", "3", "1", "4", "2", "4")
_TO_THE_LOCK = ("1", "1", "2", "2", "1", "1", "9")

MOMENTS |= {
    "stories": Moment(None, ("2",)),
    "inquiry": Moment(_STORY, (*_OFFICE[:3], "1")),
    "choices": Moment(_STORY, _OFFICE),
    "board": Moment(_STORY, _LINKED),
    "talk": Moment(_STORY, (*_OFFICE, "1")),
    "challenge": Moment(_STORY, (*_OFFICE, "1", "1", "2")),
    "lock": Moment(_STORY, _TO_THE_LOCK),
    "ending": Moment(_STORY, ("1", "1", "4", *["space"] * 5)),
}

_DEAL = Deal("pay-day", role=Role.ONEIL)
_MORNING = ("escape", "1")
_SECOND_MORNING = (*_MORNING, "escape", "6", "escape", "1", "escape", "1", "escape", "1")

MOMENTS |= {
    "setups": Moment(None, ("3",)),
    "role": Moment(_DEAL, ("space", "space")),
    "harvest": Moment(_DEAL, ("escape",)),
    "morning": Moment(_DEAL, (*_MORNING, "space", "space", "space")),
    "turn": Moment(_DEAL, (*_SECOND_MORNING, "escape")),
    "votum": Moment(_DEAL, (*_MORNING, "escape", "6", "escape", "1")),
    "ledger": Moment(_DEAL, (*_SECOND_MORNING, "escape", "l", "right")),
}


def app_at(moment: Moment, home: Path) -> Minterm:
    shelf = SaveShelf(shipped_edition(), home, background=True)
    if moment.until is None:
        return Minterm(shelf, animate=False)
    if isinstance(moment.until, str):
        return Minterm(shelf, shelf.start((moment.until, None), SEED), animate=False)
    if isinstance(moment.until, Deal):
        return Minterm(shelf, shelf.start(moment.until, SEED), animate=False)
    sitting, bot = shelf.start(seed=SEED), BOTS["careerist"](SEED)
    game = sitting.game
    while not moment.until(game.view):
        game.choose(bot.choose(game.view, game.offers).id)
    return Minterm(shelf, sitting, animate=False)
