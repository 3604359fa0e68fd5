"""The bots by name, and a game played out by one."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from minterm.bots.careerist import Careerist
from minterm.bots.planner import Planner
from minterm.bots.simple import Brute, Forger, Honest, RandomBot
from minterm.gameplay.game import AnyGame, Offer

if TYPE_CHECKING:
    from minterm.gameplay.inquiry.game import InquiryGame

G = TypeVar("G", bound=AnyGame)

MOST_COMMANDS = 100_000
MOST_WORK = 15_000_000


class Bot(Protocol):
    def choose(self, view: Any, offers: Sequence[Offer]) -> Offer: ...


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "honest": lambda seed: Honest(),
    "forger": lambda seed: Forger(),
    "brute": lambda seed: Brute(),
    "careerist": lambda seed: Careerist(),
}
BOTS_FOR = {
    "desk": tuple(BOTS),
    "quarter": tuple(BOTS),
    "inquiry": ("random",),
    "mincity": ("random", "reasoner"),
}


def bot_for(game: AnyGame, name: str) -> Bot:
    bot = BOTS[name](seed := game.view.seed)
    if game.view.mode != "quarter" or not isinstance(bot, Planner):
        return bot
    from minterm.bots import campaigner  # listing the bots need not load the campaign

    return campaigner.Careerist(seed) if name == "careerist" else campaigner.Campaigner(seed, bot)


def look_on(game: G) -> G:
    """Sees out a game of MinCity in which the opponents play every seat."""
    while not game.over:
        game.do("look_on")
    return game


def read_out(game: "InquiryGame") -> "InquiryGame":
    """Chooses at random until the story ends, or has taken `MOST_WORK` steps."""
    bot = bot_for(game, "random")
    while not game.over and game.work < MOST_WORK:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game


def play_out(game: G, name: str) -> G:
    """Stops short of the end only in a game that the bot cannot get out of."""
    bot = bot_for(game, name)
    while not game.over and game.commands < MOST_COMMANDS:
        game.choose(bot.choose(game.view, game.offers).id, text="")
    return game
