"""`Desk`, the state that the Desk's commands work on, and their base class."""

from typing import ClassVar

from minterm.rules.commands import Command, Play, Refusal
from minterm.rules.desk.table import Attempt, Slot, Stage, Table
from minterm.rules.officer_and_city import Case, Person
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState


class Desk(Play):
    def __init__(self, state: GameState, scenario: Scenario) -> None:
        super().__init__(state, scenario)
        assert isinstance(state.activity, Table)
        self.table = state.activity
        self.summons = state.campaign.summons if state.campaign else None
        if state.campaign:
            from minterm.rules.quarter.conditions import tuning_in  # the Desk starts without it

            self.tuning = tuning_in(self.tuning, scenario.quarter(), state.campaign)

    @property
    def cases(self) -> list[Case]:
        """Those handed over at this table."""
        return self.officer.cases[self.summons.cases if self.summons else 0 :]

    @property
    def kpi(self) -> int:
        return sum(case.kpi for case in self.cases)

    @property
    def links(self) -> int:
        return self.summons.links if self.summons else self.city.links_revealed

    @property
    def links_owed(self) -> int:
        return max(0, self.tuning.terms.links_first - self.links)

    def newcomer(self, citizen: str) -> Person:
        """Somebody as they first come to the table, with all that their district remembers."""
        written, terms, limits = (
            self.scenario.cast[citizen],
            self.tuning.terms,
            self.tuning.citizens,
        )
        memory = self.state.campaign.memory.get(written.district, 0) if self.state.campaign else 0
        return Person(
            fear=max(0, min(written.fear + terms.fear, limits.max_fear)),
            resistance=max(
                0, min(written.resistance + terms.resistance + memory, limits.max_resistance)
            ),
        )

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

    def seat(self, citizen: str, slot: int | None = None) -> None:
        """Lay somebody new in `slot`, or the first that is free."""
        self.city.met[citizen] = self.newcomer(citizen)
        self.table.place(Slot(citizen=citizen), slot)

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


_WRONG_STAGE = {stage: Refusal(f"stage_{stage}") for stage in Stage}


class DeskCommand(Command[Desk]):
    stages: ClassVar[tuple[Stage, ...]] = (Stage.OPEN,)

    @classmethod
    def gate(cls, play: Desk) -> Refusal | None:
        stage = play.table.stage
        return None if stage in cls.stages else _WRONG_STAGE[stage]
