"""The table of modes for the bots: which bots play each, and how one is made."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from minterm.bots.careerist import Careerist
from minterm.bots.planner import Planner
from minterm.bots.simple import Brute, Forger, Honest, RandomBot
from minterm.gameplay.game import Offer


class Bot(Protocol):
    def choose(self, view: Any, offers: Sequence[Offer]) -> Offer:
        """`view` is of the mode that the bot was made for."""


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "honest": lambda seed: Honest(),
    "forger": lambda seed: Forger(),
    "brute": lambda seed: Brute(),
    "careerist": lambda seed: Careerist(),
}


def _by_name(name: str, seed: int) -> Bot:
    return BOTS[name](seed)


def _for_a_campaign(name: str, seed: int) -> Bot:
    if not isinstance(bot := _by_name(name, seed), Planner):
        return bot
    from minterm.bots import campaigner  # every command lists the bots, and few load the campaign

    return campaigner.Careerist(seed) if name == "careerist" else campaigner.Campaigner(seed, bot)


class ModeBots(NamedTuple):
    names: tuple[str, ...]
    make: Callable[[str, int], Bot] = _by_name


MODES = {
    "desk": ModeBots(tuple(BOTS)),
    "inquiry": ModeBots(("random",)),
    # These are the rules' own opponents, so `simulate` seats them through the deal.
    "mincity": ModeBots(("random", "reasoner")),
    "quarter": ModeBots(tuple(BOTS), _for_a_campaign),
}
