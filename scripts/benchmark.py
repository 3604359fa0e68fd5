"""Speed and memory, each beside its yardstick in the same run: python -m scripts.benchmark

Linux only. docs/figures.md has the latest results.
"""

import compileall
import re
import signal
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import minterm
from minterm.bots.roster import BOTS, play_out
from minterm.gameplay.desk.game import DeskGame
from minterm.storage.content import shipped_edition
from scripts.pseudo_terminal import PseudoTerminal

STARTS = 9
KEYS = 40
RIGHT = b"\x1b[C"


def commands_a_second(bot: str, games: int = 100) -> float:
    """Through `Game`, with the view, the offers and the bot's own thinking."""
    started = time.perf_counter()
    commands = sum(
        play_out(DeskGame.new(shipped_edition(), seed), bot).commands for seed in range(games)
    )
    return commands / (time.perf_counter() - started)


def cost_of_history() -> float:
    """The same commands after a long game's history, and after ten times as much."""
    game = DeskGame.new(shipped_edition(), 0)
    game.do("take_citizen", index=0)

    def dither(times: int) -> float:
        started = time.perf_counter()
        for _ in range(times):
            for verb, args in (("search", {"slot": 0}), ("step_back", {})):
                game.do(verb, **args)
                _ = game.view, game.offers
        return time.perf_counter() - started

    early = median(dither(50) for _ in range(10))
    dither(4000)
    return median(dither(50) for _ in range(10)) / early


def on_screen(command: list[str], sign: bytes, opening: bytes, home: str) -> dict[str, float]:
    started = time.perf_counter()
    with PseudoTerminal([sys.executable, "-m", *command], {"MINTERM_HOME": home}) as terminal:
        output = b""
        while sign not in output:
            output += terminal.take(10)
        first_screen = time.perf_counter() - started
        terminal.send(opening)
        while terminal.take(0.3):
            pass
        keys = [_key(terminal) for _ in range(KEYS)]
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        idle = len(terminal.take(0.5))
        started = time.perf_counter()
        terminal.process.send_signal(signal.SIGTERM)
        terminal.wait_for_exit()
        return {
            "first screen, s": first_screen,
            "memory, MB": int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024,
            "a cursor key, ms": 1000 * median(seconds for seconds, _ in keys),
            "bytes a key": median(size for _, size in keys),
            "bytes while idle": idle,
            "exit on SIGTERM, s": time.perf_counter() - started,
        }


def _key(terminal: PseudoTerminal) -> tuple[float, int]:
    started = time.perf_counter()
    terminal.send(RIGHT)
    size, finished = len(terminal.take(5)), time.perf_counter()
    while more := terminal.take(0.04):
        size, finished = size + len(more), time.perf_counter()
    return finished - started, size


def main() -> None:
    # As an install does. Otherwise the game alone might be compiled afresh at every start.
    compileall.compile_dir(minterm.__path__[0], quiet=1)
    floors, tables = [], []
    with tempfile.TemporaryDirectory() as home:
        for seed in range(STARTS):
            floors.append(on_screen(["scripts.floor"], b"card 7", b"", home))
            game = ["minterm", "new", "desk", "--seed", str(seed)]
            tables.append(on_screen(game, b"save and leave", b"\r", home))
    print(f"{'at 80x24, medians':<24}{'floor':>8}{'table':>8}{'ratio':>8}")
    for name in floors[0]:
        floor, table = (median(run[name] for run in runs) for runs in (floors, tables))
        ratio = f"{table / floor:.2f}" if floor else ""
        print(f"{name:<24}{floor:>8.2f}{table:>8.2f}{ratio:>8}")
    list(shipped_edition().scenario.cast.values())  # reading files is not a command's cost
    for bot in BOTS:
        print(f"commands a second, {bot:<13}{commands_a_second(bot):>8.0f}")
    print(f"a command after 10x the history{cost_of_history():>9.2f}")


if __name__ == "__main__":
    main()
