"""The only truth about a game. A registered command is the only thing that changes it."""

from dataclasses import dataclass
from enum import StrEnum

from minterm.rules.chance import Chance
from minterm.rules.desk.table import Table
from minterm.rules.history import Event
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.records import City, Officer


class Mode(StrEnum):
    DESK = "desk"
    INQUIRY = "inquiry"


@dataclass(slots=True)
class GameState:
    mode: Mode
    commands: int
    over: bool
    chance: Chance
    officer: Officer
    city: City
    activity: Table | Inquiry
    history: list[Event]
