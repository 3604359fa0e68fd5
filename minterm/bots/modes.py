"""The table of modes for the bots: which bots play each, and how one is made."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, assert_never, cast

from minterm.bots.careerist import Careerist
from minterm.bots.planner import Planner
from minterm.bots.quarter.styles import STYLES
from minterm.bots.simple import Brute, Forger, Honest, RandomBot
from minterm.bots.townsman import sit_at_the_table
from minterm.gameplay.game import AnyGame, Offer

if TYPE_CHECKING:
    from minterm.gameplay.desk.game import DeskGame
    from minterm.gameplay.quarter.game import QuarterGame
    from minterm.gameplay.views import View


class Bot(Protocol):
    def choose(self, view: "View", offers: Sequence[Offer]) -> Offer: ...


class PlanningBot:
    """Plays the Desk by one `plan`, and the other modes as best it can."""

    def __init__(self, seed: int, plan: Planner) -> None:
        self._plan, self._at_random = plan, RandomBot(seed)

    def choose(self, view: "View", offers: Sequence[Offer]) -> Offer:
        match view.mode:
            case "desk":
                return self._plan.choose(view, offers)
            case "inquiry" | "quarter":
                return self._at_random.choose(view, offers)
            case "mincity":
                return sit_at_the_table(view, offers)
            case _:
                assert_never(view)


BOTS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "honest": lambda seed: PlanningBot(seed, Honest()),
    "forger": lambda seed: PlanningBot(seed, Forger()),
    "brute": lambda seed: PlanningBot(seed, Brute()),
    "careerist": lambda seed: PlanningBot(seed, Careerist()),
}


def _detective(game: AnyGame) -> Bot:
    from minterm.bots.detective import Detective  # every command lists the bots

    return PlanningBot(game.view.seed, Detective(cast("DeskGame", game)))


# These read the notebook and the register as well, so they are made from the game.
READERS: dict[str, Callable[[AnyGame], Bot]] = {"detective": _detective}


def _by_name(game: AnyGame, name: str) -> Bot:
    return READERS[name](game) if name in READERS else BOTS[name](game.view.seed)


def _for_a_campaign(game: AnyGame, name: str) -> Bot:
    from minterm.bots.quarter.campaigner import Campaigner  # every command lists the bots

    style = STYLES.get(name)
    return Campaigner(cast("QuarterGame", game), style) if style else _by_name(game, name)


class ModeBots(NamedTuple):
    """`names` are those that `minterm simulate` takes."""

    names: tuple[str, ...]
    make: Callable[[AnyGame, str], Bot] = _by_name


MODES = {
    "desk": ModeBots((*BOTS, *READERS)),
    "inquiry": ModeBots(("random",)),
    # These are the rules' own opponents, so `simulate` seats them through the deal.
    "mincity": ModeBots(("random", "reasoner")),
    "quarter": ModeBots(("random", *STYLES), _for_a_campaign),
}
