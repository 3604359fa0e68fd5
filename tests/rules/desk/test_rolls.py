"""All 36 rolls of each action, against the rulebook's tables."""

import pytest

from minterm.rules.audit.career import review_career
from minterm.rules.dice import ALL_ROLLS
from tests.rig import MISS, Rig

every_roll = pytest.mark.parametrize("dice", ALL_ROLLS, ids=str)


def expected(dice, successes, negative=None):
    pair = "+".join(map(str, sorted(dice)))
    return "success" if pair in successes.split() else "negative" if pair == negative else "failure"


def outcome_of(rig, events, dice):
    assert events["resolved"].fields["dice"] == dice
    assert rig.officer.reputation == 2 + (dice == (5, 5))
    return events["resolved"].fields["outcome"]


@every_roll
def test_search(dice):
    rig = Rig()
    outcome = outcome_of(rig, rig.act("search", *dice), dice)
    assert outcome == expected(dice, "1+3 2+4 3+6 4+5", "1+4")
    assert (rig.table.slots[1].material == "find:ann") == (outcome == "success")
    assert rig.officer.suspicion == rig.met["ann"].resistance == (outcome == "negative")


@every_roll
def test_link(dice):
    rig = Rig()
    outcome = outcome_of(rig, rig.act("link", *dice), dice)
    assert outcome == expected(dice, "1+4 2+5 3+5 3+6", "1+5")
    assert (rig.table.slots[1].citizen == "bob") == (outcome == "success")
    assert rig.officer.suspicion == rig.met["ann"].resistance == (outcome == "negative")


@every_roll
def test_confession(dice):
    rig = Rig()
    outcome = outcome_of(rig, rig.act("confess", *dice), dice)
    assert outcome == expected(dice, "1+6 2+5 3+4")
    assert rig.officer.kpi == rig.table.slots[0].free == (outcome == "success")
    assert (rig.met["ann"].pressure, rig.met["ann"].failures, rig.officer.suspicion) == (1, 0, 0)


@every_roll
def test_stitching_an_own_find(dice):
    rig = Rig()
    rig.do("attach", source=rig.lay_find("ann"), slot=0)
    events = rig.act("stitch", *dice)
    assert outcome_of(rig, events, dice) == expected(dice, "2+5")
    assert events["resolved"].fields["pair"] == (2, 5)
    assert rig.table.slots[0].file[0].secured == (sorted(dice) == [2, 5])


@pytest.mark.parametrize(("resistance", "threshold"), [(0, 6), (1, 7), (3, 9), (6, 12), (7, 12)])
def test_stitching_a_falsified_material(resistance, threshold):
    for dice in ALL_ROLLS:
        rig = Rig()
        rig.forge(secure=False)
        rig.met["ann"].resistance = resistance
        events = rig.act("stitch", *dice)
        assert events["resolved"].fields["threshold"] == threshold
        assert outcome_of(rig, events, dice) == ("success" if sum(dice) >= threshold else "failure")
        assert rig.table.slots[0].file[0].secured == (sum(dice) >= threshold)


def test_every_second_failure_adds_resistance_and_at_the_cap_suspicion():
    rig = Rig(ann={"resistance": 4})
    seen = []
    for verb in ["search", "link"] * 4:
        rig.act(verb, *MISS)
        seen.append((rig.met["ann"].resistance, rig.officer.suspicion))
    assert seen == [(4, 0), (5, 0), (5, 0), (6, 0), (6, 0), (6, 1), (6, 1), (6, 2)]


def test_no_more_than_twelve_reputation_is_held():
    rig = Rig()
    rig.officer.reputation = 12
    rig.act("search", 5, 5)
    assert rig.officer.reputation == 12


def test_stepping_back_is_free_until_the_roll():
    rig = Rig()
    draws = dict(rig.state.chance.draws)
    rig.do("search", slot=0)
    rig.do("step_back")
    assert rig.state.chance.draws == draws
    rig.roll("search", 1, 4)
    assert rig.refusal("step_back") == rig.refusal("submit") == "stage_rolled"


@pytest.mark.parametrize("verb", ["search", "link", "stitch"])
def test_rolling_for_ever_farms_nothing_even_if_every_roll_is_lucky(verb):
    rig = Rig(ann={"resistance": 6})
    rig.do("attach", source=rig.lay_find("ann"), slot=0)
    before = review_career(rig.desk).score
    for _ in range(10):
        rig.act(verb, 5, 5)
    assert review_career(rig.desk).score == before
