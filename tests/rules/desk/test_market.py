from minterm.rules.desk.deal_out import new_desk_game
from tests.rig import Rig


def test_the_opening_table(edition):
    state = new_desk_game(edition.scenario, 3)
    table, officer, boosts = state.activity, state.officer, edition.scenario.boosts
    assert (len(table.citizens), len(table.materials), len(table.slots)) == (200, 30, 8)
    assert [len(m.open) for m in (table.citizens, table.materials, table.requisition)] == [3, 3, 3]
    assert (table.order is not None, len(table.assignments), table.quota) == (True, 3, 6)
    assert (officer.reputation, len(officer.result_cards)) == (2, 1)
    held = [(boosts[b.card].effect, boosts[b.card].wear) for b in officer.boosts]
    assert held == [("shift", "permanent"), ("twice", "resting")]


def test_an_open_card_is_replaced_by_the_top_of_the_deck():
    rig = Rig()
    (left, taken, right), top = rig.table.materials.open, rig.table.materials.deck[-1]
    rig.do("take_material", index=1)
    assert rig.table.slots[1].material == taken
    assert rig.table.materials.open == [left, top, right]


def test_a_blind_draw_leaves_the_open_cards_alone():
    rig = Rig()
    shown, deck = list(rig.table.citizens.open), set(rig.table.citizens.deck)
    rig.do("take_citizen")
    assert rig.table.citizens.open == shown
    assert deck - set(rig.table.citizens.deck) == {rig.table.slots[1].citizen}


def test_a_full_table_stops_taking_searching_and_linking_until_something_is_shelved():
    rig = Rig()
    for _ in range(7):
        rig.do("take_material")
    assert rig.refusal("take_citizen") == rig.refusal("take_material", index=0) == "table_full"
    assert rig.refusal("search", slot=0) == rig.refusal("link", slot=0) == "table_full"
    rig.do("release", slot=5)
    assert rig.officer.releases == 0
    rig.do("search", slot=0)


def test_a_deck_is_not_reshuffled():
    rig = Rig()
    for _ in range(30):
        rig.do("take_material", index=0)
        rig.do("release", slot=1)
    assert rig.refusal("take_material") == "deck_empty"
    assert rig.refusal("take_material", index=0) == "no_card"


def test_requisition_costs_reputation_and_refills():
    rig = Rig()
    rig.table.requisition.open = ["paste-pot", "fresh-sheet", "night-typist"]
    assert rig.refusal("buy", index=2) == "too_dear"
    rig.do("buy", index=0)
    rig.do("buy", index=1)
    assert [held.card for held in rig.officer.boosts] == ["paste-pot"]
    assert (rig.officer.result_cards, rig.officer.reputation) == (["fresh-sheet"], 0)
    assert len(rig.table.requisition.open) == 3
