"""`new` and `simulate` for the Quarter."""

from argparse import Namespace
from collections import Counter
from statistics import mean

from minterm.cli.simulation import Figures, played_out, shares
from minterm.gameplay.desk.summary import FATES
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.quarter.views import Summary
from minterm.rules.audit.verdict import Fate
from minterm.rules.inquiry.names import did_you_mean
from minterm.rules.inquiry.scanner import folded
from minterm.rules.quarter.campaign import ACTS, RANKS, Posting, Surprise

simulate = played_out

_RISEN = (Fate.PROMOTED, Fate.TRUSTED)


def openings(options: Namespace) -> list[Posting]:
    rank = 1 if options.rank is None else options.rank
    if not 1 <= rank <= RANKS:
        raise UnusableError(f"--rank {rank}: should be from 1 to {RANKS}")
    keepsake = None if options.keepsake is None else _keepsake(options)
    return [Posting(options.acts or ACTS, rank, keepsake)]


def _keepsake(options: Namespace) -> str:
    """By its id, or by the name on its card."""
    written, typed = options.packs.edition.scenario.quarter().keepsakes, folded(options.keepsake)
    ids: dict[str, str] = {folded(each.name): id for id, each in written.items()}
    ids |= {id: id for id in written}
    if typed not in ids:
        near = did_you_mean(typed, list(written)) or ". One of your own needs its --pack"
        raise UnusableError(f"--keepsake: there is no keepsake called {typed[:100]}{near}")
    return ids[typed]


def figures(games: list[Summary]) -> Figures:
    yield "finished", f"{mean(game.finished for game in games):.1%}"
    for act in range(2, max(game.acts for game in games) + 1):
        yield f"reached act {act}", f"{mean(game.acts >= act for game in games):.1%}"
    for name in ("score", "kpi", "deaths", "gangs_beaten"):
        yield f"mean {name.replace('_', ' ')}", f"{mean(getattr(game, name) for game in games):.1f}"
    yield from shares(FATES, (game.fate for game in games))
    yield "promoted or trusted", f"{mean(game.fate in _RISEN for game in games):.1%}"
    yield from _builds(games)
    if unknown := [surprise for game in games for surprise in game.unknown]:
        yield from ((f"unknown: {name}", share) for name, share in shares(Surprise, unknown))


def _builds(games: list[Summary]) -> Figures:
    """A keepsake's share is of the finished campaigns, by what was on the desk at the end."""
    met = sum(game.indictments_met for game in games)
    if settled := met + sum(game.indictments_missed for game in games):
        yield "indictments met", f"{met / settled:.1%}"
    desks = [game.keepsakes for game in games if game.finished]
    for keepsake, count in Counter(each for desk in desks for each in desk).most_common(1):
        yield f"commonest keepsake: {keepsake}", f"{count / len(desks):.1%}"
