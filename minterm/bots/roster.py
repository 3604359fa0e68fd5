"""The bots by name, and a game played out by one."""

from collections.abc import Callable, Sequence
from typing import Protocol

from minterm.bots.careerist import Careerist
from minterm.bots.simple import Brute, Forger, Honest, RandomBot
from minterm.gameplay.desk.views import DeskView
from minterm.gameplay.game import Game, Offer


class Bot(Protocol):
    def choose(self, view: DeskView, offers: Sequence[Offer]) -> Offer: ...


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "honest": lambda seed: Honest(),
    "forger": lambda seed: Forger(),
    "brute": lambda seed: Brute(),
    "careerist": lambda seed: Careerist(),
}


def play_out(game: Game, name: str) -> Game:
    bot = BOTS[name](game.view.seed)
    while not game.view.over:
        game.choose(bot.choose(game.view, game.offers).id)
    return game
