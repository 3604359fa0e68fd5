"""What an act's review says of the mine: how the officer left it, and how the gang fared."""

from minterm.gameplay.edition import Edition
from minterm.rules.mincity.events import Exiled, Jailed, Killed
from minterm.rules.mincity.settlement import PLAYER, Lot
from minterm.rules.quarter.events import ActBegan, GangMet
from minterm.rules.quarter.play import Journey

_LOTS = {Killed: Lot.DEAD, Exiled: Lot.EXILED, Jailed: Lot.JAILED}


def review(journey: Journey, edition: Edition) -> str:
    """Each act takes the next line of each list."""
    won = any(event.won for event in journey.events_of(GangMet)[-1:])
    keys = _lot_at_the_mine(journey), "gang_beaten" if won else "gang_unbeaten"
    lists = (edition.words.entry(f"quarter.halt.review.{key}") for key in keys)
    turn = journey.chance.seed + journey.campaign.act
    return " ".join(lines[turn % len(lines)] for lines in lists)


def _lot_at_the_mine(journey: Journey) -> Lot:
    for event in reversed(journey.state.history):
        if isinstance(event, ActBegan):
            break
        if isinstance(event, Killed | Exiled | Jailed) and event.seat == PLAYER:
            return _LOTS[type(event)]
    return Lot.FREE
