"""Starting one player's game, with nothing of theirs but the terminal's type, and ending it."""

import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import Process
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from minterm.hosting.disk import Grant

# A game saves within two seconds. This allows for every game saving at once on a busy host.
SAVING_SECONDS = 15
TERMINAL_TYPE = re.compile(r"[A-Za-z0-9][A-Za-z0-9.+_-]{0,39}")
# What Python may need to find itself and the game. Besides these, only the edition is passed on.
INHERITED = ("LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONUSERBASE", "HOME", "TZ")


async def start_game(
    home: Path, line: int, terminal_type: str | None, grant: Grant, packs: Sequence[Path]
) -> Process:
    """Starts the game's process. Its standard error is the server's, which no player sees."""
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "minterm.cli.hosted"),
        *(f"--pack={pack.absolute()}" for pack in packs),
        stdin=line,
        stdout=line,
        cwd=home,
        env=_environment(terminal_type, grant),
        start_new_session=True,
    )


async def end_game(game: Process) -> None:
    """Asks the process to save and exit, and kills it if that takes too long."""
    with suppress(ProcessLookupError):
        game.terminate()
        game.send_signal(signal.SIGCONT)
    with suppress(TimeoutError):
        await asyncio.wait_for(game.wait(), SAVING_SECONDS)
    with suppress(ProcessLookupError):
        game.kill()
    await game.wait()


def _environment(terminal_type: str | None, grant: Grant) -> dict[str, str]:
    if terminal_type is None:
        terminal_type = "dumb"
    elif not TERMINAL_TYPE.fullmatch(terminal_type):
        terminal_type = "xterm"
    inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
    if edition := os.environ.get("MINTERM_CONTENT"):
        inherited["MINTERM_CONTENT"] = os.fspath(Path(edition).absolute())
    return inherited | {
        "PYTHONPATH": os.pathsep.join(os.fspath(Path(place).absolute()) for place in sys.path),
        "PYTHONUTF8": "1",
        "LANG": "C.UTF-8",
        "TERM": terminal_type,
        # Relative to the game's own folder, so that no message about a save holds a host's path.
        "MINTERM_HOME": ".",
        "MINTERM_START_BYTES": str(grant.start_bytes),
        "MINTERM_WRITE_BYTES": str(grant.write_bytes),
        # Or Textual would ask the player's terminal for its size, and go around the cap.
        "TEXTUAL_SMOOTH_SCROLL": "0",
    }
