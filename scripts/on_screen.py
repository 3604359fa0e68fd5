"""The benchmark's first table: the card table and the map on a terminal, beside the floor."""

import compileall
import re
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import minterm
from minterm.gameplay.modes import new_state, open_game
from minterm.storage.content import shipped_edition
from minterm.storage.saves.snapshot import Snapshots, to_toml
from tests.pseudo_terminal import PseudoTerminal
from tests.spare_home import spare_home

STARTS, KEYS, COMMANDS = 11, 24, 8
IDLE_SECONDS = 1.0
EVENTS = 1_000
RIGHT, DOWN, ENTER, ESCAPE = b"\x1b[C", b"\x1b[B", b"\r", b"\x1b"
_KEY = "a cursor key, ms"


class Screen(NamedTuple):
    """`sign` is the last thing that it draws. After each `command` comes any `undo`."""

    arguments: list[str]
    sign: bytes
    opening: bytes
    cursor: bytes
    command: bytes = b""
    undo: bytes = b""


def _timed(terminal: PseudoTerminal, key: bytes) -> tuple[float, int]:
    """Milliseconds until the last byte of the answer, and its size."""
    started = time.perf_counter()
    terminal.send(key)
    size, finished = len(terminal.take(5)), time.perf_counter()
    while more := terminal.take(0.06):
        size, finished = size + len(more), time.perf_counter()
    return 1000 * (finished - started), size


def _settle(terminal: PseudoTerminal, keys: bytes) -> None:
    terminal.send(keys)
    while terminal.take(0.3):
        pass


def _cpu_milliseconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def _measure(screen: Screen, env: dict[str, str]) -> dict[str, float]:
    started = time.perf_counter()
    with PseudoTerminal([sys.executable, "-m", *screen.arguments], env) as terminal:
        output, pid = b"", terminal.process.pid
        while screen.sign not in output:
            output += terminal.take(10)
        figures = {"first screen, s": time.perf_counter() - started}
        _settle(terminal, screen.opening)
        keys = [_timed(terminal, screen.cursor) for _ in range(KEYS)]
        figures[_KEY] = median(time for time, _ in keys)
        figures["bytes a key"] = median(size for _, size in keys)
        figures["bytes a key, at most"] = max(size for _, size in keys)
        _settle(terminal, b"")
        before = _cpu_milliseconds(pid)
        figures["bytes while idle"] = len(terminal.take(IDLE_SECONDS))
        figures["CPU while idle, ms"] = max(0, _cpu_milliseconds(pid) - before)
        if screen.command:
            times = []
            for _ in range(COMMANDS if screen.undo else 1):
                times.append(_timed(terminal, screen.command)[0])
                _settle(terminal, screen.undo)
            figures["a command, ms"] = median(times)
        status = Path(f"/proc/{pid}/status").read_text()
        figures["memory, MB"] = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024
        started = time.perf_counter()
        terminal.process.send_signal(signal.SIGTERM)
        terminal.wait_for_exit()
        return figures | {"exit on SIGTERM, s": time.perf_counter() - started}


def _long_game(events: int, file: Path) -> None:
    """A game of the Desk in which a search has been prepared and dropped, many times."""
    edition = shipped_edition()
    game = open_game(edition, state := new_state(edition, 3))
    game.do("take_citizen", index=0)
    while len(state.history) < events:
        game.do("search", slot=0)
        game.do("step_back")
    file.write_text(to_toml(Snapshots().take(state)), encoding="utf-8")


def _screens(seed: int, folder: str) -> dict[str, Screen]:
    new, last = ["minterm", "new", "--seed", str(seed)], b"leave"
    screens = {
        "floor": Screen(["scripts.floor"], b"card 7", b"", RIGHT),
        "table": Screen([*new, "desk"], last, ENTER, RIGHT),
        "map": Screen([*new, "quarter"], last, ENTER, DOWN, ENTER),
    }
    for name in ("early", "late"):
        save = shutil.copy(
            Path(folder, f"{name}.toml"), Path(folder, "playing.toml").with_stem(name * 2)
        )
        screens[name] = Screen(["minterm", "resume", str(save)], last, b"", RIGHT, b"f", ESCAPE)
    return screens


def print_screen_figures() -> None:
    # As an install does. Otherwise the game alone might be compiled afresh at every start.
    compileall.compile_dir(minterm.__path__[0], quiet=1)
    runs: dict[str, list[dict[str, float]]] = {}
    with spare_home() as env, tempfile.TemporaryDirectory() as folder:
        _long_game(EVENTS, Path(folder, "early.toml"))
        _long_game(10 * EVENTS, Path(folder, "late.toml"))
        for seed in range(STARTS):
            for name, screen in _screens(seed, folder).items():
                runs.setdefault(name, []).append(_measure(screen, env))
    medians = {
        name: {figure: median(run[figure] for run in each) for figure in each[0]}
        for name, each in runs.items()
    }
    floor = medians["floor"] | {"a command, ms": medians["floor"][_KEY]}
    print(f"{'at 80x24, medians':<22}", *(f"{name:>17}" for name in medians))
    for figure in medians["map"]:
        cells = (_cell(each.get(figure), floor[figure], figure) for each in medians.values())
        print(f"{figure:<22}", *(f"{cell:>17}" for cell in cells))


def _cell(value: float | None, floor: float, figure: str) -> str:
    if value is None:
        return ""
    is_a_ratio = figure.startswith(("first", "memory", "a "))
    return f"{value:.2f} ({value / floor:.2f}x)" if is_a_ratio else f"{value:.2f}"
