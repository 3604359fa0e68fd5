"""The map's table, its edges, and tables that cannot be used."""

import tomllib
from collections import Counter
from itertools import pairwise

import pytest

from minterm.rules.chance import Chance
from minterm.rules.quarter.act_map import by_weight, roll_map
from minterm.storage.content import shipped_folder
from minterm.storage.faults import FileError
from minterm.storage.quarter import read_zones
from minterm.storage.saves.snapshot import to_toml
from tests.route import Route

ZONES = shipped_folder() / "quarter/zones.toml"
WIDE = {5, 6, 7}
FLOORS = {
    (0,): ({1}, {"start": 100}),
    (1,): ({3}, {"case": 70, "unknown": 30}),
    (2, 3, 4): (WIDE, {"case": 62, "unknown": 26, "shop": 12}),
    (5, 6): (WIDE, {"case": 42, "unknown": 26, "elite": 18, "shop": 14}),
    (7, 13): ({1}, {"camp": 100}),
    (8,): ({3}, {"chest": 100}),
    (9, 10, 11, 12): (WIDE, {"case": 38, "elite": 30, "unknown": 20, "shop": 12}),
    (14,): ({1}, {"boss": 100}),
}


@pytest.fixture(scope="module")
def maps():
    zones = read_zones(ZONES)
    return [roll_map(Chance(seed, {}), zones) for seed in range(2000)]


class EveryRoll:
    def __init__(self):
        self.rolls = iter(range(100))

    def below(self, stream, limit):
        return next(self.rolls)


def shares(weights):
    chance = EveryRoll()
    return Counter(by_weight(chance, "", weights) for _ in range(100))


def test_every_floor_has_its_exact_widths_and_weights(maps):
    zones = read_zones(ZONES)
    for floors, (widths, weights) in FLOORS.items():
        for floor in floors:
            assert shares(zones.zone_of(floor).weights) == weights
            assert {len(each[floor]) for each in maps} == widths
            assert {node.kind for each in maps for node in each[floor]} == set(weights)
    assert shares(zones.unknown) == {"text": 60, "case": 15, "chest": 12, "shop": 8, "elite": 5}


def test_nothing_puts_a_shop_into_an_act_that_rolled_none(maps):
    assert any(all(node.kind != "shop" for floor in each for node in floor) for each in maps)


def test_edges_never_cross_and_every_node_is_on_a_route(maps):
    for each in maps:
        for floor, following in pairwise(each):
            ends = [onto for node in floor for onto in node.next]
            assert all(node.next for node in floor)
            assert ends == sorted(ends)
            assert set(ends) == set(range(len(following)))
            if len(floor) in WIDE and len(following) in WIDE:
                assert 2 * sum(len(node.next) > 1 for node in floor) > len(floor)


def test_a_campaign_is_played_on_the_map_of_its_seed_and_its_three_chests_differ(maps):
    for seed in range(5):
        floors = Route(seed).campaign.floors
        assert [[(n.kind, n.next) for n in f] for f in floors] == [
            [(n.kind, n.next) for n in f] for f in maps[seed]
        ]
        assert len({node.chest for node in floors[8]}) == 3


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (
            lambda t: t["zones"][1]["weights"].update(shop=13),
            r"zones\[1\].weights: .* add up to 101",
        ),
        (
            lambda t: t["zones"][0].update(weights={"case": 110, "shop": -10}),
            "shop: cannot be negative",
        ),
        (
            lambda t: t["zones"][0].update(weights={"fight": 100}),
            r"zones\[0\].weights.fight: is not one",
        ),
        (lambda t: t["zones"][0].update(weights={"boss": 100}), "boss: is not one of"),
        (lambda t: t["zones"][2].update(floors=[5, 5]), "floor 6 is in no zone"),
        (
            lambda t: t["zones"][2].update(floors=[4, 6]),
            r"zones\[2\].floors: overlap zones\[1\] at floor 4",
        ),
        (lambda t: t["zones"][3].update(floors=[9, 99]), "should be two floors from 0 to 14"),
        (lambda t: t["zones"][1].update(width=[7, 5]), r"zones\[1\].width"),
        (
            lambda t: t["anchors"][1].update(kind="inn"),
            r'anchors\[1\].kind: should be one of .* "inn"',
        ),
        (lambda t: t["anchors"][1].update(floor=8), r"anchors\[2\].floor: .* no other anchor"),
        (lambda t: t["anchors"].pop(), "should put one boss on floor 14"),
        (lambda t: t["unknown"].update(camp=0), "unknown.camp: is not one of"),
        (lambda t: t.update(floors=10**9), "floors: should be from 2 to 15"),
    ],
)
def test_a_bad_zone_table_is_refused_with_its_place(tmp_path, edit, fault):
    table, file = tomllib.loads(ZONES.read_text()), tmp_path / "zones.toml"
    edit(table)
    file.write_text(to_toml(table))
    with pytest.raises(FileError, match=fault):
        read_zones(file)
