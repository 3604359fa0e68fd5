"""`minterm simulate MODE --bot NAME --games N`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

from rich.console import Console
from rich.progress import track

from minterm.bots.roster import BOTS_FOR, MOST_COMMANDS, look_on, play_out
from minterm.cli.figures import FIGURES
from minterm.cli.openings import openings
from minterm.cli.seeds import seeds_asked_for
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import Deal, Opening, new_state, open_game
from minterm.rules.mincity.settlement import Driver
from minterm.storage.content import shipped_edition
from minterm.ui.protocol import plain


def run(options: Namespace) -> int:
    choices = openings(options)
    if options.bot not in (bots := BOTS_FOR[options.mode]):
        raise UnusableError(
            f"--bot {options.bot} does not play {options.mode}, which takes: {', '.join(bots)}"
        )
    seeds: Iterable[int] = seeds_asked_for(options.seed, options.games)
    if sys.stderr.isatty() and not options.json:
        seeds = track(seeds, options.bot, console=Console(stderr=True), transient=True)
    summaries = (_play(seed, choices[seed % len(choices)], options) for seed in seeds)
    if options.json:
        for summary in summaries:
            print(json.dumps(plain(summary)))
        return 0
    figures = list(FIGURES[options.mode](list(summaries)))
    city = f" against a City of {options.city_bot}" if options.city_bot else ""
    print(f"{options.bot}{city}, {options.games} games from seed {options.seed}")
    width = max(len(name) for name, _ in figures) + 2
    for name, figure in figures:
        print(f"  {name:<{width}}{figure:>7}")
    return 0


def _play(seed: int, opening: Opening, options: Namespace) -> Any:
    edition = shipped_edition()
    if isinstance(opening, Deal):
        city_bot = Driver(options.city_bot) if options.city_bot else None
        deal = opening._replace(bot=Driver(options.bot), city_bot=city_bot)
        game = look_on(open_game(edition, new_state(edition, seed, deal)))
    else:
        game = play_out(open_game(edition, new_state(edition, seed, opening)), options.bot)
    if (summary := game.summary()) is None:
        raise UnusableError(
            f"seed {seed} reached no ending in {MOST_COMMANDS} moves. Try minterm check"
        )
    return summary
