"""Saves against SIGKILL and a full disk: python -m scripts.measure_kills

Linux only. docs/hosting.md has the latest results.
"""

import random
import resource
import subprocess
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from minterm.rules.state import Mode
from tests.kills import by_protocol, kill_on_screen, outcome, play

BY_PROTOCOL, ON_SCREEN = 40, 10  # kills in each mode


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
