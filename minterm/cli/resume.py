"""`minterm resume [FILE]`"""

from argparse import Namespace

from minterm.cli.playing import play
from minterm.storage.content import shipped_edition
from minterm.storage.saves.shelf import read_game


def run(options: Namespace) -> int:
    if options.file and not options.json:
        read_game(options.file, shipped_edition())  # a bad save is named even with no terminal
    return play(lambda shelf: shelf.resume(options.file), options)
