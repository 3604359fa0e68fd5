"""`new` and `simulate` for the Quarter."""

from argparse import Namespace
from statistics import mean

from minterm.cli.simulation import Figures, played_out, shares
from minterm.gameplay.desk.summary import FATES
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.quarter.views import Summary
from minterm.rules.quarter.campaign import ACTS, RANKS, Posting, Surprise

simulate = played_out


def openings(options: Namespace) -> list[Posting]:
    rank = 1 if options.rank is None else options.rank
    if not 1 <= rank <= RANKS:
        raise UnusableError(f"--rank {rank}: should be from 1 to {RANKS}")
    return [Posting(options.acts or ACTS, rank)]


def figures(games: list[Summary]) -> Figures:
    yield "finished", f"{mean(game.finished for game in games):.1%}"
    for act in range(2, max(game.acts for game in games) + 1):
        yield f"reached act {act}", f"{mean(game.acts >= act for game in games):.1%}"
    for name in ("score", "kpi", "deaths", "gangs_beaten"):
        yield f"mean {name.replace('_', ' ')}", f"{mean(getattr(game, name) for game in games):.1f}"
    yield from shares(FATES, (game.fate for game in games))
    if unknown := [surprise for game in games for surprise in game.unknown]:
        yield from ((f"unknown: {name}", share) for name, share in shares(Surprise, unknown))
