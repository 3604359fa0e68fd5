"""Making a roster of a given level, and proving one."""

from collections.abc import Callable, Sequence
from itertools import permutations

from minterm.rules.chance import Chance
from minterm.rules.roster.deduction import METHODS, Grid, deduce
from minterm.rules.roster.puzzle import CATEGORIES, HOURS, Clue, Relation, Roster, holds

LEVELS = range(1, len(METHODS) + 1)
SIZES = dict(zip(LEVELS, (3, 4, 4, 5, 5), strict=True))
# As many as the smallest screen can show.
MOST_CLUES = 10
_STREAM = "rosters"
_S, _N, _B = Relation.SAME, Relation.NOT, Relation.BEFORE
_MIXES = dict(
    zip(
        LEVELS,
        ((_S, _N), (_S, _N, _N), *[(_S, _N, _B, _B)] * 2, (_S, _N, _N, _N, _B, _B, _B)),
        strict=True,
    )
)


def level_of(size: int, clues: Sequence[Clue]) -> int | None:
    """None if the clues cannot be solved without guessing, as those with two solutions cannot."""
    return deduce(Grid(size), clues)


def new_roster(chance: Chance, level: int, names: Sequence[Sequence[str]]) -> Roster:
    """`names` are the people, the places and the hours to choose from."""
    size = SIZES[level]
    chosen = [sorted(chance.shuffled(_STREAM, pool)[:size]) for pool in names[:HOURS]]
    first_hour = chance.below(_STREAM, len(names[HOURS]) - size + 1)
    chosen.append(list(names[HOURS][first_hour : first_hour + size]))
    rows = [row for _ in range(HOURS) for row in chance.shuffled(_STREAM, range(size))]
    rows += range(size)
    pools = {relation: _true_clues(relation, rows, size) for relation in Relation}

    def any_clue() -> Clue:
        return chance.pick(_STREAM, pools[chance.pick(_STREAM, _MIXES[level])])

    while True:
        clues = _just_enough(any_clue, size, level)
        if len(clues) <= MOST_CLUES and level_of(size, clues) == level:
            ids, clues = [name for some in chosen for name in some], chance.shuffled(_STREAM, clues)
            return Roster("roster", level, ids, rows, clues, ticks=[], crosses=[])


def _true_clues(relation: Relation, rows: list[int], size: int) -> list[Clue]:
    if relation is Relation.BEFORE:
        pairs = list(permutations(range(HOURS * size), 2))
    else:
        pairs = [
            (a, b)
            for a, b in permutations(range(len(CATEGORIES) * size), 2)
            if a // size < b // size
        ]
    return [clue for a, b in pairs if holds(clue := Clue(relation, a, b), rows)]


def _just_enough(any_clue: Callable[[], Clue], size: int, level: int) -> list[Clue]:
    """Adds clues until the roster can be solved, then takes out each that is not needed."""
    grid, clues = Grid(size), list[Clue]()
    while not deduce(grid, clues, level):
        clues.append(any_clue())
    for place in reversed(range(len(clues) - 1)):
        if deduce(Grid(size), fewer := clues[:place] + clues[place + 1 :], level):
            clues = fewer
    return clues
