"""Every screen, reached by real play: a bot plays up to a moment, and then keys are pressed.

The snapshot tests and the screenshots both come from this list.
"""

import os
from collections.abc import Callable
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from minterm.bots.roster import bot_for
from minterm.gameplay.desk.views import CaseView, DeskView
from minterm.gameplay.edition import Edition
from minterm.gameplay.modes import Deal, Opening, Posting, new_state, open_game
from minterm.gameplay.store import Session
from minterm.rules.mincity.roles import Role
from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import SaveFolder
from minterm.storage.saves.snapshot import Snapshots, to_toml
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from minterm.ui.tui.app import Minterm

SEED = 21
_THE_DAY = datetime(2027, 2, 1, 21, 30)


class Moment(NamedTuple):
    """The bot plays the `opening` until the view is as wanted. With no `until`, it is the menu."""

    until: Callable[[Any], object] | None
    keys: tuple[str, ...] = ()
    opening: Opening = None
    # The player has had no lessons yet, or else has finished a game of the Desk.
    is_new: bool = False
    has_a_past: bool = False


def _at_once(view: object) -> bool:
    return True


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
    "brief": Moment(_at_once),
    "table": Moment(_busy, (*_FILL, "2")),
    "taking": Moment(_busy, ("t",)),
    "prepared": Moment(_busy, (*_FILL, "l", "k")),
    "dice": Moment(lambda view: view.kpi >= 1 and view.action and view.action.outcome == "failure"),
    "decision": Moment(lambda view: view.action and view.action.decision),
    "hand-over": Moment(_ready, ("h",)),
    "handed-over": Moment(_ready, ("h", "y")),
    "confession": Moment(_ready, ("c",)),
    "submit": Moment(_busy, ("e",)),
    "requisition": Moment(_busy, ("b",)),
    "assignment": Moment(_at_once, ("enter", "o")),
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
_STORY = ("a-man-short", None)
_OFFICE = ("1", "1", "1", "1", "1", "1", "1", "1", "1")
_LINKED = (*_OFFICE, "b", "2", "3", "1", "4", "2", "4")
_TO_THE_LOCK = ("1", "1", "2", "2", "1", "1", "9")

MOMENTS |= {
    "stories": Moment(None, ("2",)),
    "inquiry": Moment(_at_once, (*_OFFICE[:3], "1"), _STORY),
    "choices": Moment(_at_once, _OFFICE, _STORY),
    "board": Moment(_at_once, _LINKED, _STORY),
    "talk": Moment(_at_once, (*_OFFICE, "1"), _STORY),
    "challenge": Moment(_at_once, (*_OFFICE, "1", "1", "2"), _STORY),
    "lock": Moment(_at_once, _TO_THE_LOCK, _STORY),
    "ending": Moment(_at_once, ("1", "1", "4", "y", *["space"] * 5), _STORY),
}

_DEAL = Deal("pay-day", role=Role.ONEIL)
_MORNING = ("escape", "1")
_SECOND_MORNING = (*_MORNING, "escape", "6", "escape", "1", "escape", "1", "escape", "1")

MOMENTS |= {
    "setups": Moment(None, ("3",)),
    "role": Moment(_at_once, ("space", "space"), _DEAL),
    "harvest": Moment(_at_once, ("escape",), _DEAL),
    "morning": Moment(_at_once, (*_MORNING, "space", "space", "space"), _DEAL),
    "turn": Moment(_at_once, (*_SECOND_MORNING, "escape"), _DEAL),
    "votum": Moment(_at_once, (*_MORNING, "escape", "6", "escape", "1"), _DEAL),
    "ledger": Moment(_at_once, (*_SECOND_MORNING, "escape", "l", "right"), _DEAL),
}


def _on_the_route(scene: str, floor: int = 0, act: int = 1) -> Callable[[Any], bool]:
    return lambda view: view.scene == scene and view.act >= act and len(view.path) > floor


_QUARTER = Posting()
_TO_DINNER = ("4", "1", "y", "1", "1")

MOMENTS |= {
    "briefing": Moment(_at_once, (), _QUARTER),
    "map": Moment(_on_the_route("map", 3, act=2), ("right", "right", "up"), _QUARTER),
    "case": Moment(_on_the_route("case", 2, act=2), ("enter", "t", "1"), _QUARTER),
    "reward": Moment(lambda view: view.scene == "outcome" and view.halt.cards, (), _QUARTER),
    "event": Moment(_on_the_route("story"), (), _QUARTER),
    "shop": Moment(_on_the_route("shop"), ("down",), _QUARTER),
    "chest": Moment(_on_the_route("chest", 8), (), _QUARTER),
    "camp": Moment(_on_the_route("camp"), (), _QUARTER),
    "patrons": Moment(_on_the_route("camp"), ("4",), _QUARTER),
    "banquet": Moment(_on_the_route("camp"), _TO_DINNER, _QUARTER),
    "roster": Moment(
        lambda view: view.scene == "invitation" and "roster" in view.halt.title,
        ("1", *"hhhhh"),
        _QUARTER,
    ),
    "review": Moment(_on_the_route("review"), (), _QUARTER),
    "file": Moment(_on_the_route("map", 3, act=2), ("o",), _QUARTER),
    "acts": Moment(_over, (), _QUARTER),
}


_FIRST_CASE = ("enter", "t", "1", "f")

MOMENTS |= {
    "first-take": Moment(_at_once, _FIRST_CASE[:1], is_new=True),
    "first-search": Moment(_at_once, _FIRST_CASE[:3], is_new=True),
    "first-roll": Moment(_at_once, _FIRST_CASE, is_new=True),
    "lesson": Moment(_at_once, ("enter",), _QUARTER, is_new=True),
    "kits": Moment(None, ("1", *["down"] * 4), has_a_past=True),
    "seed": Moment(None, ("5", "2", "1", "9", "3", "7")),
    "saves": Moment(None, ("6", "1"), has_a_past=True),
    "records": Moment(None, ("6", "2"), has_a_past=True),
    "archive": Moment(None, ("6", "3", "down"), has_a_past=True),
    "unsealed": Moment(None, ("6", "3", "down", "1", "y"), has_a_past=True),
    "rules": Moment(None, ("7", "right", "right")),
    "settings": Moment(None, ("8",)),
    "keys": Moment(None, ("8", "4", *["down"] * 8)),
    "replay": Moment(_over, ("r", "tab")),
    "export": Moment(_over, ("e",)),
}


class _FixedFolder(SaveFolder):
    """With the same seeds on every run."""

    random_seed = staticmethod(lambda: SEED)
    daily_seed = staticmethod(lambda: 20270201)


@cache
def _saved_at(moment: Moment) -> str:
    """The game's own edition plays it, so `until` may read English."""
    assert moment.until is not None
    edition = shipped_edition()
    state = new_state(edition, SEED, moment.opening)
    game = open_game(edition, state)
    bot = bot_for(game, "careerist")
    while not moment.until(game.view):
        game.choose(bot.choose(game.view, game.offers).id)
    return to_toml(Snapshots().take(state))


def app_at(moment: Moment, home: Path, edition: Edition | None = None) -> Minterm:
    saves = _FixedFolder(edition or shipped_edition(), home, background=True)
    saves.profile.clock = lambda: _THE_DAY
    saves.profile.remember("lessons", () if moment.is_new else EVERY_LESSON)
    if moment.has_a_past:
        _resumed(saves, Moment(_over)).close()
    return Minterm(saves, Start(_resumed(saves, moment) if moment.until else None), animate=False)


def _resumed(saves: SaveFolder, moment: Moment) -> Session:
    saves.folder.mkdir(parents=True, exist_ok=True)
    (file := saves.folder / "game.toml").write_text(_saved_at(moment), encoding="utf-8")
    os.utime(file, (_THE_DAY.timestamp(),) * 2)
    return saves.resume(file)
