"""`new` and `simulate` for MinCity."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

from minterm.cli.simulation import Figures, shares, unsaved_game
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.mincity.views import Summary
from minterm.rules.mincity.roles import INTERCEPTORS, Role
from minterm.rules.mincity.settlement import Deal, Driver, Ending
from minterm.storage.content import shipped_edition
from minterm.storage.mincity import find_setup


def openings(options: Namespace) -> list[Deal]:
    script, asked = shipped_edition().scenario.mincity(), options.setup
    role = Role(options.role) if options.role else None
    deals = []
    for wanted in script.setups if asked is None else [asked]:
        name, outside = find_setup(wanted, script)
        setup = outside or script.setups[name]
        if role is None or any(role in some for some in (setup.roles, *setup.one_of)):
            deals.append(Deal(name, outside, role))
    if not deals:
        raise UnusableError(f"--role {role}: {asked} has no such seat")
    return deals


def simulate(games: Iterable[tuple[int, Deal]], options: Namespace) -> Iterator[AnyGame]:
    """The rules' own opponents play every seat."""
    city_bot = Driver(options.city_bot) if options.city_bot else None
    for seed, deal in games:
        game = unsaved_game(seed, deal._replace(bot=Driver(options.bot), city_bot=city_bot))
        while not game.over:
            game.do("look_on")
        yield game


def figures(games: list[Summary]) -> Figures:
    for setup in sorted({game.setup for game in games}):
        played = [game for game in games if game.setup == setup]
        if winners := [game.winner for game in played if game.winner]:
            yield f"{setup}: city, of games won", f"{winners.count('city') / len(winners):.1%}"
        for role, share in shares(INTERCEPTORS, (game.interceptor for game in played)):
            if any(game.interceptor == role for game in played):
                yield f"{setup}: taken by {role}", share
    for field, names in (("ending", Ending), ("interceptor", INTERCEPTORS)):
        counts = Counter(getattr(game, field) for game in games)
        yield from ((f"{field}: {name}", str(counts[name])) for name in names)
