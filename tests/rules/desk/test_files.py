"""Finds, links, attaching, handing over and release."""

import pytest

from tests.rig import MISS, Rig


def test_a_find_is_found_once():
    rig = Rig()
    rig.act("search", 1, 3)
    rig.do("release", slot=1)
    assert rig.refusal("search", slot=0) == "already_found"


def test_a_contact_comes_out_of_the_market():
    rig = Rig()
    market = rig.table.citizens
    market.withdraw("bob")
    market.open.append("bob")
    rig.act("link", 1, 4)
    assert "bob" not in market.open + market.deck
    assert (rig.met["ann"].links, rig.met["bob"].links) == (["bob"], ["ann"])


def test_someone_already_met_only_gains_the_link():
    rig = Rig()
    rig.do("release", slot=rig.take("bob"))
    assert rig.act("link", 1, 4)["linked"].fields["arrived"] is False
    assert rig.table.citizen_slots() == [0]
    assert rig.met["bob"].links == ["ann"]


def test_a_link_is_never_invented_and_only_its_success_says_so():
    rig = Rig()
    rig.act("link", 1, 4)
    assert "no_contacts" not in rig.act("link", *MISS)
    assert "no_contacts" in rig.act("link", 1, 4)
    assert list(rig.met) == ["ann", "bob"]


def test_attaching_frees_a_slot_records_provenance_and_stops_at_three():
    rig = Rig()
    for source in (rig.lay_find("ann"), rig.lay_find("bob"), rig.lay_general()):
        rig.do("attach", source=source, slot=0)
        assert rig.table.slots[source].free
    assert [piece.provenance for piece in rig.table.slots[0].file] == ["own", "planted", "general"]
    assert rig.refusal("attach", source=rig.lay_general(), slot=0) == "file_full"


@pytest.mark.parametrize(
    ("dice", "resistance", "fear", "upheld"),
    [((4, 5), 0, 0, True), ((4, 4), 0, 0, False), ((3, 4), 3, 1, True), ((5, 5), 1, 3, False)],
)
def test_a_protest_is_upheld_at_nine_and_is_not_an_action(dice, resistance, fear, upheld):
    rig = Rig(ann={"resistance": resistance, "fear": fear})
    rig.load(*dice)
    events = rig.do("attach", source=rig.lay_general(), slot=0)
    assert events["protested"].fields["upheld"] is upheld
    assert rig.met["ann"].resistance == resistance + upheld
    assert "resolved" not in events
    assert rig.officer.reputation == 2


def test_nobody_protests_at_their_own_find():
    rig = Rig()
    assert "protested" not in rig.do("attach", source=rig.lay_find("ann"), slot=0)


def test_handing_over_takes_as_many_secured_materials_as_the_alibi():
    rig = Rig(ann={"alibi": 2})
    rig.forge(value=1)
    rig.forge(value=2, secure=False)
    assert rig.refusal("hand_over", slot=0) == "file_short"
    rig.act("stitch", 6, 6, piece=1)
    rig.forge(value=3, secure=False)
    assert rig.hand_over()["handed_over"].fields["value"] == 3
    assert rig.officer.kpi == 1


def test_the_review_notices_each_falsified_piece_on_nine():
    rig = Rig()
    for _ in range(3):
        rig.forge()
    rig.load(4, 5, 4, 4, 5, 5)
    rig.do("hand_over", slot=0)
    assert (rig.officer.suspicion, rig.officer.reputation) == (2, 2)


@pytest.mark.parametrize(
    ("pieces", "linked", "jailed", "kpi"),
    [(3, True, True, 2), (2, True, True, 1), (3, False, True, 1), (3, True, False, 1)],
)
def test_a_full_file_on_a_known_contact_of_a_prisoner_counts_twice(pieces, linked, jailed, kpi):
    rig = Rig()
    rig.take("bob")
    if linked:
        rig.act("link", 1, 4)
    if jailed:
        rig.jail("ann")
    for _ in range(pieces):
        rig.forge(slot=1)
    assert rig.hand_over(1)["handed_over"].fields["kpi"] == kpi


def test_release_discards_the_citizen_and_the_file():
    rig = Rig()
    rig.do("attach", source=rig.lay_find("ann"), slot=0)
    rig.do("release", slot=0)
    assert (rig.table.discard, rig.officer.kpi) == (["ann", "find:ann"], 0)


def test_every_tenth_release_is_noticed():
    rig = Rig()
    suspicion = []
    for _ in range(20):
        rig.do("release", slot=0)
        suspicion.append(rig.officer.suspicion)
        rig.do("take_citizen")
    assert suspicion == [0] * 9 + [1] * 10 + [2]


def test_half_of_those_pressed_and_released_complain():
    complaints = 0
    for seed in range(200):
        rig = Rig()
        rig.state.chance.seed = seed
        rig.act("confess", *MISS)
        rig.do("release", slot=0)
        complaints += rig.officer.suspicion
    assert 75 <= complaints <= 125
