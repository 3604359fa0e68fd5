"""Ctrl+Z, and the signals that stop and continue a game, on a real pseudo-terminal."""

import os
import re
import shlex
import signal
import sys

import pytest

from minterm.storage.saves.folder import read_game
from tests.pseudo_terminal import PseudoTerminal

# With the timer's write put off, a move is on disk only if stopping put it there.
GAME = """
import sys
from minterm.cli.main import main
from minterm.storage.saves import sessions
assert sessions.GATHER_SECONDS
sessions.GATHER_SECONDS = 600
sys.exit(main())
"""


@pytest.fixture
def save(tmp_path):
    return tmp_path / "saves" / "game.toml"


@pytest.fixture
def command(tmp_path, save):
    save.parent.mkdir()
    (script := tmp_path / "game.py").write_text(GAME)
    return [sys.executable, str(script), "new", "desk", "--seed", "3", "--save", str(save)]


@pytest.fixture
def shell():
    with PseudoTerminal(["bash", "--norc", "-i"], {"PS1": "ready> ", "HISTFILE": ""}) as terminal:
        yield terminal


def sit_down(terminal):
    terminal.wait_for("Sit down")
    terminal.send(b"2\r")
    terminal.wait_for("1 Zorin")


def run_in(shell, line):
    """Waits for the line to end, which its own echo would not show."""
    shell.received = b""
    shell.send(f"clear; {line}; echo status=$?\r".encode())
    shell.wait_until(lambda: re.search(rb"status=\d", shell.received))


@pytest.mark.parametrize("wrapper", [[], ["sh", "-c", '"$@"; true', "sh"]], ids=["bare", "wrapped"])
def test_ctrl_z_just_after_a_move_stops_with_it_on_disk(shell, command, save, edition, wrapper):
    shell.send(shlex.join([*wrapper, *command]).encode() + b"\r")
    sit_down(shell)
    shell.send(b"f\x1a")
    shell.wait_for("Stopped")
    assert read_game(save, edition).view.action.stage == "prepared"
    run_in(shell, "bg; wait %1")
    shell.send(b"clear; fg; echo status=$?\r")
    shell.wait_for("ENTER TO ROLL")
    shell.send(b"q")
    shell.wait_for("status=0")


def test_a_stopped_game_can_be_killed_from_the_shell(shell, command):
    shell.send(shlex.join(command).encode() + b"\r")
    sit_down(shell)
    shell.send(b"\x1a")
    shell.wait_for("Stopped")
    run_in(shell, "kill %1; while kill -0 %1; do sleep 0.1; jobs; done")
    assert b"Traceback" not in shell.received
    assert b"\x1b[?1049h" not in shell.received


def test_ctrl_z_says_when_the_move_could_not_be_saved(shell, command, save):
    shell.send(shlex.join(command).encode() + b"\r")
    sit_down(shell)
    save.parent.rename(save.parent.with_name("away"))
    save.parent.touch()
    shell.send(b"\x1a")
    shell.wait_for("Stopped")
    assert save.name.encode() in shell.received.rpartition(b"\x1b[?1049l")[2].split(b"Stopped")[0]


def test_ctrl_z_in_plain_play_stops_with_the_move_on_disk(shell, command, save, edition):
    shell.send(shlex.join([*command, "--plain"]).encode() + b"\r")
    shell.wait_for("Choose one")
    shell.send(b"1\r1\r")
    shell.wait_for("Zorin is brought up")
    assert read_game(save, edition).commands == 0
    shell.send(b"\x1a")
    shell.wait_for("Stopped")
    assert read_game(save, edition).commands == 1


def test_ctrl_z_with_no_shell_to_go_back_to_does_nothing(command):
    with PseudoTerminal(command) as terminal:
        sit_down(terminal)
        terminal.send(b"\x1af")
        terminal.wait_for("ENTER TO ROLL")
        assert b"\x1b[?1049l" not in terminal.received


def test_sigtstp_saves_and_gives_the_terminal_back_until_sigcont(command, save, edition):
    with PseudoTerminal(command) as terminal:
        sit_down(terminal)
        terminal.process.send_signal(signal.SIGTSTP)
        terminal.wait_until(lambda: os.waitpid(terminal.process.pid, os.WUNTRACED | os.WNOHANG)[0])
        assert read_game(save, edition).commands == 1
        assert not terminal.is_raw
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("1 Zorin")
        terminal.send(b"q")
        assert terminal.wait_for_exit() == 0
        assert not terminal.is_raw


def test_a_stray_sigcont_repaints_and_does_not_leave_the_terminal_raw(command):
    with PseudoTerminal(command) as terminal:
        sit_down(terminal)
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("1 Zorin")
        assert terminal.is_raw
        terminal.send(b"q")
        assert terminal.wait_for_exit() == 0
        assert not terminal.is_raw
