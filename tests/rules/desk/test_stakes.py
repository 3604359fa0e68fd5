import pytest

from minterm.rules.dice import ALL_ROLLS
from tests.rig import Rig

PAIRS = [(1, 4), (2, 5), (3, 5), (3, 6)]


@pytest.mark.parametrize("cards", [1, 2])
@pytest.mark.parametrize(("pair", "number"), [(pair, n) for pair in PAIRS for n in pair])
def test_all_36_rolls_under_each_stake(pair, number, cards):
    other = sum(pair) - number
    for dice in ALL_ROLLS:
        rig = Rig()
        rig.do("link", slot=0)
        rig.do("stake", pair=pair, number=number)
        if cards == 2:
            rig.do("guard")
        rig.load(*dice)
        rig.do("roll")
        assert rig.officer.reputation == 2 - cards
        result = rig.do("finalize")["resolved"].fields
        if sorted(dice) == [1, 5]:
            outcome = "negative" if cards == 1 else "failure"
        else:
            outcome = "success" if other in dice or tuple(sorted(dice)) in PAIRS else "failure"
        assert (result["outcome"], result["stake"]) == (outcome, cards)


def test_a_stake_costs_nothing_until_the_roll():
    rig = Rig()
    rig.do("link", slot=0)
    rig.do("stake", pair=(3, 6), number=3)
    rig.do("step_back")
    assert rig.officer.reputation == 2


def test_a_stake_needs_a_link_and_the_reputation():
    rig = Rig()
    rig.officer.reputation = 1
    rig.do("search", slot=0)
    assert rig.refusal("stake", pair=(3, 6), number=3) == "stake_on_link"
    rig.do("step_back")
    rig.do("link", slot=0)
    rig.do("stake", pair=(3, 6), number=3)
    assert rig.refusal("guard") == "too_dear"
