"""Each kind of terminal, through a real pseudo-terminal."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from itertools import cycle, product
from pathlib import Path

import pytest

from minterm.storage.content import shipped_folder
from minterm.ui.shared import glyphs, line_breaks
from minterm.ui.tui import keymap
from tests.pseudo_terminal import PseudoTerminal
from tests.warm_start import WarmTerminal

MINTERM = [sys.executable, "-m", "minterm"]
# How each mode is opened, the keys that show its pictures, and what is then on the screen.
MODES = {
    "desk": (["desk"], "Sit down", b"2\rf", "ENTER TO ROLL"),
    "inquiry": (["inquiry", "--story", "a-man-short"], "A MAN SHORT", b"1111", "Section office"),
    "mincity": (
        ["mincity", "--setup", "siege", "--role", "resident"],
        "Agata",
        b"       ",
        "Killed",
    ),
    "quarter": (["quarter"], "Turn the page", b"\r\r00\x1b[C", "looks ahead"),
}
MARKS = {0, 1, 2, 3, 4, 7, 22, 23, 27}
NO_ITALIC = MARKS - {3, 4, 23}
SIXTEEN = {*range(30, 38), *range(40, 48), *range(90, 98), *range(100, 108)}
TERMINALS = {
    "true colour": ({}, [], MARKS | {"2"}, False),
    "256": ({"COLORTERM": ""}, [], MARKS | {"5"}, False),
    "16": ({"COLORTERM": "", "TERM": "xterm"}, [], NO_ITALIC | SIXTEEN, False),
    "NO_COLOR": ({"NO_COLOR": "1"}, [], NO_ITALIC, False),
    "linux": ({"TERM": "linux"}, [], NO_ITALIC | SIXTEEN - set(range(100, 108)), True),
    "--ascii": ({}, ["--ascii"], MARKS | {"2"}, True),
    "latin-1": ({"LC_ALL": "en_GB.ISO-8859-1"}, [], MARKS | {"2"}, True),
}


def renditions(output):
    """Every SGR parameter that was sent. An extended colour counts as its kind, "2" or "5"."""
    used = set()
    for parameters in re.findall(rb"\x1b\[([\d;]*)m", output):
        text = parameters.decode()
        used |= set(
            re.findall(
                r"(?<!\d)[34]8;([25]);", ";" + re.sub(r"(8;2;)\d+;\d+;\d+|(8;5;)\d+", r"\1\2", text)
            )
        )
        rest = re.sub(r"(?<!\d)[34]8;(2;\d+;\d+;\d+|5;\d+)", "", text)
        used |= set(map(int, re.findall(r"\d+", rest)))
    return used


# One filter fits the lines of every mode. So each mode meets the two terminals that allow least,
# which would show whatever went round it, and each of the other terminals meets one mode.
STRICTEST = ("NO_COLOR", "linux")
MEETINGS = [
    *zip((kind for kind in TERMINALS if kind not in STRICTEST), cycle(MODES)),
    *product(STRICTEST, MODES),
]


@pytest.mark.parametrize(("kind", "mode"), MEETINGS)
def test_a_terminal_is_sent_only_what_it_has(kind, mode):
    (environment, flags, allowed, is_ascii), (opening, sign, keys, shown) = (
        TERMINALS[kind],
        MODES[mode],
    )
    with WarmTerminal(["new", *opening, "--seed", "3", *flags], environment) as terminal:
        terminal.wait_for(sign)
        terminal.send(keys)
        terminal.wait_for(shown)
        terminal.send(b"q")
        assert terminal.wait_for_exit() == 0
    used = renditions(terminal.received)
    assert used <= allowed
    assert used - MARKS or kind == "NO_COLOR"
    assert terminal.received.isascii() == is_ascii


def test_every_character_of_the_game_has_a_stand_in():
    files = [*Path(glyphs.__file__).parents[1].rglob("*.py"), *shipped_folder().rglob("*.*")]
    for tables in (keymap, line_breaks):  # of other scripts' characters, which they never draw
        files.remove(Path(tables.__file__))
    used = {char for file in files for char in file.read_text(encoding="utf-8")}
    lost = {char for char in used if glyphs.stand_in(char) == "?"} - set("?")
    assert not lost


def test_ctrl_z_gives_the_shell_back_and_fg_repaints(tmp_path):
    with PseudoTerminal(["bash", "--norc", "-i"], {"PS1": "ready> "}) as terminal:
        terminal.send(f"{sys.executable} -m minterm new quarter --seed 3\r".encode())
        terminal.wait_for("Turn the page")
        terminal.send(b"\r\r00")
        terminal.wait_for("looks ahead")
        terminal.send(b"\x1a")
        terminal.wait_for("Stopped")
        before = terminal.last_frame
        assert "looks ahead" in before
        terminal.send(b"clear; fg\r")
        terminal.wait_for(before)
        terminal.send(b"\x1b[B\r")
        terminal.wait_for("KPI WANTED")
        terminal.send(b"q")
        terminal.wait_for("ready")


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_tmux_shows_the_same_table_after_a_resize_and_back(tmp_path):
    def tmux(*arguments):
        command = ["tmux", "-u", "-S", str(tmp_path / "socket"), "-f", os.devnull, *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout

    def shown(text):
        deadline = time.monotonic() + 30
        while text not in (screen := tmux("capture-pane", "-p")):
            assert time.monotonic() < deadline, screen
            time.sleep(0.05)
        return screen

    tmux(
        "new-session",
        "-d",
        "-x",
        "80",
        "-y",
        "24",
        f"LC_ALL=C.UTF-8 {sys.executable} -m minterm new desk --seed 3",
    )
    try:
        shown("Sit down")
        tmux("send-keys", "2", "Enter")
        shown("STATEMENT")
        before = shown("f search  l link")  # on the last row, so the whole frame has come
        tmux("resize-window", "-x", "120", "-y", "40")
        shown("FORCE A CONFESSION")
        tmux("resize-window", "-x", "80", "-y", "24")
        shown(before)
    finally:
        tmux("kill-server")


@pytest.mark.parametrize("mode", MODES)
def test_a_dropped_connection_saves_in_every_mode(tmp_path, mode):
    (opening, sign, keys, shown), save = MODES[mode], tmp_path / "game.toml"
    with PseudoTerminal(
        [*MINTERM, "new", *opening, "--seed", "3", "--save", str(save)]
    ) as terminal:
        terminal.wait_for(sign)
        terminal.send(keys)
        terminal.wait_for(shown)
        terminal.process.send_signal(signal.SIGHUP)
        assert terminal.wait_for_exit() == 0
    assert "\ncommands = 0\n" not in save.read_text(encoding="utf-8")


def test_local_play_needs_nothing_that_only_posix_has():
    """Textual chooses its own driver on Windows, so ours must only be importable."""
    script = """
import asyncio, importlib, pkgutil, sys
import minterm.ui.tui, textual.app
sys.modules.update(dict.fromkeys(("fcntl", "termios", "tty", "pty", "pwd", "grp", "resource")))
platform, sys.platform = sys.platform, "win32"
import minterm.ui.tui.compat
sys.platform = platform
for module in pkgutil.walk_packages(minterm.__path__, "minterm."):
    if not any(part in module.name for part in ("__main__", "host", "serve")):
        importlib.import_module(module.name)
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 0, done.stderr
