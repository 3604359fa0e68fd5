"""A story with everything taken out that no choice, jump or lock can depend on.

The interpreter plays the skeleton exactly as it plays the story, through far fewer states.
"""

from collections.abc import Container
from dataclasses import replace

from minterm.rules.inquiry.interpreter import Position, Stop, Trail, follow, moves
from minterm.rules.inquiry.story import (
    AddClue,
    Assign,
    Condition,
    Effect,
    Jump,
    Mark,
    Prose,
    Step,
    Story,
)
from minterm.rules.inquiry.work import Budget, running


def skeleton(story: Story, paragraphs: Container[Prose] = ()) -> Story:
    """Of the prose, only `paragraphs` are kept."""

    def is_kept(step: Step) -> bool:
        if isinstance(step, Prose):
            return step in paragraphs
        return not isinstance(step, Effect | Mark)

    steps = [list(filter(is_kept, scene.steps)) for scene in story.scenes]
    facts, values = _what_is_read(story, [step for scene in steps for step in scene])

    def matters(step: Step) -> bool:
        if isinstance(step, Assign):
            return step.value in values
        return not isinstance(step, AddClue) or bool(step.fact & facts)

    bones = replace(
        story,
        scenes=[
            replace(scene, steps=list(filter(matters, kept)))
            for scene, kept in zip(story.scenes, steps, strict=True)
        ],
        all_clues=story.all_clues & facts,
        links=[link for link in story.links if link.version & facts],
    )
    for scene in bones.scenes:
        scene.running = running(story, scene)
    return bones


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


def is_dead_end(bones: Story, at: Position, budget: Budget) -> bool:
    """Whether no move changes anything that matters. `bones` is a skeleton.

    If the budget does not reach to trying them all, one of the rest might.
    """
    for move in moves(bones, at):
        trail: Trail = []
        result = follow(bones, at, move, trail)
        is_paid = budget.spend(sum(bones.scenes[n].running for n in trail if isinstance(n, int)))
        if result != (Stop.CHOOSING, at) or not is_paid:
            return False
    return True
