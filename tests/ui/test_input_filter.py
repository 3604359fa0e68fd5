"""What comes of a terminal's bytes, however they are split and however late."""

import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minterm.ui.tui.input_filter import ESC, LONGEST_PASTE, InputFilter, Pasted

PAUSE = None
KEYS = [b"\x1b[A", b"\x1bOP", b"\x1b[5~", b"\x1b[1;5C", b"\x1b[[A", b"\x1b[3$", b"\x1b[<0;48;3M"]
JUNK = [
    b"\x1b[M rq",
    b"\x1b[M#\xf7q",
    b"\x1b[M \xc3\xa9r",
    b"\x1b[<128;10;10M",
    b"\x1b[" + b"1;" * 40 + b"m",
    b"\x1b]11;rgb:1e1e/2a2a/ffff\x07",
    b"\x1b]52;c;cmVsZWFzZQ==\r\x1b\\",
    b"\x1bP>|xterm(379)\x1b\\",
    b"\x1b_Gi=1;OK\x1b\\",
    b"\x9b12;5R",
]
# These are whole, so it is for Textual to find that they mean nothing.
UNKNOWN = [b"\x1b[<35;NaN;NaNM", b"\x1b[35;NaN;NaNM", b"\x1b[?62;1;4c", b"\x1b[?2026;2$y"]


def filtered(*reads):
    keys, found = InputFilter(0.1), []
    for read in reads:
        if read is not PAUSE:
            found += keys.feed(read)
        elif keys.patience:
            found += keys.time_out()
    return found


@pytest.mark.parametrize("sequence", KEYS + UNKNOWN)
def test_a_sequence_stays_whole_wherever_it_is_split(sequence):
    for at in range(len(sequence)):
        assert filtered(sequence[:at], sequence[at:] + b"n") == [sequence.decode(), "n"]


@pytest.mark.parametrize("sequence", JUNK)
def test_a_reply_or_an_old_mouse_report_is_dropped_wherever_it_is_split(sequence):
    for at in range(len(sequence)):
        assert filtered(sequence[:at], sequence[at:] + b"n") == ["n"]


@pytest.mark.parametrize("sequence", KEYS + JUNK + UNKNOWN)
def test_the_rest_of_a_sequence_is_not_typed_however_late(sequence):
    for at in range(1, len(sequence)):
        assert filtered(sequence[:at], PAUSE, sequence[at:], b"n") in (["n"], [ESC, "n"]), at


@pytest.mark.parametrize("key", ["\r", "\t", "\x7f", " ", "r", "f", "b", "1", "ф", "\x1b[A"])
def test_esc_and_then_a_key_are_two_keys_with_or_without_a_pause(key):
    assert filtered(b"\x1b" + key.encode()) == [ESC, key]
    assert filtered(b"\x1b", PAUSE, key.encode()) == [ESC, key]


@pytest.mark.parametrize("key", "OPX]^_")
def test_esc_and_a_letter_that_could_begin_a_sequence(key):
    assert filtered(b"\x1b", PAUSE, key.encode(), b"q") == [ESC, key, "q"]
    assert filtered(b"\x1b" + key.encode() + b"\r") == [ESC, key, "\r"]


def test_esc_twice_is_esc_twice():
    assert filtered(b"\x1b\x1b", PAUSE) == filtered(b"\x1b", PAUSE, b"\x1b", PAUSE) == [ESC, ESC]


@pytest.mark.parametrize("start", [b"\x1b[1;", b"\x1b[<35;1", b"\x1b]0;title", b"\x1b[200~text"])
@pytest.mark.parametrize("key", ["q", "\r", "\x1b[A"])
def test_a_sequence_that_never_ends_does_not_keep_the_keyboard(start, key):
    assert filtered(start, PAUSE, key.encode()) == [key]


def test_a_paste_is_one_piece_of_text_even_if_it_stalls():
    paste = "\x1b[200~r\rё\x1b[A\x1b[201~".encode()
    for at in range(2, len(paste)):
        assert filtered(paste[:at], paste[at:], b"n") == [Pasted("r\rё\x1b[A"), "n"]
        assert filtered(paste[:at], PAUSE, paste[at:])[-1] == Pasted("r\rё\x1b[A")


@pytest.mark.parametrize(
    ("start", "end", "left"),
    [
        (b"\x1b[200~", b"\x1b[201~", [Pasted("1" * LONGEST_PASTE)]),
        (b"\x1b[", b"A", []),
        (b"\x1b]", b"\x1b\\", []),
    ],
)
def test_what_is_endless_is_not_held(start, end, left):
    reads = [start, *[b"1" * 4096] * 500, *(bytes([byte]) for byte in end), b"n"]
    tracemalloc.start()
    try:
        assert filtered(*reads) == [*left, "n"]
        assert tracemalloc.get_traced_memory()[1] < 500_000
    finally:
        tracemalloc.stop()


PIECES = st.sampled_from([PAUSE, b"\x1b", b"[", b"O", b"P", b"M", b"<", b"N", b"200~", b"\x9b"])


@given(st.lists(PIECES | st.binary(max_size=4)))
def test_after_any_bytes_and_a_pause_the_keyboard_works(reads):
    assert filtered(*reads, b"\r", PAUSE, b"\x1b[A", b"\x1b[B")[-1] == "\x1b[B"
