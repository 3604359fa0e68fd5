"""A duty roster in words: its names, its witnesses' statements, and a hint's reasoning."""

from typing import NamedTuple

from minterm.gameplay.edition import Edition
from minterm.gameplay.quarter.views import RosterView, StatementView
from minterm.rules.quarter.events import Hinted
from minterm.rules.roster.puzzle import CATEGORIES, Roster

_SORTS = ("person", "place", "hour")


class Puzzle(NamedTuple):
    """A roster with its answer, for `minterm puzzle`."""

    seed: int
    level: int
    people: tuple[str, ...]
    places: tuple[str, ...]
    hours: tuple[str, ...]
    solution: tuple[tuple[str, ...], ...]
    clues: tuple[StatementView, ...]


class RosterWords:
    def __init__(self, roster: Roster, edition: Edition) -> None:
        written = edition.scenario.quarter().roster
        lists = written.people, written.places, written.hours
        self._roster = roster
        self._words = edition.words
        self._names = [lists[number // roster.size][id] for number, id in enumerate(roster.names)]

    def view(self, reward: int) -> RosterView:
        roster = self._roster
        people, places, hours = self._lists()
        marks = tuple(roster.ticks), tuple(roster.crosses)
        return RosterView(
            roster.level,
            people,
            places,
            hours,
            self._clues(),
            *marks,
            roster.is_filled_in,
            roster.hints,
            reward,
        )

    def puzzle(self, seed: int) -> Puzzle:
        people, places, hours = self._lists()
        rows = self._roster.rows
        solution = tuple(
            tuple(name for name, row in zip(self._names, rows, strict=True) if row == own)
            for own in rows[: len(people)]
        )
        return Puzzle(seed, self._roster.level, people, places, hours, solution, self._clues())

    def cell(self, a: int, b: int, same: bool) -> str:
        """What a tick or a cross says."""
        a, b = sorted((a, b))
        key = f"roster.fact.{'same' if same else 'not'}.{self._sorts(a, b)}"
        return self._words(key, a=self._names[a], b=self._names[b])

    def hint(self, step: Hinted) -> str:
        words, because = self._words, step.because or (0,)
        return words(
            f"roster.hint.{step.method}",
            fact=self.cell(step.a, step.b, step.same),
            a=self._noun(step.a),
            b=self._noun(step.b),
            sort=words(f"roster.sort.{self._sort(step.b)}"),
            other_sort=words(f"roster.sort.{self._sort(because[0])}"),
            others=words.series(map(self._noun, because)),
            clues=words.series(str(place + 1) for place in sorted(because)),
        )

    def _lists(self) -> list[tuple[str, ...]]:
        size = self._roster.size
        return [tuple(self._names[n * size : (n + 1) * size]) for n in CATEGORIES]

    def _clues(self) -> tuple[StatementView, ...]:
        """No two clues of a sort are put in the same words while there are others to use."""
        statements, used = [], dict[str, int]()
        for clue in self._roster.clues:
            key = f"roster.statement.{clue.relation}.{self._sorts(clue.a, clue.b)}"
            used[key] = used.get(key, clue.a + clue.b) + 1
            ways, a, b = self._words.entry(key), self._names[clue.a], self._names[clue.b]
            text = ways[used[key] % len(ways)].format(a=a, b=b)
            statements.append(StatementView(clue.relation.value, a, b, text))
        return tuple(statements)

    def _sort(self, name: int) -> str:
        return _SORTS[min(name // self._roster.size, len(_SORTS) - 1)]

    def _sorts(self, a: int, b: int) -> str:
        return f"{self._sort(a)}_{self._sort(b)}"

    def _noun(self, name: int) -> str:
        name = min(name, len(self._names) - 1)
        return self._words(f"roster.noun.{self._sort(name)}", name=self._names[name])
