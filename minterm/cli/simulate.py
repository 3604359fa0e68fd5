"""`minterm simulate MODE --bot NAME --games N`"""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import mean, median

from rich.console import Console
from rich.progress import track

from minterm.bots.roster import play_out
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import Game
from minterm.gameplay.summary import FATES, Summary
from minterm.rules.chance import MAX_SEED
from minterm.storage.content import shipped_edition


def run(options: Namespace) -> int:
    if options.seed + options.games - 1 > MAX_SEED:
        raise UnusableError(f"--seed and --games run past the last seed, {MAX_SEED}")
    seeds: Iterable[int] = range(options.seed, options.seed + options.games)
    if options.json:
        for summary in _play(seeds, options.bot):
            print(json.dumps(summary._asdict()))
        return 0
    if sys.stderr.isatty():
        seeds = track(seeds, options.bot, console=Console(stderr=True), transient=True)
    print(f"{options.bot}, {options.games} games from seed {options.seed}")
    for name, figure in _figures(list(_play(seeds, options.bot))):
        print(f"  {name:<34}{figure:>7}")
    return 0


def _play(seeds: Iterable[int], bot: str) -> Iterator[Summary]:
    for seed in seeds:
        summary = play_out(Game.new(shipped_edition(), seed), bot).summary()
        assert summary is not None
        yield summary


def _figures(games: list[Summary]) -> Iterator[tuple[str, str]]:
    plan = shipped_edition().scenario.tuning.table.plan
    met = [game for game in games if game.kpi >= plan]
    clean = [game for game in met if not game.falsified and not game.confessions]
    yield "met the plan", f"{len(met) / len(games):.1%}"
    yield "met it with no forgery or force", f"{len(clean) / len(games):.1%}"
    yield "median rolls", f"{median(game.rolls for game in games):g}"
    yield "mean score", f"{mean(game.score for game in games):.1f}"
    yield "mean suspicion", f"{mean(game.suspicion for game in games):.1f}"
    yield "deaths from pressure, a game", f"{mean(game.deaths for game in games):.2f}"
    fates = Counter(game.fate for game in games)
    yield from ((fate, f"{fates[fate] / len(games):.1%}") for fate in FATES)
