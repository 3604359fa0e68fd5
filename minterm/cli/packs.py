"""Gives a command its packs, and says what is wrong with them."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from minterm.gameplay.errors import UnusableError
from minterm.storage.faults import FileError
from minterm.storage.formats import FAULTS_SHOWN
from minterm.storage.home import Home, home_folder
from minterm.storage.packs.selection import Selection

# The others must give the same figures on any machine, whatever its player has turned on.
PLAYERS_COMMANDS = (None, "new", "resume", "audit", "replay", "records", "check")


@contextmanager
def with_packs(options: Namespace) -> Iterator[None]:
    """Sets `options.packs`. A crash that a pack's mistake explains is told as that mistake."""
    home = Home.at(home_folder()) if options.command in PLAYERS_COMMANDS else None
    packs = options.packs = Selection([*options.pack, *options.later_pack], home)
    try:
        yield
    except (UnusableError, OSError):
        raise
    except Exception:
        if packs.has_packs:
            from minterm.storage.checks.everything import check_content

            if faults := check_content(packs.content):
                raise FileError(faults[:FAULTS_SHOWN]) from None
        raise
    finally:
        warn(packs)


def warn(packs: Selection) -> None:
    with suppress(OSError):  # the terminal may have gone
        for warning in packs.warnings() if sys.stderr else ():
            print(warning, file=sys.stderr)
