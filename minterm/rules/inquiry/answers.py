"""What opens a lock, and which paragraphs tell it."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from minterm.rules.inquiry.scanner import folded
from minterm.rules.inquiry.story import Cipher, Prose, Story
from minterm.rules.inquiry.work import Budget

# What must not stand next to a digit, or to a letter of an alphabet that puts spaces between words.
_NEIGHBOUR = {"Nd": r"\d", "Ll": r"[^\W\d]"}
_CHARACTERS_A_STEP = 50
# The marks of a sentence. Signs such as # and + are part of what is said.
_PUNCTUATION = re.compile(r"""[-.,;:!?…'"“”„«»‹›()\[\]¡¿。、，！？：；「」『』（）]+""")


def opens(lock: Cipher, typed: str) -> bool:
    return any(
        _squeezed(spell(typed)) == _squeezed(spell(answer))
        for answer in lock.answers
        for spell in (_as_written, _spelling_of(answer))
    )


def answers_told(story: Story, budget: Budget) -> dict[Prose, set[str]]:
    """The answers in each paragraph that has any. It stops when the budget does."""
    answers = [a for scene in story.scenes for lock in scene.ciphers for a in lock.answers]
    wanted: dict[Callable[[str], str], dict[str, str]] = {}
    for answer in answers:
        spell = _spelling_of(answer)
        wanted.setdefault(spell, {})[answer] = _squeezed(spell(answer))
    pattern_of = cache(_pattern)
    paragraphs = (s for scene in story.scenes for s in scene.steps if isinstance(s, Prose))
    told: dict[Prose, set[str]] = {}
    for prose in paragraphs if answers else ():
        for spell, spelt in wanted.items():
            text = " ".join(spell(prose.text).split())
            letters = _squeezed(text)
            if not budget.spend(len(spelt) * (1 + len(letters) // _CHARACTERS_A_STEP)):
                return told
            for answer in (answer for answer, sought in spelt.items() if sought in letters):
                if not budget.spend(len(spelt[answer]) * len(text) // _CHARACTERS_A_STEP):
                    return told
                if pattern_of(spelt[answer]).search(text):
                    told.setdefault(prose, set()).add(answer)
    return told


def _spelling_of(answer: str) -> Callable[[str], str]:
    """An answer that is mostly punctuation, such as Morse code, is forgiven none of it."""
    written = _squeezed(_as_written(answer))
    is_words = 2 * len(_PUNCTUATION.sub("", written)) >= len(written)
    return _unpunctuated if is_words else _as_written


def _as_written(text: str) -> str:
    return folded(text).replace("ё", "е").replace("−", "-")


def _unpunctuated(text: str) -> str:
    return _PUNCTUATION.sub(_part_of_a_number, _as_written(text))


def _part_of_a_number(marks: re.Match[str]) -> str:
    """What is kept of some marks: those of 3.14, -5 and .5. Any others are as good as a space."""
    text, (start, end) = marks.string, marks.span()
    if not text[end : end + 1].isdigit():
        return " "
    before = text[start - 1 : start]
    if before.isdigit():
        return marks[0]
    sign = marks[0].lstrip("'\"“„«‹([")
    return f" {sign}" if sign in ("-", ".", "-.") and not before.isalpha() else " "


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _pattern(answer: str) -> re.Pattern[str]:
    """Finds the answer in folded prose, however spaced, unless inside a longer word or number."""
    before, after = (_NEIGHBOUR.get(unicodedata.category(answer[end])) for end in (0, -1))
    body = " ?".join(map(re.escape, answer))
    return re.compile(
        (f"(?<!{before})" if before else "") + body + (f"(?!{after})" if after else "")
    )
