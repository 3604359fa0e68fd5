"""Twenty players on `minterm serve`, beside one alone: python -m scripts.measure_serve

Linux only. docs/hosting.md has the latest results.
"""

import compileall
import os
import random
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

import minterm
from minterm.storage.content import shipped_edition
from minterm.storage.saves.folder import read_game
from tests.loopback import Key, Server
from tests.pseudo_terminal import PseudoTerminal

PLAYERS = 20
KEYS = 40
SEED = 3
RIGHT, LEFT = b"\x1b[C", b"\x1b[D"


def sit_down(terminal: PseudoTerminal) -> None:
    terminal.wait_for("Sit down")
    terminal.send(b"2\r")
    terminal.wait_for("Innokenty Zorin, 63")
    while terminal.read(0.5):
        pass


def key_times(terminal: PseudoTerminal) -> list[float]:
    """Milliseconds from a cursor key to the last byte of its repaint, two keys a second."""
    times = []
    for key in (RIGHT, LEFT) * (KEYS // 2):
        time.sleep(random.uniform(0.1, 0.7))
        started = time.perf_counter()
        terminal.send(key)
        assert terminal.take(10), "a key went unanswered"
        finished = time.perf_counter()
        while terminal.take(0.1):
            finished = time.perf_counter()
        times.append(1000 * (finished - started))
    return times


def megabytes(process: int, kind: str) -> float:
    rollup = Path(f"/proc/{process}/smaps_rollup").read_text()
    return int(re.findall(rf"^{kind}:\s*(\d+)", rollup, re.MULTILINE)[0]) / 1024


def report(server: Server, terminals: list[PseudoTerminal]) -> None:
    with ThreadPoolExecutor(len(terminals)) as players:
        each = list(players.map(key_times, terminals))
    times = [time for player in each for time in player]
    resident, shared_out = (
        median(megabytes(game, kind) for game in server.games) for kind in ("Rss", "Pss")
    )
    print(
        f"{len(terminals)} playing: a key takes {median(times):.1f} ms,"
        f" {quantiles(times, n=20)[-1]:.1f} at the 95th percentile,"
        f" {max(map(median, each)):.1f} for the slowest player;"
        f" a game holds {resident:.0f} MB, {shared_out:.0f} with shared pages divided;"
        f" the server {megabytes(server.process.pid, 'Rss'):.0f} MB"
    )


def main() -> int:
    compileall.compile_dir(minterm.__path__[0], quiet=1)
    print(f"load average before: {os.getloadavg()[0]:.1f}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(Server(folder / "data", f"--max-per-address={PLAYERS}"))
        keys = [Key.make(folder / f"player{n}") for n in range(PLAYERS)]
        saves = [server.deal(key, SEED) for key in keys]
        terminals: list[PseudoTerminal] = []
        for group in (keys[:1], keys[1:]):
            arrivals = [stack.enter_context(PseudoTerminal(key.ssh(server.port))) for key in group]
            with ThreadPoolExecutor(len(arrivals)) as players:
                list(players.map(sit_down, arrivals))
            terminals += arrivals
            report(server, terminals)
        # A last move each, with the server stopped as soon as all have been drawn.
        for terminal in terminals:
            terminal.send(b"f")
        for terminal in terminals:
            output = b""
            while b"ENTER TO ROLL" not in output:
                output += (more := terminal.take(10))
                assert more, "the last move was never drawn"
        started = time.perf_counter()
        status = server.stop()
        seconds = time.perf_counter() - started
        kept = sum(read_game(save, shipped_edition()).view.action is not None for save in saves)
    print(f"stopped in {seconds:.1f} s with status {status}; {kept} of {PLAYERS} last moves saved")
    return 0 if kept == PLAYERS else 1


if __name__ == "__main__":
    raise SystemExit(main())
