"""Assignments from upstairs: one at a time, and only work done since it arrived counts."""

from dataclasses import dataclass

from minterm.rules.cards import Assignment, Material, MaterialKind, Provenance, Task
from minterm.rules.commands import Refusal
from minterm.rules.desk.hand import require_reputation
from minterm.rules.desk.play import Desk, DeskCommand
from minterm.rules.desk.standing import gain_reputation, spend_reputation
from minterm.rules.desk.table import Order
from minterm.rules.history import Assigned, AssignmentClosed, AssignmentEnd, AssignmentMet
from minterm.rules.officer_and_city import Case, Piece


def is_met(desk: Desk, order: Order) -> bool:
    return order.progress >= desk.scenario.assignments[order.assignment].count


def count_link(desk: Desk, cause: int) -> None:
    if (assignment := _unmet(desk)) and assignment.task is Task.LINKS:
        _advance(desk, cause)


def count_case(desk: Desk, case: Case, cause: int) -> None:
    if (assignment := _unmet(desk)) and _satisfies(desk, case, assignment):
        _advance(desk, cause)


def _unmet(desk: Desk) -> Assignment | None:
    order = desk.table.order
    if order is None or is_met(desk, order):
        return None
    return desk.scenario.assignments[order.assignment]


def _advance(desk: Desk, cause: int) -> None:
    order = desk.table.order
    assert order is not None
    order.progress += 1
    if is_met(desk, order):
        desk.add_event(AssignmentMet(order.assignment, cause=cause))


def _satisfies(desk: Desk, case: Case, assignment: Assignment) -> bool:
    def accepted(piece: Piece) -> bool:
        right_source = assignment.provenance in (None, piece.provenance)
        return right_source and _fits(desk.scenario.material(piece.material), assignment)

    if assignment.task is Task.CONTACT:
        return bool(desk.city.met[case.citizen].links)
    secured = (piece for piece in case.pieces if piece.secured)
    return assignment.task is Task.MATERIAL and any(map(accepted, secured))


def _fits(material: Material, assignment: Assignment) -> bool:
    return assignment.kind in (None, material.kind) and material.value >= assignment.value


def _can_be_met(desk: Desk, assignment: Assignment) -> bool:
    """Whether an assignment is possible, judged without secrets."""
    if len(desk.table.citizens) < 2 * assignment.count:
        return False
    wants_find = assignment.kind is MaterialKind.FIND or assignment.provenance in (
        Provenance.OWN,
        Provenance.PLANTED,
    )
    if assignment.task is not Task.MATERIAL or wants_find:
        return True
    market = desk.table.materials
    left = (desk.scenario.materials[material] for material in market.deck + market.open)
    return sum(_fits(material, assignment) for material in left) >= assignment.count


def _next_assignment(desk: Desk) -> str | None:
    cards = desk.scenario.assignments
    return next((card for card in desk.table.assignments if _can_be_met(desk, cards[card])), None)


def assign_next(desk: Desk) -> None:
    if card := _next_assignment(desk):
        desk.table.assignments.remove(card)
        desk.table.order = Order(card)
        desk.add_event(Assigned(card))


def _close(desk: Desk, how: AssignmentEnd) -> int:
    order, desk.table.order = desk.table.order, None
    assert order is not None
    (desk.officer.filed if how == "filed" else desk.table.discard).append(order.assignment)
    return desk.add_event(AssignmentClosed(order.assignment, how))


@dataclass
class TakeAssignment(DeskCommand):
    verb = "take_assignment"

    def check(self, desk: Desk) -> Refusal | None:
        if desk.table.order:
            return Refusal("assignment_in_hand")
        return None if _next_assignment(desk) else Refusal("no_more_assignments")

    def apply(self, desk: Desk) -> None:
        assign_next(desk)


@dataclass
class WithdrawAssignment(DeskCommand):
    verb = "withdraw_assignment"

    def check(self, desk: Desk) -> Refusal | None:
        if _unmet(desk) is None:
            return Refusal("nothing_to_withdraw")
        return require_reputation(desk, desk.tuning.officer.withdrawal_price)

    def apply(self, desk: Desk) -> None:
        withdrawn = _close(desk, "withdrawn")
        spend_reputation(desk, desk.tuning.officer.withdrawal_price, "withdrawal", withdrawn)


@dataclass
class _SettleAssignment(DeskCommand):
    def check(self, desk: Desk) -> Refusal | None:
        order = desk.table.order
        return None if order and is_met(desk, order) else Refusal("assignment_unmet")


class ClaimReward(_SettleAssignment):
    verb = "claim_reward"

    def apply(self, desk: Desk) -> None:
        rewarded = _close(desk, "rewarded")
        gain_reputation(desk, desk.tuning.officer.assignment_reward, "assignment", rewarded)


class FileAssignment(_SettleAssignment):
    verb = "file_assignment"

    def apply(self, desk: Desk) -> None:
        desk.officer.multiplier_tenths += desk.tuning.officer.assignment_tenths
        _close(desk, "filed")
