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


def play_out(game: G, name: str) -> G:
    """Stops short of the end only in a story that the bot cannot get out of."""
    bot = BOTS[name](game.view.seed)
    while not game.over and game.commands < MOST_COMMANDS:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game
