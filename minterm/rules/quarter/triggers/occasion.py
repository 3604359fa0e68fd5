"""`Occasion`, which is all that a trigger's facts may read and its effects may change."""

from dataclasses import dataclass

from minterm.rules.desk.play import Desk
from minterm.rules.officer_and_city import Case, Person, Piece
from minterm.rules.quarter.campaign import Summons
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.script import FactNumbers
from minterm.rules.quarter.triggers.moments import Happening
from minterm.rules.quarter.triggers.written import Scope


@dataclass(slots=True)
class Occasion:
    """`at_table` is None between cases. A property may be read if its scope has been checked."""

    journey: Journey
    at_table: Desk | None
    happening: Happening

    def has(self, scope: Scope) -> bool:
        """A page can be burnt between cases, and may be about somebody who was never met."""
        if scope is Scope.CASE:
            return self.journey.campaign.summons is not None
        return scope is Scope.OFFICER or self.happening.citizen in self.journey.city.met

    @property
    def numbers(self) -> FactNumbers:
        return self.journey.numbers.facts

    @property
    def desk(self) -> Desk:
        assert self.at_table is not None
        return self.at_table

    @property
    def summons(self) -> Summons:
        assert self.journey.campaign.summons is not None
        return self.journey.campaign.summons

    @property
    def cases(self) -> list[Case]:
        return self.journey.officer.cases[self.summons.cases :]

    @property
    def citizen(self) -> str:
        assert self.happening.citizen is not None
        return self.happening.citizen

    @property
    def material(self) -> str:
        assert self.happening.material is not None
        return self.happening.material

    @property
    def person(self) -> Person:
        return self.journey.city.met[self.citizen]

    @property
    def slot(self) -> int | None:
        """Where the person sits, if they still do."""
        slots = self.at_table.table.slots if self.at_table else ()
        return next((n for n, slot in enumerate(slots) if slot.citizen == self.citizen), None)

    @property
    def case(self) -> Case | None:
        """The person's file, if it has been handed over in this case."""
        cases = self.cases if self.journey.campaign.summons else ()
        return next((case for case in cases if case.citizen == self.citizen), None)

    @property
    def is_of_this_case(self) -> bool:
        """Whether the person's card has been on this table, and not on an earlier one."""
        return self.slot is not None or bool(self.case) or self.citizen in self.desk.table.discard

    @property
    def file(self) -> list[Piece]:
        """The person's papers, whether on the table or handed over."""
        if (slot := self.slot) is not None:
            return self.desk.table.slots[slot].file
        return case.pieces if (case := self.case) else []
