"""Runs the commands on mutated stories and on the worst files that the limits allow.

    python -m scripts.fuzz_stories [--seed N] [--mutations N] [--only CASE...]

Prints the most CPU time and memory that each file took. Fails on a crash, or past 10 s or 1 GB.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.hard_files import HARD_SETUPS, HARD_STORIES, HARD_ZONES, mutated, try_story

MOST_SECONDS, MOST_MEGABYTES = 10, 1024
MOVES = 2


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    command: str
    crashed: bool = False


def _rein_in() -> None:
    """So that a runaway is measured as a failure, and does not take the machine with it."""
    resource.setrlimit(resource.RLIMIT_AS, (2 * MOST_MEGABYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (2 * MOST_SECONDS,) * 2)


def run(folder: Path, name: str, *arguments: str, typed: str = "") -> Cost:
    (folder / "typed").write_text(typed)
    with (folder / "typed").open() as entries, (folder / "said").open("w+") as errors:
        child = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            stdin=entries,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env=os.environ | {"MINTERM_HOME": str(folder / "home")},
            preexec_fn=_rein_in,
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        crashed = child.returncode not in (0, 1, 2) or "Traceback" in errors.read()
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, name, crashed)


def story_costs(folder: Path, file: str) -> Iterator[Cost]:
    save, story = str(folder / "game.toml"), ("inquiry", "--story", file)
    requests = "".join(json.dumps({"choose": f"{move}:0"}) + "\n" for move in range(MOVES))
    yield run(folder, "check", "minterm", "check", file)
    yield run(folder, "graph", "minterm", "check", "--graph", file)
    yield run(folder, "json", "minterm", "new", *story, "--json", "--save", save, typed=requests)
    if not Path(save).exists():
        return
    yield run(folder, "plain", "minterm", "new", *story, "--plain", typed="1\n" * MOVES)
    yield run(folder, "screen", "scripts.fuzz_screen", *story)
    yield run(folder, "simulate", "minterm", "simulate", *story, "--bot", "random")
    yield run(folder, "audit", "minterm", "audit", save)
    yield run(folder, "replay", "minterm", "replay", save)


def setup_costs(folder: Path, file: str) -> Iterator[Cost]:
    setup = ("mincity", "--setup", file)
    yield run(folder, "check", "minterm", "check", file)
    yield run(folder, "plain", "minterm", "new", *setup, "--plain", typed="1\n" * MOVES)
    yield run(folder, "screen", "scripts.fuzz_screen", *setup)
    yield run(folder, "simulate", "minterm", "simulate", *setup, "--bot", "reasoner", "--games=1")


def zone_costs(folder: Path, file: str) -> Iterator[Cost]:
    yield run(folder, "check", "minterm", "check", file)
    yield run(folder, "map", "minterm", "map", "--seed", "1", "--zones", file)


def mutation_costs(seed: int, count: int) -> Iterator[Cost]:
    """In this process, since each takes less time than starting one."""
    for number in range(seed, seed + count):
        started, crashed = time.process_time(), False
        try:
            try_story(mutated(random := Random(number)), random)
        except Exception:
            crashed = True
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        yield Cost(time.process_time() - started, peak, f"seed {number}", crashed)


def report(case: str, costs: list[Cost]) -> bool:
    slowest, largest = max(costs), max(costs, key=lambda cost: cost.megabytes)
    crashes = "".join(f"  CRASH in {cost.command}" for cost in costs if cost.crashed)
    spent = f"{slowest.seconds:5.1f} s {slowest.command:<10}{largest.megabytes:5.0f} MB"
    print(f"{case:<22}{spent} {largest.command}{crashes}", flush=True)
    return not crashes and slowest.seconds <= MOST_SECONDS and largest.megabytes <= MOST_MEGABYTES


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--mutations", type=int, default=5000)
    parser.add_argument("--only", nargs="*", metavar="CASE")
    options, passed = parser.parse_args(), True
    kinds = (
        (HARD_STORIES, "hard.story", story_costs),
        (HARD_SETUPS, "setup.toml", setup_costs),
        (HARD_ZONES, "zones.toml", zone_costs),
    )
    for cases, name, costs in kinds:
        for case in cases if options.only is None else filter(cases.get, options.only):
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, name)
                file.write_text(cases[case](), encoding="utf-8")
                passed &= report(case, list(costs(Path(folder), str(file))))
    if options.mutations:
        passed &= report("mutations", list(mutation_costs(options.seed, options.mutations)))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
