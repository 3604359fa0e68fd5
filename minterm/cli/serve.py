"""`minterm serve`"""

import asyncio
import logging
import sys
import warnings
from argparse import Namespace

from minterm.cli.packs import warn
from minterm.gameplay.errors import UnusableError
from minterm.hosting.caps import Caps, Window
from minterm.hosting.disk import Disk
from minterm.storage.faults import FileError
from minterm.storage.formats import FAULTS_SHOWN
from minterm.storage.home import home_folder
from minterm.storage.packs.selection import Selection
from minterm.storage.quota import disk_used


def run(options: Namespace) -> int:
    if sys.platform == "win32":
        raise UnusableError("minterm serve needs pseudo-terminals, which Windows does not have")
    # asyncssh still supports old ciphers, and the cryptography package remarks on each.
    warnings.filterwarnings("ignore", module="asyncssh")
    try:
        import asyncssh  # noqa: F401
    except ImportError:
        raise UnusableError(
            "minterm serve needs asyncssh. In a clone of minterm, run: pip install '.[ssh]'\n"
            "or, if you start the game with ./play: scripts/install '[ssh]'"
        ) from None
    from minterm.hosting.data_folder import DataFolder
    from minterm.hosting.listener import serve
    from minterm.hosting.server import Server

    if options.packs.given:
        _refuse_broken(options.packs)
    words = options.packs.edition.words
    warn(options.packs)
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("minterm").setLevel(logging.INFO)
    caps = Caps(
        connections=options.max_connections,
        per_address=options.max_per_address,
        login_seconds=options.login_seconds,
        idle_seconds=options.idle_seconds,
        window=Window(options.max_columns, options.max_rows),
    )
    folder = DataFolder(options.data or home_folder() / "server")
    disk = Disk(folder.players, options.max_data_mb * 10**6, options.max_disk_kb * 1000, disk_used)
    server = Server(folder, caps, disk, words, options.packs.given)
    asyncio.run(serve(server, options.host, options.port))
    return 0


def _refuse_broken(packs: Selection) -> None:
    """Checks them in full, since the host will not be there when a player meets a fault."""
    from minterm.storage.checks.everything import check_content

    scenario = packs.edition.scenario
    if faults := [fault for fault in check_content(packs.content) if not fault.is_advice]:
        raise FileError(faults[:FAULTS_SHOWN])
    list(scenario.stories.values())
