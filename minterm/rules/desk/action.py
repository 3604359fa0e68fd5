"""An action card with dice. Playing it is the Prepare of Prepare, Roll, Finalize."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.cards import Action
from minterm.rules.commands import Refusal
from minterm.rules.desk.knowing import react_to_action
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.questions import raise_question
from minterm.rules.desk.speech import react_to_setback
from minterm.rules.desk.strain import suffer_setback
from minterm.rules.desk.table import Attempt, Stage
from minterm.rules.dice import Needs, Outcome
from minterm.rules.history import Prepared


@dataclass
class ActionCard(DeskCommand):
    slot: int

    @classmethod
    def candidates(cls, desk: Desk) -> Iterable[Self]:
        return map(cls, desk.table.citizen_slots())

    def check(self, desk: Desk) -> Refusal | None:
        return desk.require_citizen(self.slot)

    def apply(self, desk: Desk) -> None:
        action, citizen = Action(self.verb), desk.citizen_in(self.slot)
        prepared = desk.add_event(Prepared(citizen, action))
        if raise_question(desk, citizen, action, prepared):
            stage = Stage.DECISION
        else:
            stage = Stage.PREPARED
            react_to_action(desk, self.slot, prepared)
        desk.table.attempt = Attempt(action, citizen, self.slot, stage, prepared)

    @staticmethod
    @abstractmethod
    def needs(desk: Desk, attempt: Attempt) -> Needs:
        """What the dice must show, before any boost or stake."""

    @staticmethod
    @abstractmethod
    def succeed(desk: Desk, attempt: Attempt, cause: int) -> None: ...

    @staticmethod
    def fail(desk: Desk, attempt: Attempt, outcome: Outcome, cause: int) -> None:
        suffer_setback(desk, attempt.citizen, outcome, cause)
        react_to_setback(desk, attempt.citizen, cause)
