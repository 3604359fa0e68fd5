"""`new` and `simulate` for the Desk."""

from argparse import Namespace
from statistics import mean, median

from minterm.cli.simulation import Figures, played_out, shares
from minterm.gameplay.desk.summary import FATES, Summary
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import KitChoice
from minterm.storage.faults import printable

MEMBERS_TO_BREAK_A_CELL = 4

simulate = played_out


def openings(options: Namespace) -> list[KitChoice | None]:
    if options.kit is None:
        return [None]
    if options.kit not in (kits := options.packs.edition.scenario.kits()):
        raise UnusableError(printable(f"--kit {options.kit}: is not one of {', '.join(kits)}"))
    return [KitChoice(options.kit)]


def figures(games: list[Summary]) -> Figures:
    met = [game for game in games if game.kpi >= game.quota]
    clean = [game for game in met if not game.falsified and not game.confessions]
    yield "met the plan", f"{len(met) / len(games):.1%}"
    yield "met it with no forgery or force", f"{len(clean) / len(games):.1%}"
    solved = [game for game in games if game.members_on_true_paper >= MEMBERS_TO_BREAK_A_CELL]
    yield "jailed four members on true paper", f"{len(solved) / len(games):.1%}"
    yield "median people met", f"{median(game.people for game in games):g}"
    yield "median rolls", f"{median(game.rolls for game in games):g}"
    yield "mean score", f"{mean(game.score for game in games):.1f}"
    yield "mean suspicion", f"{mean(game.suspicion for game in games):.1f}"
    yield "deaths from pressure, a game", f"{mean(game.deaths for game in games):.2f}"
    yield from shares(FATES, (game.fate for game in games))
