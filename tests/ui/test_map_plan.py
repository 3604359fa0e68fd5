"""Any route on any map can be followed by eye."""

from collections import defaultdict
from itertools import combinations, pairwise, product

import pytest
from textual.geometry import Size

from minterm.gameplay.quarter.views import NodeView
from minterm.rules.chance import Chance
from minterm.rules.quarter.act_map import roll_map
from minterm.rules.quarter.zones import Zone, ZoneTable
from minterm.ui.shared.glyphs import stand_in
from minterm.ui.tui.quarter.map.plan import plan_of
from minterm.ui.tui.quarter.map.strokes import Role, roles_of, strokes_of
from minterm.ui.tui.quarter.map.town import Town

# The map's share of each of the four windows, and of a flat one and a tall one.
SIZES = [Size(*each) for each in ((80, 13), (100, 16), (120, 27), (160, 34), (200, 20), (80, 37))]


def rolled(table, seed):
    return tuple(
        tuple(
            NodeView(
                node.kind,
                tuple(node.next),
                True,
                1,
                "hill" if node.kind == "case" else None,
                None,
                None,
                None,
                None,
            )
            for node in nodes
        )
        for nodes in roll_map(Chance(seed, {}), table)
    )


def streets_by_cell(plan):
    found = defaultdict(set)
    for street, cells in plan.streets.items():
        for cell in cells[1:-1]:
            found[cell].add(street)
    return found


def assert_apart(plan):
    whole, by_cell = plan.size.region, streets_by_cell(plan)
    assert all(whole.contains_region(box) for box in plan.nodes.values())
    covered = [
        (x, y) for box in plan.nodes.values() for x in box.column_range for y in box.line_range
    ]
    assert len(covered) == len(set(covered))
    assert not by_cell.keys() & set(covered)
    for (start, end), cells in plan.streets.items():
        assert cells[0] in plan.nodes[start]
        assert cells[-1] in plan.nodes[end]
        assert all(b - a in ((1, 0), (0, 1), (0, -1)) for a, b in pairwise(cells))
    for cell, streets in by_cell.items():
        assert cell in whole
        assert all(a[0] == b[0] or a[1] == b[1] for a, b in combinations(streets, 2))


@pytest.fixture
def zones(edition):
    return edition.scenario.quarter().zones


def test_streets_that_touch_all_leave_one_node_or_all_reach_one(zones):
    """So no line on the map can be followed to a node that its street does not lead to."""
    for seed in range(150):
        floors = rolled(zones, seed)
        for size in SIZES[0], SIZES[1 + seed % 5]:
            plan = plan_of(floors, size)
            assert_apart(plan)
            touching = defaultdict(set)
            for streets in streets_by_cell(plan).values():
                for street in streets:
                    touching[street] |= streets
            for streets in touching.values():
                starts, ends = map(set, zip(*streets, strict=True))
                assert len(starts) == 1 or len(ends) == 1, (seed, size, streets)


def test_streets_with_no_common_end_keep_apart_whatever_the_widths(zones):
    zone = Zone((1, 13), (1, 7), {"case": 50, "shop": 50})
    ends = tuple(anchor for anchor in zones.anchors if anchor.floor in (0, 14))
    table = ZoneTable(15, (zone,), ends, zones.unknown)
    for seed in range(60):
        for size in SIZES[0], SIZES[2]:
            assert_apart(plan_of(rolled(table, seed), size))


def test_no_building_stands_on_a_street(zones):
    for seed, size in enumerate(SIZES):
        plan = plan_of(rolled(zones, seed), size)
        pixels = Town(plan).pixels
        built = {(x, y // 2) for y, row in enumerate(pixels) for x, ink in enumerate(row) if ink}
        assert built
        assert not built & streets_by_cell(plan).keys()


def test_the_cursors_streets_are_told_by_their_shape_in_ascii_too(zones):
    floors = rolled(zones, 0)
    plan = plan_of(floors, SIZES[0])
    for floor, place in product(range(1, 14), range(7)):
        if place >= len(floors[floor]):
            continue
        roles = roles_of(floors, (0,), (floor, place))
        strokes = strokes_of(plan, roles)
        onward = {street for street, role in roles.items() if role is Role.FROM_CURSOR}
        assert onward == {((floor, place), (floor + 1, n)) for n in floors[floor][place].next}
        for street in onward:
            assert "=" in {stand_in(strokes[cell][0]) for cell in plan.streets[street][1:-1]}
        assert {stand_in(char) for char, _ in strokes.values()} <= set("-=|+")
        assert "=" not in {stand_in(char) for char, role in strokes.values() if role is Role.OPEN}
