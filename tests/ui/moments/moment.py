"""A bot plays up to a moment, and then keys are pressed."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from minterm.bots.play import bot_for
from minterm.gameplay.desk.first_case import guided_seed
from minterm.gameplay.modes import Opening, new_state, open_game
from minterm.gameplay.store import Session
from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import SaveFolder
from minterm.storage.saves.snapshot import Snapshots, to_toml
from minterm.ui.shared.lessons import EVERY_LESSON
from minterm.ui.shared.start import Start
from tests.ranks import finish_at
from tests.stories import pick
from tests.ui.player import SMALL, visit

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
    # Parts of the labels of offers to take before the bot plays.
    picks: tuple[str, ...] = ()
    # Moves that no bot would make, which come before those.
    first_moves: Callable[[Any], object] | None = None
    # The rank at which the player has finished a campaign.
    rank_finished: int = 0


def at_once(view: object) -> bool:
    return True


def is_over(view: Any) -> bool:
    return view.over


class _FixedFolder(SaveFolder):
    """With the same seeds on every run."""

    random_seed = staticmethod(lambda: SEED)
    daily_seed = staticmethod(lambda: 20270201)


@cache
def _saved_at(moment: Moment) -> str:
    """The game's own edition plays it, so `until` may read English."""
    assert moment.until is not None
    edition = shipped_edition()
    seed = guided_seed(edition, SEED) if moment.is_new and moment.opening is None else SEED
    state = new_state(edition, seed, moment.opening)
    game = open_game(edition, state)
    if moment.first_moves:
        moment.first_moves(game)
    for label in moment.picks:
        pick(game, label)
    bot = bot_for(game, "random" if game.view.mode == "mincity" else "careerist")
    while not moment.until(game.view):
        game.choose(bot.choose(game.view, game.offers).id)
    return to_toml(Snapshots().take(state))


def at(moment, home, script, size=SMALL, edition=None, **options):
    """Await `script(player)` at the moment, and return what it returns."""
    saves = _FixedFolder(edition or shipped_edition(), home, background=True)
    saves.profile.clock = lambda: _THE_DAY
    saves.profile.remember("lessons", () if moment.is_new else EVERY_LESSON)
    if moment.has_a_past:
        _resumed(saves, Moment(is_over)).close()
    if moment.rank_finished:
        finish_at(home, moment.rank_finished)

    async def arrive(player):
        await player.press(*moment.keys)
        return await script(player)

    start = Start(_resumed(saves, moment) if moment.until else None)
    return visit(saves, start, arrive, size, **options)


def _resumed(saves: SaveFolder, moment: Moment) -> Session:
    saves.folder.mkdir(parents=True, exist_ok=True)
    (file := saves.folder / "game.toml").write_text(_saved_at(moment), encoding="utf-8")
    os.utime(file, (_THE_DAY.timestamp(),) * 2)
    return saves.resume(file)
