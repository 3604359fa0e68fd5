"""Playing a game in another process, killing it, and seeing what its save holds."""

import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from minterm.gameplay.errors import UnusableError
from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import SaveFolder
from tests.pseudo_terminal import PseudoTerminal
from tests.spare_home import spare_home

SCREEN_KEYS = (b"\r", b"\r", b"\r", b"1", b"2", b"f", b"t", b"y", b" ", b"\x1b[B", b"\x1b[C")


def new_game(mode: str, seed: int, save: Path) -> list[str]:
    return [sys.executable, "-m", "minterm", "new", mode, f"--seed={seed}", f"--save={save}"]


@contextmanager
def by_protocol(mode: str, seed: int, save: Path) -> Iterator[subprocess.Popen[bytes]]:
    """Yields once the game has printed its first line, and so has a save."""
    command, pipe = [*new_game(mode, seed, save), "--json"], subprocess.PIPE
    with (
        spare_home() as env,
        subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | env
        ) as game,
    ):
        assert game.stdout is not None
        game.stdout.peek()
        try:
            yield game
        finally:
            game.kill()


def play(game: subprocess.Popen[bytes], chance: random.Random) -> int:
    """Chooses at random for as long as the game answers. Returns how many moves it confirmed."""
    assert game.stdin is not None
    assert game.stdout is not None
    confirmed = -1
    with suppress(BrokenPipeError):
        while (line := game.stdout.readline()).endswith(b"\n"):
            reply = json.loads(line)
            confirmed += reply["ok"]
            if not (offers := reply["offers"]):
                break
            offer = chance.choice([each for each in offers if each["verb"] != "submit"] or offers)
            request = json.dumps({"choose": offer["id"], "text": "x"})
            os.write(game.stdin.fileno(), f"{request}\n".encode())
    return confirmed


def moves_in(save: Path) -> int | None:
    """None if it does not open. It is resumed, so a lock left behind would count against it."""
    try:
        session = SaveFolder(shipped_edition(), save.parent, background=False).resume(save)
    except UnusableError as error:
        print(error)
        return None
    session.close()
    return session.game.commands


def outcome(save: Path, confirmed: int) -> Counter[str]:
    half_written = any(save.parent.glob(f".{save.name}*.minterm-tmp"))
    moves = moves_in(save)
    return Counter(
        {
            "runs": 1,
            "opened": int(moves is not None),
            "had moves": int(bool(moves)),
            "in mid-write": int(half_written),
            "lost a confirmed move": int((moves or 0) < confirmed),
        }
    )


def kill_on_screen(mode: str, seed: int, save: Path) -> Counter[str]:
    chance = random.Random(seed)
    with spare_home() as env, PseudoTerminal(new_game(mode, seed, save), env) as terminal:
        terminal.wait_for("leave")  # in every mode, on the bottom line
        deadline = time.monotonic() + chance.uniform(0.3, 1.2)
        while time.monotonic() < deadline:
            terminal.send(chance.choice(SCREEN_KEYS))
            time.sleep(0.02)
            terminal.take(0)
        assert terminal.process.poll() is None, "the game ended by itself"
    return outcome(save, confirmed=0)
