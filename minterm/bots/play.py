"""A bot for a game, and a game played out by one."""

from typing import TypeVar

from minterm.bots.detective import Detective
from minterm.bots.modes import BOTS, DETECTIVE, Bot, PlanningBot
from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.game import AnyGame

G = TypeVar("G", bound=AnyGame)

MOST_COMMANDS = 100_000


def bot_for(game: AnyGame, name: str) -> Bot:
    if name == DETECTIVE and isinstance(game, DeskGame):
        return PlanningBot(game.view.seed, Detective(game))
    return BOTS[name](game.view.seed)


def play_out(game: G, name: str) -> G:
    """Has a bot play until the game ends, or until `MOST_COMMANDS` moves have been made."""
    bot = bot_for(game, name)
    while not game.over and game.commands < MOST_COMMANDS:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game
