"""`minterm resume [FILE]`"""

from argparse import Namespace

from minterm.cli.playing import play


def run(options: Namespace) -> int:
    return play(lambda shelf: shelf.resume(options.file), options)
