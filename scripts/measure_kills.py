"""Saves against SIGKILL and a full disk: python -m scripts.measure_kills

Linux only. docs/hosting.md has the latest results.
"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from minterm.gameplay.errors import UnusableError
from minterm.rules.state import Mode
from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import SaveFolder
from scripts.spare_home import spare_home
from tests.pseudo_terminal import PseudoTerminal

BY_PROTOCOL, ON_SCREEN = 40, 10  # kills in each mode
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


def kill_by_protocol(mode: str, seed: int, save: Path) -> Counter[str]:
    chance, longest = random.Random(seed), 0.4
    while True:
        with by_protocol(mode, seed, save) as game:
            killer = threading.Timer(chance.uniform(0, longest), game.kill)
            killer.start()
            confirmed = play(game, chance)
            in_time = killer.finished.wait(0.002)
            killer.cancel()
        if in_time:
            return outcome(save, confirmed)
        # The game was over first, and a kill would have found it saving nothing.
        save.unlink()
        longest /= 2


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


@contextmanager
def small_disk(folder: Path) -> Iterator[bool]:
    """Whether one could be mounted there, which takes root."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", str(folder)]
    mounted = subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", folder], check=True)


def fill_disk(mode: str, spare: int, save: Path, mounted: bool) -> Counter[str]:
    """The disk fills under a running game, leaving `spare` bytes."""
    ballast = save.with_name("ballast")
    with by_protocol(mode, spare, save) as game:
        if mounted:
            with ballast.open("wb", buffering=0) as stream:
                stream.truncate(stream.write(bytes(2 << 20)) - spare)
        else:
            limit = save.stat().st_size + spare // 100
            resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (limit, limit))
        confirmed = play(game, random.Random(spare))
        _, said = game.communicate()
    counts = outcome(save, confirmed)
    counts["said that it could not write"] = int(b"cannot be written" in said)
    for file in save.parent.iterdir():
        file.unlink()
    return counts


def main() -> int:
    totals: dict[str, Counter[str]] = {}
    with tempfile.TemporaryDirectory() as folder, small_disk(Path(folder, "disk")) as mounted:
        disk = f"full disk, by {'a tmpfs of 1 MB' if mounted else 'RLIMIT_FSIZE'}"
        for mode in Mode:
            for kill, times in ((kill_by_protocol, BY_PROTOCOL), (kill_on_screen, ON_SCREEN)):
                for seed in range(times):
                    save = Path(folder, f"{mode}-{kill.__name__}-{seed}.toml")
                    totals.setdefault(kill.__name__, Counter()).update(kill(mode, seed, save))
            for spare in (0, 4096, 8192):
                counts = fill_disk(mode, spare, Path(folder, "disk/game.toml"), mounted)
                totals.setdefault(disk, Counter()).update(counts)
    for name, counts in totals.items():
        print(f"{name}: " + ", ".join(f"{what} {count}" for what, count in counts.items()))
    return any(
        counts["opened"] < counts["runs"] or counts["lost a confirmed move"]
        for counts in totals.values()
    )


if __name__ == "__main__":
    raise SystemExit(main())
