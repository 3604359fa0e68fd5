"""`minterm resume [FILE]`"""

from argparse import Namespace

from minterm.cli.playing import play
from minterm.ui.shared.start import Start


def run(options: Namespace) -> int:
    return play(options, lambda saves: Start(saves.resume(options.file, options.story)))
