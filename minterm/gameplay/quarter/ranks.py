"""Which ranks of the Quarter a player has opened, as their records show."""

from minterm.gameplay.edition import Edition
from minterm.gameplay.player.record import Record
from minterm.rules.audit.verdict import Fate
from minterm.rules.quarter.campaign import ACTS
from minterm.rules.state import Mode


def opens_a_rank(acts: int, fate: str) -> bool:
    """Whether a campaign of so many acts, ending so, opens the rank above its own."""
    return acts == ACTS and fate != Fate.DETAINED


def highest_open(edition: Edition, records: list[Record]) -> int:
    """Every rank below it is open too."""
    finished = [
        record.rank or 1
        for record in records
        if record.mode is Mode.QUARTER and opens_a_rank(int(record.variant), record.outcome)
    ]
    return min(max(finished) + 1, len(edition.scenario.quarter().ranks)) if finished else 1


def how_to_open(edition: Edition, rank: int) -> str:
    return edition.words("menu.rank.opened_by", below=rank - 1)
