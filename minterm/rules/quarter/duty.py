"""The duty roster on the route: marking its grid, asking for a hint, and handing it in."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from minterm.rules.chance import Chance
from minterm.rules.commands import Command, Refusal
from minterm.rules.desk.standing import gain_reputation
from minterm.rules.quarter import events, fortunes
from minterm.rules.quarter.campaign import Place
from minterm.rules.quarter.play import Journey
from minterm.rules.quarter.script import RosterNames
from minterm.rules.roster.deduction import Grid, Step, next_step
from minterm.rules.roster.generator import LEVELS, new_roster
from minterm.rules.roster.puzzle import Roster

MARKS = ("tick", "cross", "blank")
HINTS_FOR_A_POINT = 3


def draw_up(chance: Chance, level: int, names: RosterNames) -> Roster:
    return new_roster(
        chance, level, [sorted(names.people), sorted(names.places), list(names.hours)]
    )


def level_now(journey: Journey) -> int:
    """The level of a roster met now. It rises with the act, and again past an act's middle."""
    campaign = journey.campaign
    return min(LEVELS[-1], campaign.act + 1 + (2 * len(campaign.path) > len(campaign.floors)))


def reward(journey: Journey, level: int, hints: int = 0) -> int:
    return max(0, journey.numbers.stories.roster_reputation + level - hints // HINTS_FOR_A_POINT)


def roster_of(journey: Journey) -> Roster:
    assert isinstance(journey.state.activity, Roster)
    return journey.state.activity


def mark_of(roster: Roster, cell: tuple[int, int]) -> str:
    return "tick" if cell in roster.ticks else "cross" if cell in roster.crosses else "blank"


def _mark(roster: Roster, cell: tuple[int, int], mark: str) -> None:
    roster.ticks = [each for each in roster.ticks if each != cell]
    roster.crosses = [each for each in roster.crosses if each != cell]
    if mark == "tick":
        roster.ticks.append(cell)
    elif mark == "cross":
        roster.crosses.append(cell)


def _hint(roster: Roster) -> Step | None:
    """A wrong mark if there is one. Otherwise the easiest step, past those that a tick implies."""
    grid = Grid(roster.size)
    for a, b, same in (*((*c, True) for c in roster.ticks), *((*c, False) for c in roster.crosses)):
        if same != (roster.rows[a] == roster.rows[b]):
            return Step("mistake", a, b, not same)
        grid.mark(a, b, same)
    while (step := next_step(grid, roster.clues)) and step.method == "taken":
        grid.mark(step.a, step.b, step.same)
    return step


class _AtTheRoster(Command[Journey]):
    @classmethod
    def gate(cls, journey: Journey) -> Refusal | None:
        return None if isinstance(journey.state.activity, Roster) else Refusal("wrong_place")


@dataclass
class MarkCell(_AtTheRoster):
    verb = "mark_cell"
    a: int
    b: int
    mark: str

    @classmethod
    def candidates(cls, journey: Journey) -> Iterable[Self]:
        return (cls(*cell, mark) for cell in roster_of(journey).cells() for mark in MARKS)

    def check(self, journey: Journey) -> Refusal | None:
        roster = roster_of(journey)
        is_cell = 0 <= self.a // roster.size < self.b // roster.size and self.b < len(roster.names)
        changes = self.mark in MARKS and self.mark != mark_of(roster, (self.a, self.b))
        return None if is_cell and changes else Refusal("unknown_move")

    def apply(self, journey: Journey) -> None:
        _mark(roster_of(journey), (self.a, self.b), self.mark)


@dataclass
class Hint(_AtTheRoster):
    verb = "hint"

    def check(self, journey: Journey) -> Refusal | None:
        return None if _hint(roster_of(journey)) else Refusal("roster_solved")

    def apply(self, journey: Journey) -> None:
        roster = roster_of(journey)
        step = _hint(roster)
        assert step is not None
        roster.hints += 1
        _mark(roster, (min(step.a, step.b), max(step.a, step.b)), "tick" if step.same else "cross")
        journey.add_event(events.Hinted(*step))


@dataclass
class HandIn(_AtTheRoster):
    """Right if the ticks place and time everybody, and none of them is wrong."""

    verb = "hand_in"

    def apply(self, journey: Journey) -> None:
        roster = roster_of(journey)
        right = roster.is_filled_in and all(
            roster.rows[a] == roster.rows[b] for a, b in roster.ticks
        )
        journey.open_activity()
        journey.stop_at(Place.OUTCOME)
        returned = journey.add_event(events.RosterReturned(right))
        if right:
            if pay := reward(journey, roster.level, roster.hints):
                gain_reputation(journey, pay, "paid", returned)
            fortunes.tip(journey, 1)
