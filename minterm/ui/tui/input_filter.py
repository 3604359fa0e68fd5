"""Cuts a terminal's bytes into whole keys, escape sequences and pastes, and drops the rest.

Esc is both a key and the start of every sequence, and a slow link may split a sequence anywhere.
Where it is unclear which was meant, a key is lost rather than made up.
"""

import codecs
import re
from typing import NamedTuple

ESC = "\x1b"
# How long to wait for the rest of a sequence that has begun.
SEQUENCE_SECONDS = 1.0
# No key or mouse report is longer than the first, and a paste is cut to the second.
LONGEST_SEQUENCE, LONGEST_PASTE = 32, 4096
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"

_CSI = r"(?:\x1b\[|[\x9b\udc9b])"
# Some terminals write NaN for a number.
_PARAMETERS = r"(?:NaN|[ -?])*+"
# OSC, DCS, SOS, PM and APC, which are all replies and never keys.
_STRING = r"\x1b[\]PX^_](?![\t\n\r])[^\x07\x18\x1a\x1b\x9c\udc9c]*+"
_WHOLE = re.compile(
    rf"""{_CSI} (?: M [^\x1b]{{3}}              # an X10 mouse report
                  | < [ -LN-ln-~]*+ [Mm]        # an SGR mouse report
                  | \[ [A-E]                    # a function key of the Linux console
                  | \d+ \$                      # a shifted key of rxvt
                  | (?![M<\[]) {_PARAMETERS} (?!Na?\Z) [@-~] )
       | \x1bO [\d;]*+ [@-~]
       | {_STRING} (?: \x1b\\ | [^\x1b] )""",
    re.VERBOSE,
)
_BEGUN = re.compile(
    rf"""{_CSI} (?: M [^\x1b]* | < [ -~]* | \[ | {_PARAMETERS} (?:Na?)? )
       | \x1bO [\d;]*
       | {_STRING} (?: \x1b\Z )?
       | \x1b""",
    re.VERBOSE,
)
# After a wait has run out, these tell the rest of a sequence from a key that somebody pressed.
_AFTER_ESCAPE = re.compile(r"\[|O[\d;]*[A-Z]|[\]PX^_][^\x1b]*(\x07|\x1b\\)")
_ONE_KEY = re.compile(r"[^A-DFHMP-SZcmy~$\x07\\]|\x1b\[[A-D]")
# X10 mouse reports, and the extra buttons of a mouse, which would be taken for the first three.
_UNWANTED = re.compile(r"\x1b(\[M|\[<\d{3}|[\]PX^_])")
# Bytes that are not UTF-8, and the control characters that no key sends.
_NOT_TEXT = re.compile(r"[\x80-\x9f\udc80-\udcff]")


class Pasted(NamedTuple):
    text: str


Input = str | Pasted
"""A string is one character, or one whole escape sequence."""


class InputFilter:
    """Has no clock. Its reader calls `time_out` when nothing has come for `patience` seconds."""

    def __init__(self, escape_seconds: float) -> None:
        """An Esc that nothing follows for `escape_seconds` is the key."""
        self._escape_seconds = escape_seconds
        self._decode = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode
        self._held = ""
        # Whether the wait for the rest of `_held` has run out, and whether it ever has.
        self._timed_out = self._is_late = False

    @property
    def patience(self) -> float | None:
        if not self._held or self._timed_out:
            return None
        return self._escape_seconds if self._held == ESC else SEQUENCE_SECONDS

    def time_out(self) -> list[Input]:
        """What is held is kept, so that its rest is known for what it is if it comes after all."""
        keys = self._as_keys(self._held)[:1]  # the O of Esc O may yet be half an arrow
        self._timed_out = self._is_late = True
        return keys

    def feed(self, data: bytes) -> list[Input]:
        if not (text := self._decode(data)):
            return []
        if self._timed_out and not self._is_continued_by(text):
            self._held, self._is_late = "", False
        text, self._held, self._timed_out = self._held + text, "", False
        found: list[Input] = []
        at = 0
        while at < len(text):
            if (cut := self._cut(text, at)) is None:
                self._hold(text[at:])
                break
            found += cut[0]
            at, self._is_late = cut[1], False
        return found

    def _cut(self, text: str, at: int) -> tuple[list[Input], int] | None:
        """What starts at `at`, and where it ends. None if its end has yet to come."""
        if text.startswith(PASTE_START, at):
            if (end := text.find(PASTE_END, at)) < 0:
                return None
            pasted = _NOT_TEXT.sub("", text[at + len(PASTE_START) : end][:LONGEST_PASTE])
            return [Pasted(pasted.replace("\0", ""))], end + len(PASTE_END)
        if whole := _WHOLE.match(text, at):
            return [whole[0]] if self._is_wanted(whole[0]) else [], whole.end()
        if begun := _BEGUN.match(text, at):
            return None if begun.end() == len(text) else (self._as_keys(begun[0]), begun.end())
        return [] if _NOT_TEXT.match(text, at) else [text[at]], at + 1

    def _is_wanted(self, sequence: str) -> bool:
        is_sound = sequence.isascii() and len(sequence) <= LONGEST_SEQUENCE
        return is_sound and not self._is_late and not _UNWANTED.match(sequence)

    def _as_keys(self, unfinished: str) -> list[Input]:
        """Esc, alone or with one character, can be typed. Anything longer is a broken sequence."""
        is_typed = unfinished.startswith(ESC) and len(unfinished) <= 2
        return list(unfinished) if is_typed and not self._is_late else []

    def _is_continued_by(self, text: str) -> bool:
        if self._held == ESC:
            return bool(_AFTER_ESCAPE.match(text))
        is_short_report = self._held.startswith("\x1b[M") and len(text) == 1
        return is_short_report or not _ONE_KEY.fullmatch(text)

    def _hold(self, unfinished: str) -> None:
        """Of an endless one, the start says what it is, and the last few may begin its end."""
        kept = len(PASTE_START) + LONGEST_PASTE
        self._held = unfinished[:kept] + unfinished[kept:][-len(PASTE_END) :]
