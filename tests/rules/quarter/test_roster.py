"""The duty roster: one solution, no guessing, and a level that means something."""

from functools import cache
from itertools import permutations

import pytest

from minterm.gameplay.quarter.roster import RosterWords
from minterm.rules.chance import Chance
from minterm.rules.quarter.duty import draw_up
from minterm.rules.roster.deduction import Grid, deduce
from minterm.rules.roster.generator import level_of
from minterm.rules.roster.puzzle import holds
from minterm.storage.content import shipped_edition
from tests.copies import copy_of
from tests.route import Route

rosters = pytest.mark.parametrize(
    ("level", "seed"), [(level, seed) for level in range(1, 6) for seed in range(3)]
)


@cache
def _drawn_once(level, seed):
    return draw_up(Chance(seed, {}), level, shipped_edition().scenario.quarter().roster)


def drawn(level, seed):
    return copy_of(_drawn_once(level, seed))


def solutions(size, clues):
    """By trying everything, so that it shares nothing with the solver."""
    orders, hours = list(permutations(range(size))), tuple(range(size))
    every = ([*people, *places, *hours] for people in orders for places in orders)
    return [rows for rows in every if all(holds(clue, rows) for clue in clues)]


@rosters
def test_there_is_exactly_one_solution_and_easier_methods_do_not_reach_it(edition, level, seed):
    roster = drawn(level, seed)
    assert solutions(roster.size, roster.clues) == [roster.rows]
    assert deduce(Grid(roster.size), roster.clues, level) == level
    assert deduce(Grid(roster.size), roster.clues, level - 1) is None
    assert all(len(clue.text) <= 72 for clue in RosterWords(roster, edition).puzzle(seed).clues)


def test_the_validator_passes_no_roster_with_two_solutions():
    for seed in range(10):
        roster = drawn(3, seed)
        for place in range(len(roster.clues)):
            fewer = roster.clues[:place] + roster.clues[place + 1 :]
            assert level_of(roster.size, fewer) is None or len(solutions(roster.size, fewer)) == 1
        assert level_of(roster.size, roster.clues[:2]) is None


def at_a_roster(level, seed):
    route = Route()
    route.state.activity = roster = drawn(level, seed)
    return route, roster


@rosters
def test_hints_alone_solve_it_and_each_is_true(level, seed):
    route, roster = at_a_roster(level, seed)
    while not route.game.why_not("hint"):
        (hint,) = route.do("hint")
        assert hint.fields["same"] == (
            roster.rows[hint.fields["a"]] == roster.rows[hint.fields["b"]]
        )
        assert len(hint.text) <= 2 * 72
    assert route.do("hand_in")[0].fields["right"]
    assert route.view.tips == 1, "hints cost reputation, and never the tip"


def test_a_hint_finds_a_wrong_mark_first_and_a_wrong_roster_pays_nothing():
    route, roster = at_a_roster(2, 0)
    a, b = next(cell for cell in roster.cells() if roster.rows[cell[0]] != roster.rows[cell[1]])
    route.do("mark_cell", a=a, b=b, mark="tick")
    assert route.do("hint")[0].fields["method"] == "mistake"
    assert (roster.ticks, roster.crosses) == ([], [(a, b)])
    route.do("hand_in")
    assert route.view.reputation == 2


def test_a_right_roster_pays_by_its_level_and_gives_a_tip():
    route, roster = at_a_roster(3, 0)
    for a, b in roster.cells():
        if a < roster.size and roster.rows[a] == roster.rows[b]:
            route.do("mark_cell", a=a, b=b, mark="tick")
    route.do("hand_in")
    assert (route.view.reputation, route.view.tips) == (2 + 4, 1)
