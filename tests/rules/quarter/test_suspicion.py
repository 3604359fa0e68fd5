"""Staying on past a quota, the floor under suspicion, and what never costs anything."""

from dataclasses import replace

import pytest

from minterm.rules.audit.closing import close_game
from minterm.rules.people import Standing
from minterm.rules.quarter.campaign import RANKS, HeldKeepsake
from tests.case_rig import CaseRig, charge
from tests.rig import MISS
from tests.route import Route
from tests.staging import staged


def test_staying_on_costs_one_then_two_then_three_and_adds_nothing_to_the_plan_or_the_cases():
    rig = CaseRig().enter()
    rig.officer.reputation = rig.officer.suspicion = 0
    assert rig.terms.staying is None
    rig.send("ann")
    for citizen, price, reputation, suspicion in (
        ("x0", 1, 3, 1),
        ("x1", 2, 6, 3),
        ("x2", 3, 9, 6),
    ):
        assert tuple(rig.terms.staying) == (3, price, False)
        assert rig.send(citizen)["handed_over"].kpi == 0
        assert (rig.officer.reputation, rig.officer.suspicion) == (reputation, suspicion)
    assert (tuple(rig.terms.staying), rig.game.view.kpi) == ((3, 4, True), 1)
    close_game(rig.journey)
    (report,) = rig.state.verdict.reports
    assert [(t.citizen, t.points) for t in report.terms if t.name == "case"] == [("ann", 3)]


def test_an_extra_confession_gives_no_kpi_and_the_next_case_starts_from_one_again():
    rig = CaseRig().enter()
    for first, extra in (("ann", "x0"), ("bob", "x1")):
        rig.send(first)
        assert tuple(rig.terms.staying) == (3, 1, False)
        rig.jail(extra), rig.close(), rig.do("leave"), rig.enter()
    assert [case.kpi for case in rig.officer.cases] == [1, 0, 1, 0]


def test_an_extra_file_counts_towards_the_indictment():
    rig = CaseRig(asks=charge("alike", 2)).enter()
    rig.send("ann"), rig.send("bob")
    assert "indictment_met" in rig.close()


@pytest.mark.parametrize(
    ("moment", "floor"), [("died", 1), ("warned", 1), ("forgery_noticed", 0), ("deal_taken", 0)]
)
def test_only_a_grave_deed_raises_the_floor(moment, floor):
    assert staged(moment).campaign.suspicion_floor == floor


@pytest.mark.parametrize(("standing", "floor"), [(Standing.HIGH, 1), (Standing.MIDDLE, 0)])
def test_a_public_protest_raises_the_floor_and_suspicion_is_brought_up_to_it(standing, floor):
    rig = CaseRig(ann={"standing": standing}).enter()
    rig.officer.suspicion = 0
    rig.add_paper("ann", "sabotage", upheld=True), rig.send("ann")
    assert (rig.campaign.suspicion_floor, rig.officer.suspicion) == (floor, floor)


@pytest.mark.parametrize(("second", "floor"), [((6, 6), 1), ((1, 1), 0)])
def test_two_forgeries_noticed_in_one_file_raise_the_floor(second, floor):
    rig = CaseRig().enter()
    rig.secure("ann", "sabotage", "espionage")
    rig.load(6, 6, *second), rig.do("hand_over", slot=rig.slot_of("ann"))
    assert rig.campaign.suspicion_floor == floor


@pytest.mark.parametrize(("plan", "floor"), [(1, 1), (0, 0)])
def test_a_plan_left_short_raises_the_floor(edition, plan, floor):
    rig = CaseRig(adjust={"table": {"plan": plan - edition.scenario.tuning.table.plan}})
    Route.to_the_boss(rig)
    while not rig.game.inner.over:
        rig.game.choose(rig.game.offers[-1].id)
    rig.do("move_on")
    assert rig.campaign.suspicion_floor == floor


def test_lifting_stops_at_the_floor():
    rig = CaseRig().enter("camp")
    rig.officer.suspicion, rig.campaign.suspicion_floor = 4, 2
    rig.do("lift"), rig.do("lift")
    assert (rig.refusal("lift"), rig.officer.suspicion) == ("on_record", 2)


def test_no_count_of_rolls_or_moves_costs_anything_whatever_is_in_force(edition):
    """At the last rank, with every keepsake and reprimand, against each opponent and trial."""
    script = edition.scenario.quarter()
    opponents, trials = list(script.opponents), list(script.conditions.trials)
    for n in range(max(len(opponents), len(trials))):
        route = Route(rank=RANKS)
        route.campaign.reprimands = list(script.conditions.reprimands)
        opponent, trial = opponents[n % len(opponents)], trials[n % len(trials)]
        route.enter("elite", district="hill", opponent=opponent, trial=trial)
        route.game.choose(next(o.id for o in route.game.offers if o.verb == "take_citizen"))
        route.campaign.keepsakes = [HeldKeepsake(id) for id in script.keepsakes]
        (person,), before = route.state.city.met.values(), replace(route.officer)
        for _ in range(12):
            person.resistance = 0
            route.roll("search", MISS), route.do("search", slot=0), route.do("step_back")
        assert route.officer.suspicion <= before.suspicion
        assert route.officer.reputation >= before.reputation
