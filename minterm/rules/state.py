"""`GameState`, which is all that a save holds. In play, only a command changes it."""

from dataclasses import dataclass, field
from enum import StrEnum

from minterm.rules.audit.verdict import Verdict
from minterm.rules.chance import Chance
from minterm.rules.desk.table import Table
from minterm.rules.history import Event
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.mincity.settlement import Settlement
from minterm.rules.mystery.notebook import Notebook
from minterm.rules.officer_and_city import City, Officer
from minterm.rules.quarter.campaign import Campaign, Halt
from minterm.rules.roster.puzzle import Roster


class Mode(StrEnum):
    DESK = "desk"
    INQUIRY = "inquiry"
    MINCITY = "mincity"
    QUARTER = "quarter"


Activity = Table | Inquiry | Settlement | Halt | Roster


@dataclass(slots=True)
class GameState:
    mode: Mode
    commands: int
    over: bool
    chance: Chance
    officer: Officer
    city: City
    activity: Activity
    history: list[Event]
    campaign: Campaign | None = None
    kit: str | None = None
    verdict: Verdict | None = None
    notebook: Notebook = field(default_factory=Notebook)
    # Whether the player has asked for the whole file of this finished game.
    opened: bool = False
    # The names of the packs that the game cannot go on without.
    packs: list[str] | None = None


def fresh_state(mode: Mode, chance: Chance, activity: Activity) -> GameState:
    """For a mode that is played away from the desk, where the officer holds no cards."""
    return GameState(mode, 0, False, chance, Officer(0, [], []), City(), activity, [])
