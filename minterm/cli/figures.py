"""What `minterm simulate` says of a run of games in each mode."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from statistics import mean, median
from typing import Any

from minterm.gameplay.desk.summary import FATES
from minterm.rules.mincity.settlement import Ending
from minterm.rules.quarter.campaign import Surprise

Figures = Iterator[tuple[str, str]]


def _shares(names: Iterable[str], seen: Iterable[str]) -> Figures:
    counts = Counter(seen)
    return ((name, f"{counts[name] / counts.total():.1%}") for name in names)


def _desk(games: list[Any]) -> Figures:
    met = [game for game in games if game.kpi >= game.quota]
    clean = [game for game in met if not game.falsified and not game.confessions]
    yield "met the plan", f"{len(met) / len(games):.1%}"
    yield "met it with no forgery or force", f"{len(clean) / len(games):.1%}"
    yield "median rolls", f"{median(game.rolls for game in games):g}"
    yield "mean score", f"{mean(game.score for game in games):.1f}"
    yield "mean suspicion", f"{mean(game.suspicion for game in games):.1f}"
    yield "deaths from pressure, a game", f"{mean(game.deaths for game in games):.2f}"
    yield from _shares(FATES, (game.fate for game in games))


def _inquiry(games: list[Any]) -> Figures:
    reached = [f"{game.story}: {game.ending or 'no ending'}" for game in games]
    return _shares(sorted(set(reached)), reached)


def _mincity(games: list[Any]) -> Figures:
    interceptors = ("black_swan", "madman", "survivor")
    for setup in sorted({game.setup for game in games}):
        played = [game for game in games if game.setup == setup]
        if winners := [game.winner for game in played if game.winner]:
            yield f"{setup}: city, of games won", f"{winners.count('city') / len(winners):.1%}"
        for role, share in _shares(interceptors, (game.interceptor for game in played)):
            if any(game.interceptor == role for game in played):
                yield f"{setup}: taken by {role}", share
    for field, names in (("ending", Ending), ("interceptor", interceptors)):
        counts = Counter(getattr(game, field) for game in games)
        yield from ((f"{field}: {name}", str(counts[name])) for name in names)


def _quarter(games: list[Any]) -> Figures:
    yield "finished", f"{mean(game.finished for game in games):.1%}"
    for act in range(2, max(game.acts for game in games) + 1):
        yield f"reached act {act}", f"{mean(game.acts >= act for game in games):.1%}"
    for name in ("score", "kpi", "deaths", "gangs_beaten"):
        yield f"mean {name.replace('_', ' ')}", f"{mean(getattr(game, name) for game in games):.1f}"
    yield from _shares(FATES, (game.fate for game in games))
    if unknown := [surprise for game in games for surprise in game.unknown]:
        yield from ((f"unknown: {name}", share) for name, share in _shares(Surprise, unknown))


FIGURES: dict[str, Callable[[list[Any]], Figures]] = {
    "desk": _desk,
    "inquiry": _inquiry,
    "mincity": _mincity,
    "quarter": _quarter,
}
