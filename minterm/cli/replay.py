"""`minterm replay FILE`"""

import sys
from argparse import Namespace

from minterm.cli.audit import finished_game
from minterm.cli.playing import play
from minterm.gameplay.replay.page import replay_page
from minterm.ui.export.markdown import pages_markdown
from minterm.ui.shared.start import Start


def run(options: Namespace) -> int:
    game = finished_game(options)
    if options.plain or (sys.stdout.isatty() and sys.stdin and sys.stdin.isatty()):
        return play(options, lambda saves: Start(replay=game))
    print(pages_markdown([replay_page(game)], game.edition.words), end="")
    return 0
