"""Force a confession: success jails at once, and proves nothing."""

from minterm.rules.commands import Refusal
from minterm.rules.desk.action import ActionCard
from minterm.rules.desk.hand_over import jail, require_links
from minterm.rules.desk.play import Desk
from minterm.rules.desk.speech import react_to_pressure
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.desk.strain import press
from minterm.rules.desk.table import Attempt
from minterm.rules.dice import Needs, Outcome


class Confess(ActionCard):
    verb = "confess"

    def check(self, desk: Desk) -> Refusal | None:
        forbidden = None if desk.tuning.terms.confessions else Refusal("no_confessions")
        return desk.require_citizen(self.slot) or forbidden or require_links(desk)

    @staticmethod
    def needs(desk: Desk, attempt: Attempt) -> Needs:
        return Needs(desk.tuning.rolls.confess)

    @staticmethod
    def succeed(desk: Desk, attempt: Attempt, cause: int) -> None:
        press(desk, attempt.citizen, cause)
        sign(desk, attempt.slot, cause)

    @staticmethod
    def fail(desk: Desk, attempt: Attempt, outcome: Outcome, cause: int) -> None:
        press(desk, attempt.citizen, cause)
        react_to_pressure(desk, attempt.citizen, cause)


def sign(desk: Desk, slot: int, cause: int) -> None:
    jail(desk, slot, confessed=True, cause=cause)
    raise_suspicion(desk, desk.tuning.terms.per_confession, "confession", cause)
