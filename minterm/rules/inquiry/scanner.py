"""Reads the pieces of one line, as typed in anything from Notepad to a word processor."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import NoReturn

from minterm.rules.inquiry.limits import LONGEST_NAME, LONGEST_QUOTED

HEADER = re.compile(r"={2,}")
BULLET = re.compile(r"[*•]")
ARROW = re.compile(r"[-–—−]{1,2}>|[→⟶➔➜⇒]")
# Besides letters, a name may hold an apostrophe, and the marks that many alphabets need.
_IN_A_NAME = r"(?:[\w']|[^\x00-\x7f\s“”„«»‹›–—−→⟶➔➜⇒≠≤≥])"
WORD = re.compile(rf"[^\W\d]{_IN_A_NAME}*")
SCENE = re.compile(rf"\w(?:{_IN_A_NAME}|[-.]\w)*")
NUMBER = re.compile(r"[-−–+]?[0-9]+(?!\w)")

LIMIT = 99

# For each opening quote, what may close it, in order of preference.
_CLOSERS = {'"': ('"', "”“"), "“": ("”", '"“'), "”": ("”", '"'), "„": ("“", '”"'), "«": ("»", "")}
_CLOSERS |= {"»": ("«", ""), "‹": ("›", "")}
_MOST_MARKS, _MARK_BREAK = 30, "\N{COMBINING GRAPHEME JOINER}"
_JOINERS = "\u200c\u200d"
_AS_ON_A_KEYBOARD = str.maketrans("‘’ʼ‐‑–—", "'''----")
_ESCAPABLE = '\\"“”„«»‹›'


class LineError(ValueError):
    """The line cannot be read. The message says why."""


def tidy(line: str) -> str:
    """One spelling for what editors spell differently. Control characters become pictures."""
    if line.isascii() and line.isprintable():
        return " ".join(line.split())
    visible = _with_marks_parted(filter(None, map(_visible, line)))
    return unicodedata.normalize("NFC", " ".join("".join(visible).split()))


def _with_marks_parted(chars: Iterable[str]) -> Iterator[str]:
    """Unicode's stream-safe form. Normalizing a long run of accents takes quadratic time."""
    marks = 0
    for char in chars:
        marks = marks + 1 if unicodedata.category(char)[0] == "M" and char != _MARK_BREAK else 0
        if marks > _MOST_MARKS:
            marks = 1
            yield _MARK_BREAK
        yield char


def _visible(char: str) -> str:
    kind = unicodedata.category(char)
    if kind == "Cf" and char not in _JOINERS:
        return ""
    if char == "\t" or kind != "Cc":
        return char
    return chr(0x2400 + ord(char)) if char < " " else "\N{REPLACEMENT CHARACTER}"


def folded(text: str) -> str:
    """For comparing: no capitals, and the apostrophe and hyphen that a keyboard has."""
    return text.lower() if text.isascii() else text.casefold().translate(_AS_ON_A_KEYBOARD)


def held_within(number: int) -> int:
    return -LIMIT if number < -LIMIT else LIMIT if number > LIMIT else number


class Scanner:
    def __init__(self, text: str, limited: bool) -> None:
        self._limited = limited
        self._text = text
        self._at = 0

    def take(self, pattern: re.Pattern[str]) -> str | None:
        self._skip_space()
        if match := pattern.match(self._text, self._at):
            self._at = match.end()
            return match.group()
        return None

    def symbol(self, char: str) -> bool:
        self._skip_space()
        found = self._text.startswith(char, self._at)
        if found:
            self._at += len(char)
        return found

    def keyword(self, word: str) -> bool:
        self._skip_space()
        before = self._at
        if self._text[before : before + 1].casefold() != word[0]:  # most tries end here, cheaply
            return False
        if (self.take(WORD) or "").casefold() == word:
            return True
        self._at = before
        return False

    def name(self, what: str, pattern: re.Pattern[str] = WORD) -> str:
        return folded(self._at_most(LONGEST_NAME, self.take(pattern) or self.fail(what), what))

    def number(self) -> int | None:
        if (written := self.take(NUMBER)) is None:
            return None
        # Every value is held within ±99, so four digits say all that more could.
        size = int(written.lstrip("-−–+").lstrip("0")[:4] or "0")
        return -size if written[0] in "-−–" else size

    def target(self) -> str:
        if not self.take(ARROW):
            self.fail("-> and a scene")
        return self.name("the name of a scene", SCENE)

    def quoted(self, what: str, longest: int = LONGEST_QUOTED) -> str:
        opener = self._next_character()
        if opener not in _CLOSERS:
            self.fail(f"{what} in double quotes")
        for closers in _CLOSERS[opener]:
            if (text := self._up_to(opener, closers)) is not None:
                if not text.strip():
                    raise LineError(f"{what} is empty")
                return self._at_most(longest, text.strip(), what)
        raise LineError(f"{what} has no closing quote")

    def id(self, what: str) -> str:
        return folded(self.quoted(what, LONGEST_NAME))

    def whole_number(self) -> int:
        number = self.number()
        return self.fail("a whole number") if number is None else number

    def one_or_more(self, read: Callable[[], str]) -> list[str]:
        """Texts in quotes, with a comma, the word or, or nothing between them."""
        texts = [read()]
        while (self.symbol(",") | self.keyword("or")) or self._next_character() in _CLOSERS:
            texts.append(read())
        return list(dict.fromkeys(texts))

    @property
    def unread(self) -> str:
        return self._text[self._at :]

    def rest(self) -> str:
        rest, self._at = self.unread, len(self._text)
        return rest.strip()

    @property
    def finished(self) -> bool:
        self._skip_space()
        return self._at == len(self._text)

    def fail(self, wanted: str) -> NoReturn:
        found = "the line ends" if self.finished else f"found {self._text[self._at :][:30]}"
        raise LineError(f"expected {wanted}, but {found}")

    def _at_most(self, longest: int, text: str, what: str) -> str:
        if self._limited and len(text) > longest:
            raise LineError(f"{what} has {len(text)} characters, and may have {longest}")
        return text

    def _next_character(self) -> str:
        self._skip_space()
        return self._text[self._at : self._at + 1]

    def _skip_space(self) -> None:
        self._at += self._text.startswith(" ", self._at)

    def _up_to(self, opener: str, closers: str) -> str | None:
        text, at, depth, chars = self._text, self._at + 1, 0, list[str]()
        while at < len(text):
            char = text[at]
            if char == "\\" and text[at + 1 : at + 2] and text[at + 1] in _ESCAPABLE:
                at += 1
                char = text[at]
            elif char in closers:
                if depth == 0:
                    self._at = at + 1
                    return "".join(chars)
                depth -= 1
            elif char == opener:
                depth += 1
            chars.append(char)
            at += 1
        return None
