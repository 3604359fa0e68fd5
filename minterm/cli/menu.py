"""`minterm`"""

from argparse import Namespace

from minterm.cli.playing import play
from minterm.ui.start import Start


def run(options: Namespace) -> int:
    return play(options, lambda saves: Start())
