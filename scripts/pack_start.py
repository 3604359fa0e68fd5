"""The benchmark's row for packs: what one of a few files adds to the start, in processor time."""

import compileall
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import minterm
from minterm.storage.home import Home
from minterm.storage.packs.installed import turn
from scripts.on_screen import SCREEN_QUIET, cpu_milliseconds
from tests.pseudo_terminal import PseudoTerminal
from tests.small_pack import write_pack, zipped
from tests.spare_home import spare_home

ROUNDS = 7
_GAME = [sys.executable, "-m", "minterm"]

Run = tuple[list[str], dict[str, str]]


def _first_screen(arguments: list[str], env: dict[str, str]) -> float:
    with PseudoTerminal([*_GAME, *arguments], env) as terminal:
        terminal.wait_for("Settings")
        while terminal.take(SCREEN_QUIET):
            pass
        return cpu_milliseconds(terminal.process.pid)


def _protocol(arguments: list[str], env: dict[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [*_GAME, "new", "desk", "--json", "--seed=1", *arguments]
    subprocess.run(command, input=b"", capture_output=True, check=True, env=env)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def _ratios(measure: Callable[[list[str], dict[str, str]], float], runs: list[Run]) -> list[float]:
    """Of each to the first. They take turns, so that a busy moment weighs on all alike."""
    rounds = [[measure(*run) for run in runs] for _ in range(ROUNDS)]
    return [median(each[n] / each[0] for each in rounds) for n in range(1, len(runs))]


def print_pack_figures() -> None:
    compileall.compile_dir(minterm.__path__[0], quiet=1)
    with spare_home() as env, tempfile.TemporaryDirectory() as temporary:
        folder = write_pack(Path(temporary, "harbour"))
        given = {"folder": folder, "zip": zipped(folder)}
        runs: dict[str, Run] = {kind: ([f"--pack={path}"], env) for kind, path in given.items()}
        for kind in given:
            home = Home.at(shutil.copytree(env["MINTERM_HOME"], Path(temporary, kind)))
            pack = write_pack(home.packs / "harbour")
            turn(home, zipped(pack) if kind == "zip" else pack, True)
            runs[f"{kind}, on"] = [], env | {"MINTERM_HOME": str(home.packs.parent)}
        print(f"{'a start with a pack, to one without':<36}", *(f"{name:>10}" for name in runs))
        for name, measure in (("the first screen", _first_screen), ("new desk --json", _protocol)):
            ratios = _ratios(measure, [([], env), *runs.values()])
            print(f"{name:<36}", *(f"{ratio:>10.2f}" for ratio in ratios))
