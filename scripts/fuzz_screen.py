"""For `fuzz_stories`: opens a story or a setup on an unseen screen, and presses one key."""

import sys

from minterm.cli.arguments import build_parser
from minterm.cli.modes import commands_for
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.modes import new_state, open_game
from minterm.storage.content import shipped_edition
from tests.ui.player import Player, play


async def read_on(player: Player) -> None:
    await player.press("space")


def main() -> int:
    """Takes the arguments of `minterm new`."""
    try:
        options = build_parser().parse_args(["new", *sys.argv[1:]])
        (opening,) = commands_for(options).openings(options)
    except UnusableError:
        return 2
    edition = shipped_edition()
    play(open_game(edition, new_state(edition, 0, opening)), read_on)
    return 0


if __name__ == "__main__":
    sys.exit(main())
