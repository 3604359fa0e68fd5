"""Through a real pseudo-terminal, where the faults are that the pilot cannot see."""

import signal
import sys

import pytest

from minterm.storage.saves.folder import read_game
from tests.altered import PATIENT_MINTERM
from tests.pseudo_terminal import PseudoTerminal
from tests.warm_start import WarmTerminal

MINTERM = [sys.executable, "-m", "minterm"]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.toml"


@pytest.fixture
def minterm():
    """The command, for a test that needs a process of its own from the start."""
    return ()


@pytest.fixture
def terminal(minterm, save):
    command = [*minterm, "new", "desk", "--seed", "3", "--save", str(save)]
    kind = PseudoTerminal if minterm else WarmTerminal
    with kind(command, {"COLUMNS": "50", "LINES": "10"}) as terminal:
        terminal.wait_for("Sit down")
        terminal.send(b"2\r")
        terminal.wait_for("1 Zorin")
        yield terminal


WAYS_OUT = {
    "q": lambda terminal: terminal.send(b"q"),
    "ctrl-c": lambda terminal: terminal.send(b"\x03"),
    "sigterm": lambda terminal: terminal.process.send_signal(signal.SIGTERM),
    "sigint": lambda terminal: terminal.process.send_signal(signal.SIGINT),
    "sighup": lambda terminal: terminal.process.send_signal(signal.SIGHUP),
    "hang-up": lambda terminal: terminal.hang_up(),
}


@pytest.mark.parametrize(
    ("way", "minterm"),
    [(way, MINTERM if way == "hang-up" else PATIENT_MINTERM) for way in WAYS_OUT],
    ids=list(WAYS_OUT),
)
def test_every_way_out_saves_and_exits(terminal, save, edition, way):
    terminal.send(b"f")
    terminal.wait_for("ENTER TO ROLL")
    WAYS_OUT[way](terminal)
    assert terminal.wait_for_exit() == 0
    assert read_game(save, edition).view.action.stage == "prepared"
    if way != "hang-up":
        assert b"\x1b[?1049l" in terminal.received  # the shell gets its screen back


def test_a_game_left_half_way_resumes_from_the_menu(tmp_path):
    with PseudoTerminal(MINTERM) as terminal:
        terminal.wait_for("Sit down at the Desk")
        terminal.send(b"\r")
        terminal.wait_for("Sit down")
        terminal.send(b"2\rq")
        assert terminal.wait_for_exit() == 0
    with PseudoTerminal(MINTERM) as terminal:
        terminal.wait_for("Back to your desk")
        terminal.send(b"\r")
        terminal.wait_for("▌1 ")


def test_a_second_game_cannot_open_the_same_save(terminal, save):
    with PseudoTerminal([*MINTERM, "resume", str(save)], size=(200, 24)) as second:
        assert second.wait_for_exit() == 2
        assert "open in another running game" in second.text


def test_invalid_bytes_and_a_large_paste_are_ignored(terminal, save, edition):
    terminal.send(b"\xff\xfe\xc3\x80\x80\x00" + b"\x1b[200~" + b"rq\r" * 20_000 + b"\x1b[201~")
    terminal.send(b"n")
    terminal.wait_for("NOTEBOOK")
    terminal.send(b"q")
    assert terminal.wait_for_exit() == 0
    assert read_game(save, edition).commands == 1


def test_esc_and_the_key_on_its_heels_are_two_keys(terminal, save, edition):
    terminal.send(b"n")
    terminal.wait_for("NOTEBOOK")
    terminal.send(b"\x1bf")
    terminal.wait_for("ENTER TO ROLL")
    terminal.send(b"\x1b\r")
    terminal.wait_until(lambda: "ENTER TO ROLL" not in terminal.text)
    terminal.send(b"q")
    assert terminal.wait_for_exit() == 0
    action = read_game(save, edition).view.action
    assert action is None or action.stage == "prepared"


# A letter of any of these, taken as a key, would prepare a search, take a card or quit. The
# game reads each apart from the next, so the last four are two sequences that come in halves.
BROKEN = [
    b"\x1b[<35;NaN;NaNM\x1b[<35;undefined;undefinedM",
    b"\x1b[M fq\x1b[M#\xf7t",
    b"\x1b[?62;1;2f\x1bOf\x1b[" + b"1;" * 40 + b"f",
    b"\x1b]11;rgb:ffff/ffff/ffff\x07\x1bP1+rfq\x1b\\\x1b_fq\x1b\\",
    b"\x1b[48;0;0;0;0t\x1b[<35;1;1M",
    b"\x1b[",
    b"F",
    b"\x1b[M",
    b" fq",
]


def test_broken_unknown_and_late_sequences_make_no_move(terminal, save, edition):
    terminal.send(b"n")
    terminal.wait_for("NOTEBOOK")
    terminal.send(b"\x1b")  # the start of a late sequence cannot be told from the key
    terminal.wait_until(lambda: "NOTEBOOK" not in terminal.text)
    for piece in (b"[F", *BROKEN):
        terminal.send(piece)
        terminal.wait_until(lambda: not terminal.has_unread_input)
    terminal.send(b"n")
    terminal.wait_for("NOTEBOOK")
    terminal.send(b"q")
    assert terminal.wait_for_exit() == 0
    assert read_game(save, edition).commands == 1


def test_keys_are_not_read_faster_than_they_are_played(terminal):
    """With nobody reading its output the game soon stands still, and so must its input."""
    assert terminal.flood(b"\x1b[C\x1b[D" * 100, most=1_000_000) < 200_000


@pytest.mark.parametrize("key", ["F", "а", "А"], ids=["caps-lock", "russian", "both"])
def test_letters_work_with_caps_lock_and_in_the_russian_layout(terminal, key):
    terminal.send(key.encode())
    terminal.wait_for("ENTER TO ROLL")
    terminal.wait_for("SEARCH")


def test_any_resize_is_survived(terminal):
    for size in ((1, 1), (300, 3), (2, 90)):
        terminal.resize(*size)
        terminal.wait_until(lambda: terminal.read(0.02))
    terminal.resize(79, 24)
    terminal.wait_for("The table needs 80×24")
    terminal.resize(120, 40)
    terminal.wait_for("FORCE A CONFESSION")
    terminal.resize(80, 24)
    terminal.wait_for("1 Zorin")
    assert terminal.process.poll() is None


def test_keys_typed_ahead_at_the_menu_start_one_game_and_reach_its_table(tmp_path):
    with PseudoTerminal(MINTERM) as terminal:
        terminal.wait_for("Sit down at the Desk")
        terminal.send(b"\r2\r")
        terminal.wait_for("▌1 ")
    assert len(list(tmp_path.glob("home/saves/*.toml"))) == 1


def test_a_card_can_be_dragged_with_a_real_mouse(terminal):
    terminal.send(b"z")  # the major's note lies on the market
    terminal.send(b"\x1b[<0;48;3M\x1b[<32;40;10M\x1b[<32;50;19M\x1b[<0;50;19m")
    terminal.wait_for("▌7 ")


def test_at_a_lock_letters_and_a_paste_are_typed(tmp_path, save, edition):
    story = tmp_path / "lock.story"
    story.write_text('== a\n@cipher "Word?" answer "qq ё" -> b bypass "Go" -> b\n== b\n@end "In"')
    command = [*MINTERM, "new", "inquiry", "--story", str(story), "--save", str(save)]
    with PseudoTerminal(command) as terminal:
        terminal.wait_for("Word?")
        terminal.send("qQ\x1b[200~Ё\x1b[201~\r".encode())
        terminal.wait_for("Endings found")
        terminal.send(b"\x03")
        assert terminal.wait_for_exit() == 0
    assert read_game(save, edition).view.ending == "In"


def test_a_long_check_shows_its_progress(tmp_path):
    story = tmp_path / "wide.story"
    story.write_text("== a\n" + '@examine "Spot" -> a\n' * 16 + '* "Out" -> b\n== b\n@end "E"')
    with PseudoTerminal([*MINTERM, "check", str(story)]) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"%" in terminal.received
        assert terminal.received.endswith(b": ok\r\n")
