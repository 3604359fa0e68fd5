"""`minterm puzzle --seed N --level L`"""

import json
from argparse import Namespace

from minterm.cli.seeds import seeds_asked_for
from minterm.gameplay.quarter.roster import Puzzle, RosterWords
from minterm.gameplay.words import Words
from minterm.rules.chance import Chance
from minterm.rules.quarter.duty import draw_up
from minterm.ui.protocol import plain


def run(options: Namespace) -> int:
    edition = options.packs.edition
    for seed in seeds_asked_for(options.seed, options.count):
        roster = draw_up(Chance(seed, {}), options.level, edition.scenario.quarter().roster)
        puzzle = RosterWords(roster, edition).puzzle(seed)
        print(
            json.dumps(plain(puzzle))
            if options.json
            else _text(puzzle, edition.words, options.solution)
        )
    return 0


def _text(puzzle: Puzzle, words: Words, with_solution: bool) -> str:
    lists = {sort: words.series(getattr(puzzle, sort)) for sort in ("people", "places", "hours")}
    lines = [words("roster.printed", seed=puzzle.seed, level=puzzle.level, **lists), ""]
    lines += [f"{number:>2}. {clue.text}" for number, clue in enumerate(puzzle.clues, 1)]
    if with_solution:
        lines += ["", *("".join(f"{name:<10}" for name in row).rstrip() for row in puzzle.solution)]
    return "\n".join(lines) + "\n"
