"""`new` and `simulate` for MinCity."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator

from minterm.cli.simulation import Figures, shares, unsaved_game
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.game import AnyGame
from minterm.gameplay.mincity.game import MinCityGame
from minterm.gameplay.mincity.views import Summary
from minterm.gameplay.modes import new_state
from minterm.rules.mincity.roles import GANG, INTERCEPTORS, Role
from minterm.rules.mincity.settlement import Deal, Driver, Ending
from minterm.rules.mincity.stand_ins import FOR_A_CRIMINAL
from minterm.storage.mincity import find_setup


def openings(options: Namespace) -> list[Deal]:
    script, asked = options.packs.edition.scenario.mincity(), options.setup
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
    if options.player_bot:
        return _in_the_players_seat(games, options)
    return _in_every_seat(games, options)


def _in_the_players_seat(
    games: Iterable[tuple[int, Deal]], options: Namespace
) -> Iterator[AnyGame]:
    name, edition = options.player_bot, options.packs.edition
    if options.city_bot:
        raise UnusableError("--city-bot does not go with --player-bot")
    if name in FOR_A_CRIMINAL and options.role not in GANG:
        raise UnusableError(
            f"--player-bot {name} needs a --role in the gang: {', '.join(sorted(GANG))}"
        )
    for seed, deal in games:
        game = MinCityGame(edition, new_state(edition, seed, deal))
        game.play_out(name)
        yield game


def _in_every_seat(games: Iterable[tuple[int, Deal]], options: Namespace) -> Iterator[AnyGame]:
    city_bot = Driver(options.city_bot) if options.city_bot else None
    for seed, deal in games:
        seated = deal._replace(bot=Driver(options.bot), city_bot=city_bot)
        game = unsaved_game(options.packs.edition, seed, seated)
        while not game.over:
            game.do("look_on")
        yield game


def figures(games: list[Summary]) -> Figures:
    for setup in sorted({game.setup for game in games}):
        played = [game for game in games if game.setup == setup]
        if winners := [game.winner for game in played if game.winner]:
            yield f"{setup}: city, of games won", f"{winners.count('city') / len(winners):.1%}"
        yield f"{setup}: won by your seat", _won(played)
        for role, share in shares(INTERCEPTORS, (game.interceptor for game in played)):
            if any(game.interceptor == role for game in played):
                yield f"{setup}: taken by {role}", share
    yield "won by your seat", _won(games)
    for field, names in (("ending", Ending), ("interceptor", INTERCEPTORS)):
        counts = Counter(getattr(game, field) for game in games)
        yield from ((f"{field}: {name}", str(counts[name])) for name in names)


def _won(games: list[Summary]) -> str:
    return f"{sum(game.won for game in games) / len(games):.1%}"
