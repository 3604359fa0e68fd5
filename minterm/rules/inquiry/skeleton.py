"""A story with everything taken out that no choice, jump or lock can depend on.

The interpreter plays the skeleton exactly as it plays the story, through far fewer states.
"""

import re
import unicodedata
from dataclasses import replace

from minterm.rules.inquiry.interpreter import Position, Stop, follow, moves
from minterm.rules.inquiry.scanner import folded
from minterm.rules.inquiry.story import (
    AddClue,
    Assign,
    Cipher,
    Condition,
    Effect,
    Jump,
    Prose,
    Step,
    Story,
)

# What must not stand next to a digit, or to a letter of an alphabet that puts spaces between words.
_NEIGHBOUR = {"Nd": r"\d", "Ll": r"[^\W\d]"}


def answer_pattern(cipher: Cipher) -> re.Pattern[str]:
    """Finds the answer in folded prose, however spaced, unless inside a longer word or number."""
    letters = "".join(folded(cipher.answer).split())
    before, after = (_NEIGHBOUR.get(unicodedata.category(letters[end])) for end in (0, -1))
    body = " ?".join(map(re.escape, letters))
    return re.compile(
        (f"(?<!{before})" if before else "") + body + (f"(?!{after})" if after else "")
    )


def skeleton(story: Story, *, with_answers: bool) -> Story:
    """`with_answers` keeps the paragraphs that tell the answer to a lock."""
    ciphers = [cipher for scene in story.scenes for cipher in scene.ciphers] if with_answers else []
    patterns = list(dict.fromkeys(map(answer_pattern, ciphers)))

    def tells(step: Step) -> bool:
        text = folded(step.text) if isinstance(step, Prose) and patterns else ""
        return any(pattern.search(text) for pattern in patterns)

    steps = [
        [s for s in scene.steps if not isinstance(s, Prose | Effect) or tells(s)]
        for scene in story.scenes
    ]
    facts, values = _what_is_read(story, [step for scene in steps for step in scene])

    def matters(step: Step) -> bool:
        if isinstance(step, Assign):
            return step.value in values
        return not isinstance(step, AddClue) or bool(step.fact & facts)

    return replace(
        story,
        scenes=[
            replace(scene, steps=list(filter(matters, kept)))
            for scene, kept in zip(story.scenes, steps, strict=True)
        ],
        all_clues=story.all_clues & facts,
        links=[link for link in story.links if link.version & facts],
    )


def _what_is_read(story: Story, steps: list[Step]) -> tuple[int, set[int]]:
    guarded = [step for step in steps if isinstance(step, Jump | Prose)]
    conditions: list[Condition | None] = [step.condition for step in guarded]
    conditions += (exit.condition for scene in story.scenes for exit in scene.exits)
    facts, values = 0, set[int]()
    for condition in filter(None, conditions):
        facts |= condition.facts | (story.all_clues if condition.counts_clues else 0)
        values |= condition.values
    for scene in story.scenes:
        for statement in scene.statements:
            facts |= statement.refuted_by
    for link in story.links:
        facts |= link.clues if link.version & facts else 0
    sources: dict[int, list[int]] = {}
    for step in steps:
        if isinstance(step, Assign) and step.source is not None:
            sources.setdefault(step.value, []).append(step.source)
    waiting = list(values)
    while waiting:
        feeding = set(sources.pop(waiting.pop(), ())) - values
        values |= feeding
        waiting += feeding
    return facts, values


def is_dead_end(bones: Story, at: Position) -> bool:
    """Whether no move changes anything that matters. `bones` is a skeleton."""
    return all(follow(bones, at, move, []) == (Stop.CHOOSING, at) for move in moves(bones, at))
