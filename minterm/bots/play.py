"""A bot for a game, and a game played out by one."""

from typing import TypeVar

from minterm.bots.modes import MODES, Bot
from minterm.gameplay.game import AnyGame

G = TypeVar("G", bound=AnyGame)

MOST_COMMANDS = 100_000


def bot_for(game: AnyGame, name: str) -> Bot:
    return MODES[game.view.mode].make(game, name)


def play_out(game: G, name: str) -> G:
    """Has a bot play until the game ends, or until `MOST_COMMANDS` moves have been made."""
    bot = bot_for(game, name)
    while not game.over and game.commands < MOST_COMMANDS:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game
