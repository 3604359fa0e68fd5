import pytest

from minterm.rules.cards import BoostEffect, ResultEffect
from tests.rig import MISS, Rig


def test_the_deck_has_every_effect(edition):
    boosts = edition.scenario.boosts.values()
    assert len(boosts) >= 12
    assert {boost.effect for boost in boosts} == set(BoostEffect)
    assert {card.effect for card in edition.scenario.result_cards.values()} == set(ResultEffect)
    assert not [b for b in boosts if b.effect == "copy" and b.wear != "single"]


@pytest.mark.parametrize(
    ("cards", "thrown", "final", "outcome"),
    [
        (["second-visit"], (1, 2, 4, 5), (4, 5), "success"),
        (["second-visit"], (1, 3, 4, 5), (1, 3), "success"),
        (["second-visit"], (1, 4, 6, 6), (6, 6), "failure"),
        (["second-visit"], (1, 2, 5, 5), (1, 2), "failure"),  # 5+5 is not preferred
        (["second-visit"], (1, 2, 3, 3), (1, 2), "failure"),  # two rolls are not mixed
        (["paste-pot"], (1, 2, 3, 3), (1, 3), "success"),
        (["yardman"], (1, 2), (1, 3), "success"),
        (["yardman"], (6, 6), (6, 6), "failure"),  # a face does not wrap round
        (["stove-door"], (6, 4), (6, 3), "success"),
        (["house-register"], (6, 5), (6, 5), "success"),
        (["yardman", "pocket-torch"], (1, 1), (3, 1), "success"),
        (["second-visit", "yardman"], (1, 1, 6, 4), (5, 4), "success"),
    ],
)
def test_a_search_takes_the_best_roll_that_its_boosts_allow(cards, thrown, final, outcome):
    rig = Rig()
    rig.hold(*cards)
    result = rig.act("search", *thrown, boosts=range(len(cards)))["resolved"].fields
    assert (result["dice"], result["outcome"], result["boosts"]) == (final, outcome, tuple(cards))


def test_a_copied_die_can_make_a_total():
    rig = Rig(ann={"resistance": 4})
    rig.hold("second-copy")
    rig.forge(secure=False)
    assert rig.act("stitch", 1, 6, boosts=[0])["resolved"].fields["dice"] == (6, 6)


def test_the_blank_form_lets_a_falsified_material_use_its_printed_pair():
    rig = Rig(ann={"resistance": 4})
    rig.hold("blank-form")
    rig.forge(secure=False)
    rig.met["ann"].resistance = 6
    pair = rig.desk.scenario.material(rig.table.slots[0].file[0].material).pair
    assert "secured" in rig.act("stitch", *pair, boosts=[0])


def test_boosts_are_permanent_resting_or_spent():
    rig = Rig()
    rig.hold("house-register", "second-visit", "paste-pot")
    rig.act("search", *[6] * 6, boosts=[0, 1, 2])
    assert [(b.card, b.resting) for b in rig.officer.boosts] == [
        ("house-register", False),
        ("second-visit", True),
    ]
    rig.do("search", slot=0)
    assert rig.refusal("boost", index=1) == "boost_resting"
    rig.do("step_back")
    assert rig.officer.boosts[1].resting
    rig.act("link", *MISS)
    assert not rig.officer.boosts[1].resting


def test_at_most_three_boosts_and_only_where_they_suit():
    rig = Rig()
    rig.hold("yardman", "yardman", "paste-pot", "stove-door", "steady-hand")
    rig.do("search", slot=0)
    assert rig.refusal("boost", index=4) == "boost_unsuited"
    for index in range(3):
        rig.do("boost", index=index)
    assert rig.refusal("boost", index=3) == "boosts_full"


def test_no_card_helps_with_a_confession():
    rig = Rig()
    rig.hold("second-visit", "razor-blade")
    rig.do("confess", slot=0)
    assert rig.refusal("boost", index=0) == "bare_hands"
    rig.do("roll")
    assert rig.refusal("result_card", index=0, die=0, face=1) == "bare_hands"
