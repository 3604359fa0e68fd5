"""`minterm new MODE`"""

from argparse import Namespace

from minterm.cli.playing import play, play_by_json
from minterm.gameplay.game import Game
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import daily_seed, random_seed


def run(options: Namespace) -> int:
    seed = options.seed
    if seed is None:
        seed = daily_seed() if options.daily else random_seed()
    if options.json and options.save is None:
        return play_by_json(Game.new(shipped_edition(), seed))
    return play(lambda shelf: shelf.start(seed, options.save), json=options.json)
