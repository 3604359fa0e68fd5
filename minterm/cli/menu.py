"""`minterm`"""

from argparse import Namespace

from minterm.cli.playing import play


def run(options: Namespace) -> int:
    return play(None, options)
