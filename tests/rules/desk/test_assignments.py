from minterm.rules.cards import Task
from tests.rig import Rig


def test_there_are_at_least_twelve_of_all_three_kinds(edition):
    cards = edition.scenario.assignments.values()
    assert len(cards) >= 12
    assert {card.task for card in cards} == set(Task)


def test_only_links_revealed_since_the_assignment_count():
    rig = Rig()
    rig.act("link", 1, 4)
    rig.assign("one-thread")
    assert rig.refusal("claim_reward") == "assignment_unmet"
    assert "assignment_met" in rig.act("link", 1, 4, slot=1)
    rig.do("claim_reward")
    assert (rig.officer.reputation, rig.officer.multiplier_tenths, rig.table.order) == (4, 10, None)


def test_handing_over_a_revealed_contact():
    rig = Rig()
    rig.assign("known-associate")
    rig.jail("x0")
    assert rig.table.order.progress == 0
    rig.act("link", 1, 4)
    rig.jail("bob")
    rig.do("file_assignment")
    assert (rig.officer.reputation, rig.officer.multiplier_tenths) == (2, 11)


def test_handing_over_a_material_needs_it_secured_and_of_the_right_kind():
    rig = Rig()
    rig.assign("the-exhibit")
    rig.forge(kind="fact")
    rig.forge(kind="evidence", secure=False)
    assert "assignment_met" not in rig.hand_over()
    rig.take("bob")
    rig.forge(kind="evidence")
    assert "assignment_met" in rig.hand_over()


def test_withdrawing_costs_two_and_the_next_waits_to_be_asked_for():
    rig = Rig()
    rig.assign("a-network")
    assert rig.refusal("take_assignment") == "assignment_in_hand"
    rig.do("withdraw_assignment")
    assert (rig.officer.reputation, rig.table.order) == (0, None)
    rig.do("take_assignment")
    assert rig.refusal("withdraw_assignment") == "too_dear"


def test_an_assignment_that_can_no_longer_be_met_is_not_given():
    rig = Rig()
    rig.table.materials.deck, rig.table.materials.open = [], []
    rig.table.assignments = ["the-exhibit", "one-thread"]
    assert rig.do("take_assignment")["assigned"].fields["assignment"] == "one-thread"
    rig.do("withdraw_assignment")
    assert rig.refusal("take_assignment") == "no_more_assignments"


def test_finished_work_is_filed_with_the_report():
    rig = Rig()
    rig.assign("one-thread")
    rig.act("link", 1, 4)
    rig.do("submit")
    assert (rig.officer.filed, rig.table.order) == (["one-thread"], None)
