"""Force a confession: success jails at once, and proves nothing."""

from minterm.rules.desk.action import ActionCard
from minterm.rules.desk.hand_over import jail
from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import react_to_pressure
from minterm.rules.desk.strain import press
from minterm.rules.desk.table import Attempt
from minterm.rules.dice import Needs, Outcome


class Confess(ActionCard):
    verb = "confess"

    @staticmethod
    def needs(desk: Desk, attempt: Attempt) -> Needs:
        return Needs(desk.tuning.rolls.confess)

    @staticmethod
    def succeed(desk: Desk, attempt: Attempt, cause: int) -> None:
        press(desk, attempt.citizen, cause)
        jail(desk, attempt.slot, confessed=True, cause=cause)

    @staticmethod
    def fail(desk: Desk, attempt: Attempt, outcome: Outcome, cause: int) -> None:
        press(desk, attempt.citizen, cause)
        react_to_pressure(desk, attempt.citizen, cause)
