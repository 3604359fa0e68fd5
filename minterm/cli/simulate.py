"""`minterm simulate MODE --bot NAME --games N`"""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import mean, median
from typing import Any

from rich.console import Console
from rich.progress import track

from minterm.bots.roster import MOST_COMMANDS, play_out
from minterm.cli.playing import stories_asked_for
from minterm.gameplay.desk.summary import FATES, Summary
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import StoryChoice, new_state, open_game
from minterm.rules.chance import MAX_SEED
from minterm.storage.content import shipped_edition


def run(options: Namespace) -> int:
    if options.seed + options.games - 1 > MAX_SEED:
        raise UnusableError(f"--seed and --games run past the last seed, {MAX_SEED}")
    stories = stories_asked_for(options)
    if options.mode == "inquiry" and options.bot != "random":
        raise UnusableError(
            f"--bot {options.bot} plays only the Desk. An inquiry takes --bot random"
        )
    seeds: Iterable[int] = range(options.seed, options.seed + options.games)
    if sys.stderr.isatty() and not options.json:
        seeds = track(seeds, options.bot, console=Console(stderr=True), transient=True)
    summaries = (_play(seed, stories[seed % len(stories)], options.bot) for seed in seeds)
    if options.json:
        for summary in summaries:
            print(json.dumps(summary._asdict()))
        return 0
    figures = list((_desk_figures if options.mode == "desk" else _endings)(list(summaries)))
    print(f"{options.bot}, {options.games} games from seed {options.seed}")
    width = max(len(name) for name, _ in figures) + 2
    for name, figure in figures:
        print(f"  {name:<{width}}{figure:>7}")
    return 0


def _play(seed: int, story: StoryChoice | None, bot: str) -> Any:
    edition = shipped_edition()
    summary = play_out(open_game(edition, new_state(edition, seed, story)), bot).summary()
    if summary is None:
        raise UnusableError(
            f"seed {seed} reached no ending in {MOST_COMMANDS} moves. Try minterm check"
        )
    return summary


def _endings(games: list[Any]) -> Iterator[tuple[str, str]]:
    reached = Counter(f"{game.story}: {game.ending or 'no ending'}" for game in games)
    yield from ((ending, f"{count / len(games):.1%}") for ending, count in sorted(reached.items()))


def _desk_figures(games: list[Summary]) -> Iterator[tuple[str, str]]:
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
