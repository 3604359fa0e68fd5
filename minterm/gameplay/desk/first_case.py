"""The mystery of the guided first case: a seed that deals it, and how far a game has got."""

from typing import NamedTuple

from minterm.gameplay.edition import Edition
from minterm.rules import history
from minterm.rules.chance import MAX_SEED
from minterm.rules.commands import Play
from minterm.rules.mystery.folder import deal_folder
from minterm.rules.mystery.written import concerned_by

# Content whose guided exhibit is never dealt must not hang the menu.
_SEEDS_TRIED = 1000


class Part(NamedTuple):
    """`whereabouts` is None for somebody who has not been met."""

    citizen: str
    whereabouts: str | None


class Guided(NamedTuple):
    exhibit: str
    witness: Part
    suspect: Part
    is_answered: bool


def guided_seed(edition: Edition, seed: int) -> int:
    """The first from `seed` on whose folder holds the guided exhibit."""
    scenario = edition.scenario
    exhibit, seeds = scenario.first_case().exhibit, range(seed, min(seed + _SEEDS_TRIED, MAX_SEED))
    return next((each for each in seeds if exhibit in deal_folder(scenario, each)), seed)


def view_guided(play: Play) -> Guided | None:
    """None if the folder lacks its exhibit."""
    written, notebook = play.scenario.first_case(), play.state.notebook
    if written.exhibit not in notebook.folder:
        return None
    witness, suspect = (
        Part(id, play.city.met[id].whereabouts.value if id in play.city.met else None)
        for id in (written.witness, concerned_by(written.version))
    )
    formed = notebook.formed(written.version)
    return Guided(written.exhibit, witness, suspect, bool(formed and formed.confronted))


def has_decided_a_case(play: Play) -> bool:
    """Whether anybody has been handed over, or let go with paper in their file."""
    filed = set()
    for event in play.state.history:
        match event:
            case history.Attached(citizen=id) | history.Confronted(citizen=id):
                filed.add(id)
            case history.Released(citizen=id) | history.DealAccepted(citizen=id) if id in filed:
                return True
            case history.HandedOver():
                return True
    return False
