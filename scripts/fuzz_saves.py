"""Damaged and enormous files against the loader: `python -m scripts.fuzz_saves`.

Each must be used or refused, with no crash, within 10 seconds of CPU and 1 GB. Needs `fork`.
"""

import os
import resource
import signal
import sys
import tempfile
import time
import traceback
from argparse import ArgumentParser
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import NamedTuple, NoReturn

from minterm.gameplay.errors import UnusableError
from minterm.storage.content import shipped_edition
from scripts.worst_files import WORST_CASES
from tests.damaged_files import damaged_save, use

MOST_SECONDS, MOST_MEGABYTES = 10, 1024


class Result(NamedTuple):
    outcome: str
    detail: str
    seconds: float
    megabytes: int

    def __str__(self) -> str:
        return f"{self.seconds:5.2f} s {self.megabytes:4} MB  {self.outcome} {self.detail}"


def _out_of_time(*_: object) -> NoReturn:
    raise TimeoutError


def measure(work: Callable[[], object]) -> Result:
    """The memory is the peak of the whole process so far."""
    signal.signal(signal.SIGPROF, _out_of_time)
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    began, outcome, detail = time.process_time(), "used", ""
    try:
        work()
    except UnusableError as error:
        outcome, detail = "refused", str(error).partition("\n")[0].partition(": ")[2][:90]
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[-4:]
        where = " ".join(f"{Path(frame.filename).stem}:{frame.lineno}" for frame in frames)
        outcome, detail = "FAILED", f"{error!r:.80} at {where}"
    signal.setitimer(signal.ITIMER_PROF, 0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak >> (20 if sys.platform == "darwin" else 10)
    outcome = "FAILED" if megabytes > MOST_MEGABYTES else outcome
    return Result(outcome, detail, time.process_time() - began, megabytes)


def _write_case(name: str, file: Path) -> None:
    file.write_text(WORST_CASES[name].text(), encoding="utf-8")


def _run_case(name: str, file: Path) -> Result:
    return measure(lambda: WORST_CASES[name].read(file))


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first damaged save")
    parser.add_argument("--damaged", type=int, default=2000, help="how many damaged saves")
    parser.add_argument("--worst", nargs="*", choices=WORST_CASES, default=WORST_CASES)
    options = parser.parse_args()
    results = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MINTERM_HOME"] = folder
        file = Path(folder) / "file.toml"
        # A process for each task, so that a peak of memory is that of one reading.
        with get_context("fork").Pool(1, maxtasksperchild=1) as pool:
            for name in options.worst:
                pool.apply(_write_case, (name, file))
                results.append(pool.apply(_run_case, (name, file)))
                print(f"{name:24}{results[-1]}", flush=True)
        for seed in range(options.seed, options.seed + options.damaged):
            damage, data = damaged_save(seed)
            file.write_bytes(data)
            results.append(measure(lambda seed=seed: use(file, shipped_edition(), Random(seed))))
            if results[-1].outcome == "FAILED":
                print(f"seed {seed}, {damage}\n    {results[-1]}", flush=True)
    outcomes = [result.outcome for result in results]
    print(", ".join(f"{outcomes.count(each)} {each}" for each in ("used", "refused", "FAILED")))
    print(f"Worst: {max(result.seconds for result in results):.2f} s of CPU,", end=" ")
    print(f"{max(result.megabytes for result in results)} MB")
    return int("FAILED" in outcomes)


if __name__ == "__main__":
    sys.exit(main())
