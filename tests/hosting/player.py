"""What a player does, whichever server they came through."""

import subprocess
import time

from tests.pseudo_terminal import PATIENCE_SECONDS

MENU = "Sit down at the Desk"
SEED = 3
PREPARED = "ENTER TO ROLL"


def prepare_a_search(terminal):
    terminal.wait_for("Sit down")
    terminal.send(b"2\r")
    terminal.wait_for("Innokenty Zorin, 63")
    terminal.send(b"f")
    terminal.wait_for(PREPARED)
    return terminal


def last_words(terminal, status=1):
    """What is left on the player's own screen, once the game has given it back."""
    assert terminal.wait_for_exit() == status
    return terminal.received.rpartition(b"\x1b[?1049l")[2].decode()


def run(command, typed=""):
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
