"""A bot plays up to a moment, and then keys are pressed."""

import os
import pickle
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from minterm.bots.play import bot_for
from minterm.gameplay.desk.first_case import guided_seed
from minterm.gameplay.modes import Opening, new_state, open_game
from minterm.gameplay.store import Session
from minterm.storage.content import shipped_edition
from minterm.storage.home import Home
from minterm.storage.packs.selection import Selection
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
    # The `pack.toml` of each pack in the player's folder.
    packs: tuple[str, ...] = ()


def at_once(view: object) -> bool:
    return True


def is_over(view: Any) -> bool:
    return view.over


class _FixedFolder(SaveFolder):
    """With the same seeds on every run."""

    random_seed = staticmethod(lambda: SEED)
    daily_seed = staticmethod(lambda: 20270201)


class _Playthrough:
    """One game by the bot, for all the moments that begin alike. It goes only as far as asked.
    The game's own edition plays it, so `until` may read English."""

    def __init__(self, opening, is_guided, first_moves, picks):
        edition = shipped_edition()
        self._state = new_state(edition, guided_seed(edition, SEED) if is_guided else SEED, opening)
        self._game = game = open_game(edition, self._state)
        if first_moves:
            first_moves(game)
        for label in picks:
            pick(game, label)
        self._bot = bot_for(game, "random" if game.view.mode == "mincity" else "careerist")
        self._steps = []

    def saved_at(self, until):
        pickled, events = next(kept for view, kept in self._every_step() if until(view))
        state = replace(pickle.loads(pickled), history=self._state.history[:events])
        return to_toml(Snapshots().take(state))

    def _every_step(self):
        """Each view, with its state. The history only grows, so its length is enough to keep."""
        game, state = self._game, self._state
        yield from self._steps
        while True:
            if self._steps:
                game.choose(self._bot.choose(game.view, game.offers).id)
            kept = pickle.dumps(replace(state, history=[])), len(state.history)
            self._steps.append((game.view, kept))
            yield self._steps[-1]


_playthrough = cache(_Playthrough)


def _saved_at(moment: Moment) -> str:
    is_guided = moment.is_new and moment.opening is None
    played = _playthrough(moment.opening, is_guided, moment.first_moves, moment.picks)
    return played.saved_at(moment.until)


def at(moment, home, script, size=SMALL, edition=None, **options):
    """Await `script(player)` at the moment, and return what it returns."""
    packs = Selection(home=Home.at(home))
    saves = _FixedFolder(edition or shipped_edition(), home, background=True, packs=packs)
    for number, manifest in enumerate(moment.packs):
        (folder := home / "packs" / str(number)).mkdir(parents=True)
        (folder / "pack.toml").write_text(manifest, encoding="utf-8")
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
