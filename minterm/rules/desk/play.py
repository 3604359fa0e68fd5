"""The ground that the Desk's commands share."""

from typing import ClassVar

from minterm.rules.commands import Command, Play, Refusal
from minterm.rules.desk.table import Attempt, Slot, Stage, Table
from minterm.rules.records import Person
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState


class Desk(Play):
    def __init__(self, state: GameState, scenario: Scenario) -> None:
        super().__init__(state, scenario)
        assert isinstance(state.activity, Table)
        self.table = state.activity

    @property
    def attempt(self) -> Attempt:
        """For commands whose stage says that there is one."""
        assert self.table.attempt is not None
        return self.table.attempt

    def citizen_in(self, slot: int) -> str:
        """For commands that `require_citizen` has passed."""
        citizen = self.table.slots[slot].citizen
        assert citizen is not None
        return citizen

    def person_in(self, slot: int) -> Person:
        return self.city.met[self.citizen_in(slot)]

    def seat(self, citizen: str) -> None:
        """Lay somebody new in the first free slot."""
        written = self.scenario.cast[citizen]
        self.city.met[citizen] = Person(fear=written.fear, resistance=written.resistance)
        self.table.place(Slot(citizen=citizen))

    def require_citizen(self, slot: int) -> Refusal | None:
        if 0 <= slot < len(self.table.slots) and self.table.slots[slot].citizen:
            return None
        return Refusal("no_citizen")

    def require_material(self, slot: int) -> Refusal | None:
        if 0 <= slot < len(self.table.slots) and self.table.slots[slot].material:
            return None
        return Refusal("no_material")

    def require_room(self) -> Refusal | None:
        return None if self.table.has_room else Refusal("table_full")

    def require_reputation(self, price: int) -> Refusal | None:
        if self.officer.reputation >= price:
            return None
        return Refusal("too_dear", {"price": price, "held": self.officer.reputation})


_WRONG_STAGE = {stage: Refusal(f"stage_{stage}") for stage in Stage}


class DeskCommand(Command[Desk]):
    stages: ClassVar[tuple[Stage, ...]] = (Stage.OPEN,)

    @classmethod
    def gate(cls, play: Desk) -> Refusal | None:
        stage = play.table.stage
        return None if stage in cls.stages else _WRONG_STAGE[stage]
