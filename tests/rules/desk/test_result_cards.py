import pytest

from tests.rig import Rig


@pytest.mark.parametrize(
    ("card", "args", "thrown", "final"),
    [
        ("second-reading", {"die": 1}, [3], (1, 3)),
        ("second-reading", {"die": 0}, [6], (6, 2)),
        ("fresh-sheet", {}, [1, 4], (1, 4)),
        ("razor-blade", {"die": 0, "face": 4}, [], (4, 2)),
        ("no-sleep", {}, [4, 5], (4, 5)),
        ("no-sleep", {}, [1, 4], (1, 2)),
    ],
)
def test_a_result_card_changes_the_dice_and_is_gone(card, args, thrown, final):
    rig = Rig()
    rig.hold(card, "fresh-sheet")
    rig.roll("search", 1, 2)
    rig.load(*thrown)
    rig.do("result_card", index=0, **args)
    assert rig.refusal("result_card", index=0) == "one_result_card"
    result = rig.do("finalize")["resolved"].fields
    assert (result["dice"], result["boosts"]) == (final, (card,))
    assert rig.officer.result_cards == ["fresh-sheet"]


@pytest.mark.parametrize(("thrown", "face", "gain"), [((5, 5), 4, 0), ((1, 5), 5, 1)])
def test_only_the_final_pair_can_be_lucky(thrown, face, gain):
    rig = Rig()
    rig.hold("razor-blade")
    rig.roll("search", *thrown)
    rig.do("result_card", index=0, die=0, face=face)
    rig.do("finalize")
    assert rig.officer.reputation == 2 + gain


def test_pressing_on_keeps_the_boosts_frightens_and_counts_as_pressure():
    rig = Rig()
    rig.hold("yardman", "no-sleep")
    rig.roll("search", 6, 6, boosts=[0])
    rig.load(1, 2)
    rig.do("result_card", index=0)
    assert rig.table.attempt.dice == (1, 3)
    assert (rig.met["ann"].fear, rig.met["ann"].pressure) == (1, 1)


def test_annulling_has_no_outcome_and_returns_boosts_and_stakes():
    rig = Rig()
    rig.hold("paste-pot", "second-visit", "lost-minutes")
    rig.do("link", slot=0)
    rig.do("boost", index=0)
    rig.do("boost", index=1)
    rig.do("stake", pair=(1, 4), number=1)
    rig.do("roll")
    assert rig.officer.reputation == 1
    events = rig.do("result_card", index=0)
    assert "annulled" in events
    assert "resolved" not in events
    assert [held.resting for held in rig.officer.boosts] == [False, False]
    assert (rig.officer.reputation, rig.met["ann"].rolls, rig.table.attempt) == (2, 0, None)
