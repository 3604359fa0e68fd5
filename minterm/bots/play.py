"""A bot for a game, and a game played out by one."""

from typing import TYPE_CHECKING, TypeVar, cast

from minterm.bots.modes import BOTS, READERS, Bot
from minterm.bots.quarter.styles import STYLES
from minterm.gameplay.game import AnyGame

if TYPE_CHECKING:
    from minterm.gameplay.quarter.game import QuarterGame

G = TypeVar("G", bound=AnyGame)

MOST_COMMANDS = 100_000


def bot_for(game: AnyGame, name: str) -> Bot:
    if game.view.mode == "quarter" and name in STYLES:
        from minterm.bots.quarter.campaigner import Campaigner  # few commands play a campaign

        return Campaigner(cast("QuarterGame", game), STYLES[name])
    return READERS[name](game) if name in READERS else BOTS[name](game.view.seed)


def play_out(game: G, name: str) -> G:
    """Has a bot play until the game ends, or until `MOST_COMMANDS` moves have been made."""
    bot = bot_for(game, name)
    while not game.over and game.commands < MOST_COMMANDS:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game
