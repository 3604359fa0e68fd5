"""`minterm new MODE`"""

from argparse import Namespace

from minterm.cli.openings import openings
from minterm.cli.playing import play, play_by_json
from minterm.gameplay.modes import new_state, open_game
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import daily_seed, random_seed


def run(options: Namespace) -> int:
    edition, seed = shipped_edition(), options.seed
    if seed is None:
        seed = daily_seed() if options.daily else random_seed()
    first, *others = openings(options)
    is_fixed = options.seed is not None or options.daily or options.role
    needs_no_menu = options.json or options.save or (is_fixed and options.mode == "mincity")
    if others and not needs_no_menu:
        return play(None, options, shelf=options.mode)
    if options.json and options.save is None:
        return play_by_json(open_game(edition, new_state(edition, seed, first)))
    return play(lambda saves: saves.start(first, seed, options.save), options)
