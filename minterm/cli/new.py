"""`minterm new MODE`"""

from argparse import Namespace

from minterm.cli.playing import play, play_by_json, stories_asked_for
from minterm.gameplay.modes import new_state, open_game
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import daily_seed, random_seed


def run(options: Namespace) -> int:
    edition, seed = shipped_edition(), options.seed
    if seed is None:
        seed = daily_seed() if options.daily else random_seed()
    stories = stories_asked_for(options)
    if len(stories) > 1 and not options.json and options.save is None:
        return play(None, pick_story=True)
    if options.json and options.save is None:
        return play_by_json(open_game(edition, new_state(edition, seed, stories[0])))
    return play(lambda shelf: shelf.start(stories[0], seed, options.save), json=options.json)
