"""`minterm audit FILE`"""

import sys
from argparse import Namespace
from pathlib import Path

from minterm.gameplay.game import AnyGame
from minterm.storage.faults import FileError
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from minterm.ui.export.sharing import audit_as


def run(options: Namespace) -> int:
    text = audit_as("html" if options.html else "md", finished_game(options), options.sealed)
    if options.html:  # the page says that it is UTF-8, whatever the terminal is
        sys.stdout.buffer.write(text.encode())
    else:
        print(text, end="")
    return 0


def finished_game(options: Namespace) -> AnyGame:
    file: Path = options.file
    saves = SaveFolder(options.packs.edition, home_folder(), background=False)
    game = saves.look_at(str(file))
    for restored in saves.profile.problems:
        print(restored, file=sys.stderr)
    if not game.over:
        raise FileError.about(file, "is not finished. Resume it and play to the end")
    return game
