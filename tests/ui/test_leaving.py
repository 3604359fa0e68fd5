"""Leaving and deleting games, through a real pseudo-terminal, on screen and in plain play."""

import signal
import sys

import pytest

from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.ui.shared.lessons import EVERY_LESSON
from tests.altered import PATIENT_MINTERM
from tests.pseudo_terminal import PseudoTerminal

MINTERM = [sys.executable, "-m", "minterm"]


@pytest.fixture
def store(edition):
    store = SaveFolder(edition, home_folder(), background=False)
    store.profile.remember("lessons", EVERY_LESSON)
    return store


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"


def pull_out(stick):
    """A file in the folder's place stops even root from writing."""
    stick.rename(stick.with_name("pulled"))
    stick.touch()


def put_back(stick):
    stick.unlink()
    stick.with_name("pulled").rename(stick)


@pytest.fixture
def unsaved(store, stick):
    """On screen, with one move that is not on disk."""
    session = store.start(seed=3, path=stick / "game.toml")
    session.game.do("take_citizen")
    session.close()
    with PseudoTerminal([*PATIENT_MINTERM, "resume", session.name]) as terminal:
        terminal.wait_for("KPI")
        pull_out(stick)
        terminal.send(b"1f")
        terminal.wait_for("NOT SAVED")
        yield terminal


def commands_in(file, edition):
    return read_game(file, edition).commands


def test_opening_another_game_asks_first_and_can_try_again(unsaved, stick, edition):
    unsaved.send(b"\x1b")
    unsaved.send(b"m")
    unsaved.wait_for("Sit down at the Desk")
    unsaved.send(b"1")
    unsaved.wait_for("Save it somewhere else")
    assert not list(home_folder().glob("saves/*.toml"))
    put_back(stick)
    unsaved.send(b"\r")
    unsaved.wait_for("STROYEV")
    unsaved.send(b"q")
    assert unsaved.wait_for_exit() == 0
    assert commands_in(stick / "game.toml", edition) > 1


def test_quitting_asks_first_and_can_save_elsewhere(unsaved, tmp_path, edition):
    unsaved.send(b"q")
    unsaved.wait_for("Save it somewhere else")
    unsaved.send(b"2")
    unsaved.wait_for("The folder")
    unsaved.send(f"{tmp_path}\r".encode())
    assert unsaved.wait_for_exit() == 0
    assert commands_in(tmp_path / "game.toml", edition) == 2
    assert b"is where that game is saved" in unsaved.received


def test_the_moves_are_given_up_only_on_purpose(unsaved, stick, edition):
    unsaved.send(b"qq")
    unsaved.wait_for("Give up those moves")
    unsaved.send(b"3")
    unsaved.wait_for("as it was when")
    unsaved.send(b"y")
    assert unsaved.wait_for_exit() == 0
    put_back(stick)
    assert commands_in(stick / "game.toml", edition) == 1


def test_a_signal_leaves_the_game_where_it_can_be_resumed(unsaved, store):
    unsaved.process.send_signal(signal.SIGTERM)
    assert unsaved.wait_for_exit() == 2
    assert b"holds the game instead" in unsaved.received
    assert store.resume().game.commands == 2


def test_plain_play_asks_too(store, stick, tmp_path, edition):
    store.start(("a-man-short", None), path=stick / "game.toml").close()
    with PseudoTerminal([*MINTERM, "resume", "--plain", str(stick / "game.toml")]) as terminal:
        terminal.wait_for("\n1")
        pull_out(stick)
        terminal.send(b"1\nq\n")
        terminal.wait_for("Save it somewhere else")
        terminal.send(f"2\n{tmp_path / 'mine.toml'}\n".encode())
        assert terminal.wait_for_exit() == 0
    assert commands_in(tmp_path / "mine.toml", edition) == 1


def test_saves_are_deleted_only_after_asking(store):
    for verb in ("take_citizen", "submit", "submit", "take_material"):
        session = store.start(seed=1)
        session.game.do(verb)
        session.close()
    with PseudoTerminal(MINTERM) as terminal:
        terminal.wait_for("Saves, records")
        terminal.send(b"6")
        terminal.wait_for("Delete saves")
        terminal.send(b"4")
        terminal.wait_for("All finished and empty games")
        terminal.send(b"1\r5")
        terminal.wait_for("cannot be resumed")
        assert len(list(store.saves())) == 4
        terminal.send(b"y1yq")
        assert terminal.wait_for_exit() == 0
    (left,) = store.saves()
    assert (left.over, left.name == session.name) == (False, False)
