"""Finds the paragraphs that tell the answer to a lock."""

import re
import unicodedata

from minterm.rules.inquiry.scanner import folded
from minterm.rules.inquiry.story import Prose, Story
from minterm.rules.inquiry.work import Budget

# What must not stand next to a digit, or to a letter of an alphabet that puts spaces between words.
_NEIGHBOUR = {"Nd": r"\d", "Ll": r"[^\W\d]"}
_CHARACTERS_A_STEP = 50


def squeezed(text: str) -> str:
    return "".join(folded(text).split())


def answers_told(story: Story, budget: Budget) -> dict[Prose, set[str]]:
    """The `squeezed` answers in each paragraph that has any. It stops when the budget does."""
    answers = [squeezed(cipher.answer) for scene in story.scenes for cipher in scene.ciphers]
    patterns = {answer: _pattern(answer) for answer in answers}
    paragraphs = (s for scene in story.scenes for s in scene.steps if isinstance(s, Prose))
    told: dict[Prose, set[str]] = {}
    for prose in paragraphs if patterns else ():
        text, letters = folded(prose.text), squeezed(prose.text)
        if not budget.spend(len(patterns) * (1 + len(letters) // _CHARACTERS_A_STEP)):
            break
        for answer in filter(letters.__contains__, patterns):
            if not budget.spend(len(answer) * len(text) // _CHARACTERS_A_STEP):
                break
            if patterns[answer].search(text):
                told.setdefault(prose, set()).add(answer)
    return told


def _pattern(answer: str) -> re.Pattern[str]:
    """Finds the answer in folded prose, however spaced, unless inside a longer word or number."""
    before, after = (_NEIGHBOUR.get(unicodedata.category(answer[end])) for end in (0, -1))
    body = " ?".join(map(re.escape, answer))
    return re.compile(
        (f"(?<!{before})" if before else "") + body + (f"(?!{after})" if after else "")
    )
