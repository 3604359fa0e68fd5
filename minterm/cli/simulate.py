"""`minterm simulate MODE --bot NAME --games N`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import track

from minterm.bots.modes import MODES
from minterm.cli.modes import commands_for
from minterm.cli.seeds import seeds_asked_for
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.ui.protocol import plain

if TYPE_CHECKING:
    from minterm.gameplay.views import Summary

USUAL_GAMES = 100


def run(options: Namespace) -> int:
    mode = commands_for(options)
    choices = mode.openings(options)
    if options.bot not in (bots := MODES[options.mode].names):
        raise UnusableError(
            f"--bot {options.bot} does not play {options.mode}, which takes: {', '.join(bots)}"
        )
    seeds: Iterable[int] = seeds_asked_for(options.seed, options.games or USUAL_GAMES)
    if sys.stderr.isatty() and not options.json:
        seeds = track(
            seeds, options.player_bot or options.bot, console=Console(stderr=True), transient=True
        )
    games = ((seed, choices[seed % len(choices)]) for seed in seeds)
    summaries = map(_summary, mode.simulate(games, options))
    if options.json:
        for summary in summaries:
            print(json.dumps(plain(summary)))
        return 0
    played = list(summaries)
    figures = list(mode.figures(played))
    city = f" against a City of {options.city_bot}" if options.city_bot else ""
    bot = f"{options.player_bot} in your seat" if options.player_bot else options.bot
    print(f"{bot}{city}, {len(played)} games from seed {options.seed}")
    width = max(len(name) for name, _ in figures) + 2
    for name, figure in figures:
        print(f"  {name:<{width}}{figure:>7}")
    return 0


def _summary(game: AnyGame) -> "Summary":
    if (summary := game.summary()) is None:
        seed, moves = game.view.seed, f"{game.commands} moves, which is as far as a bot goes"
        raise UnusableError(f"seed {seed} reached no ending in {moves}. Try minterm check")
    return summary
