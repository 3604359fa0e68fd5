"""The benchmark's first table: a screen of each mode on a terminal, beside the floor."""

import compileall
import re
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

import minterm
from minterm.gameplay.modes import new_state, open_game
from minterm.storage.content import shipped_edition
from minterm.storage.saves.snapshot import Snapshots, to_toml
from tests.pseudo_terminal import PseudoTerminal
from tests.spare_home import spare_home

STARTS, KEYS, CHANGES = 5, 24, 3
IDLE_SECONDS = 1.0
EVENTS = 10_000
# A drawing may come in several frames. It is whole once nothing has been sent for so long.
KEY_QUIET, SCREEN_QUIET = 0.06, 0.3
RIGHT, DOWN, ENTER, ESCAPE = b"\x1b[C", b"\x1b[B", b"\r", b"\x1b"
TYPING = (b"c", b"o", b"o", b"k", *[b"\x7f"] * 4)
_KEY = "a cursor key, ms"


class Screen(NamedTuple):
    """`opening` leads from the first screen to the one measured, where the keys of `cursor` are
    timed by turns. `change` goes to another screen, and `back` returns if it can."""

    arguments: list[str]
    opening: Sequence[bytes]
    cursor: Sequence[bytes]
    change: bytes = b""
    back: bytes = b""
    colours: str = "truecolor"


def _timed(terminal: PseudoTerminal, key: bytes, quiet: float) -> tuple[float, int]:
    """Milliseconds until the last byte of the answer, and its size."""
    started = time.perf_counter()
    terminal.send(key)
    size, finished = len(terminal.take(5)), time.perf_counter()
    while more := terminal.take(quiet):
        size, finished = size + len(more), time.perf_counter()
    return 1000 * (finished - started), size


def _settle(terminal: PseudoTerminal, keys: bytes) -> None:
    terminal.send(keys)
    while terminal.take(0.3):
        pass


def cpu_milliseconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def _peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def _measure(screen: Screen, env: dict[str, str]) -> dict[str, float]:
    started = time.perf_counter()
    with PseudoTerminal(
        [sys.executable, "-m", *screen.arguments], env | {"COLORTERM": screen.colours}
    ) as terminal:
        output, pid, drawn = b"", terminal.process.pid, started
        while (more := terminal.take(SCREEN_QUIET)) or len(output) < 2000:
            output, drawn = output + more, time.perf_counter() if more else drawn
        figures = {"first screen, s": drawn - started}
        for key in screen.opening:
            _timed(terminal, key, SCREEN_QUIET)  # or the first key timed would pay for the opening
        keys = [_timed(terminal, key, KEY_QUIET) for key in islice(cycle(screen.cursor), KEYS)]
        figures[_KEY] = median(time for time, _ in keys)
        figures["a key, at most, ms"] = max(time for time, _ in keys)
        figures["bytes a key"] = median(size for _, size in keys)
        figures["bytes a key, at most"] = max(size for _, size in keys)
        _settle(terminal, b"")
        before = cpu_milliseconds(pid)
        figures["bytes while idle"] = len(terminal.take(IDLE_SECONDS))
        figures["CPU while idle, ms"] = max(0, cpu_milliseconds(pid) - before)
        figures["memory, MB"] = _peak_megabytes(pid)
        if screen.change:
            figures["a change, first, ms"] = _timed(terminal, screen.change, SCREEN_QUIET)[0]
        if screen.back:
            keys = (screen.back, screen.change) * CHANGES
            times = [_timed(terminal, key, SCREEN_QUIET)[0] for key in keys]
            figures["a change, back, ms"] = median(times[::2])
            figures["a change, again, ms"] = median(times[1::2])
        figures["memory at the end, MB"] = _peak_megabytes(pid)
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


def _full_notebook(file: Path) -> None:
    """A game of the Desk in which everybody has made a statement, and all that fits is pinned."""
    edition = shipped_edition()
    game = open_game(edition, state := new_state(edition, 3))
    while not game.do("take_citizen", index=0).refusal:
        game.do("release", slot=0)
    scenario, heard = edition.scenario, {detail.id for detail in game.details()}
    for _, version in scenario.every_version():
        for detail in version.pair_among(heard) or ():
            game.do("pin", detail=detail)
    file.write_text(to_toml(Snapshots().take(state)), encoding="utf-8")


def _screens(seed: int, folder: str) -> dict[str, Screen]:
    new = ["minterm", "new", "--seed", str(seed)]
    save = shutil.copy(Path(folder, "long.toml"), Path(folder, "playing.toml"))
    full = shutil.copy(Path(folder, "full.toml"), Path(folder, "reading.toml"))
    deal = ["mincity", "--setup", "pay-day", "--role", "oneil"]
    return {
        "floor": Screen(["scripts.floor"], [], [RIGHT]),
        "menu": Screen(["minterm"], [], [DOWN], b"?", ESCAPE),
        "table": Screen([*new, "desk"], [ESCAPE], [RIGHT], b"m", b"m"),
        "256 colours": Screen([*new, "desk"], [ESCAPE], [RIGHT], colours=""),
        "map": Screen([*new, "quarter"], [b"0"] * 5, [DOWN], ENTER),
        "story": Screen([*new, "inquiry", "--story", "a-man-short"], [b"111"], [DOWN], b"m", b"m"),
        "mincity": Screen([*new, *deal], [ESCAPE], [DOWN], b"m", b"m"),
        "resumed": Screen(["minterm", "resume", str(save)], [], [RIGHT], b"n", b"n"),
        "full notebook": Screen(["minterm", "resume", str(full)], [b"p"], [DOWN]),
        "register, typed": Screen([*new, "desk"], [ESCAPE, b"w"], TYPING),
    }


def print_screen_figures() -> None:
    # As an install does. Otherwise the game alone might be compiled afresh at every start.
    compileall.compile_dir(minterm.__path__[0], quiet=1)
    runs: dict[str, list[dict[str, float]]] = {}
    with spare_home() as env, tempfile.TemporaryDirectory() as folder:
        env["TEXTUAL_FPS"] = "240"  # the game sets this, so the floor is given it too
        _long_game(EVENTS, Path(folder, "long.toml"))
        _full_notebook(Path(folder, "full.toml"))
        for seed in range(STARTS):
            for name, screen in _screens(seed, folder).items():
                runs.setdefault(name, []).append(_measure(screen, env))
    medians = {
        name: {figure: median(run[figure] for run in each) for figure in each[0]}
        for name, each in runs.items()
    }
    floor = medians["floor"]
    print(f"{'at 80x24, medians':<22}", *(f"{name:>16}" for name in medians))
    for figure in medians["table"]:
        yardstick = floor.get(figure, floor[_KEY])
        cells = (_cell(each.get(figure), yardstick, figure) for each in medians.values())
        print(f"{figure:<22}", *(f"{cell:>16}" for cell in cells))


def _cell(value: float | None, floor: float, figure: str) -> str:
    if value is None:
        return ""
    is_a_ratio = figure.startswith(("first", "memory", "a "))
    return f"{value:.2f} ({value / floor:.2f}x)" if is_a_ratio else f"{value:.2f}"
