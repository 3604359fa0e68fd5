"""`minterm simulate MODE --bot NAME --games N`"""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import Console
from rich.progress import track

from minterm.bots.roster import BOTS_FOR, MOST_WORK, look_on, play_out, read_out
from minterm.cli.figures import FIGURES
from minterm.cli.openings import openings
from minterm.cli.seeds import seeds_asked_for
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.inquiry.game import InquiryGame
from minterm.gameplay.modes import Deal, Opening, new_state, open_game
from minterm.rules.mincity.settlement import Driver
from minterm.storage.content import shipped_edition
from minterm.ui.protocol import plain

USUAL_GAMES = 100


def run(options: Namespace) -> int:
    choices = openings(options)
    if options.bot not in (bots := BOTS_FOR[options.mode]):
        raise UnusableError(
            f"--bot {options.bot} does not play {options.mode}, which takes: {', '.join(bots)}"
        )
    seeds: Iterable[int] = seeds_asked_for(options.seed, options.games or USUAL_GAMES)
    if sys.stderr.isatty() and not options.json:
        seeds = track(seeds, options.bot, console=Console(stderr=True), transient=True)
    summaries = _summaries(seeds, choices, options)
    if options.json:
        for summary in summaries:
            print(json.dumps(plain(summary)))
        return 0
    played = list(summaries)
    figures = list(FIGURES[options.mode](played))
    city = f" against a City of {options.city_bot}" if options.city_bot else ""
    print(f"{options.bot}{city}, {len(played)} games from seed {options.seed}")
    width = max(len(name) for name, _ in figures) + 2
    for name, figure in figures:
        print(f"  {name:<{width}}{figure:>7}")
    return 0


def _summaries(seeds: Iterable[int], choices: list[Opening], options: Namespace) -> Iterator[Any]:
    """With no number of games asked for, a slow story gets as many as one game's work allows."""
    work = 0
    for seed in seeds:
        game = _play(seed, choices[seed % len(choices)], options)
        if (summary := game.summary()) is None:
            moves = f"{game.commands} moves, which is as far as a bot goes"
            raise UnusableError(f"seed {seed} reached no ending in {moves}. Try minterm check")
        yield summary
        if isinstance(game, InquiryGame) and options.story and not options.games:
            work += game.work
            if work >= MOST_WORK:
                return


def _play(seed: int, opening: Opening, options: Namespace) -> AnyGame:
    edition = shipped_edition()
    if isinstance(opening, Deal):
        city_bot = Driver(options.city_bot) if options.city_bot else None
        deal = opening._replace(bot=Driver(options.bot), city_bot=city_bot)
        return look_on(open_game(edition, new_state(edition, seed, deal)))
    game = open_game(edition, new_state(edition, seed, opening))
    return read_out(game) if isinstance(game, InquiryGame) else play_out(game, options.bot)
