"""The bots by name, and a game played out by one."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from minterm.bots.careerist import Careerist
from minterm.bots.simple import Brute, Forger, Honest, RandomBot
from minterm.gameplay.desk.views import DeskView
from minterm.gameplay.game import AnyGame, Offer

G = TypeVar("G", bound=AnyGame)

MOST_COMMANDS = 100_000


class Bot(Protocol):
    def choose(self, view: DeskView, offers: Sequence[Offer]) -> Offer: ...


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "honest": lambda seed: Honest(),
    "forger": lambda seed: Forger(),
    "brute": lambda seed: Brute(),
    "careerist": lambda seed: Careerist(),
}
BOTS_FOR = {"desk": tuple(BOTS), "inquiry": ("random",), "mincity": ("random", "reasoner")}


def look_on(game: G) -> G:
    """Sees out a game of MinCity in which the opponents play every seat."""
    while not game.over:
        game.do("look_on")
    return game


def play_out(game: G, name: str) -> G:
    """Stops short of the end only in a story that the bot cannot get out of."""
    bot = BOTS[name](game.view.seed)
    while not game.over and game.commands < MOST_COMMANDS:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game
