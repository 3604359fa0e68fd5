"""Which lines of a story are shown only when one of some given facts holds."""

from collections.abc import Collection
from dataclasses import replace

from minterm.rules.inquiry.checker import MOST_IN_A_CHECK
from minterm.rules.inquiry.skeleton import skeleton
from minterm.rules.inquiry.story import Condition, Prose, Story
from minterm.rules.inquiry.walk import MAX_STATES, Walk
from minterm.rules.inquiry.work import Budget


def guarded_lines(story: Story, length: int, facts: Collection[str]) -> set[int]:
    """Walks a story of `length` lines with all of `facts` false, and sees what is left out."""
    guards = {story.values[fact.name] for fact in story.given if fact.name in facts}
    if not guards or not story.scenes:
        return set()
    without = replace(story, given=[fact for fact in story.given if fact.name not in facts])
    walk = Walk(skeleton(without), MAX_STATES, Budget(MOST_IN_A_CHECK), lambda _: None)

    def is_shut(condition: Condition | None) -> bool:
        if condition is None or condition.facts or condition.counts_clues:
            return False
        return condition.values <= guards and not condition.holds(0, [0] * len(story.values))

    written = sorted((scene.line, n) for n, scene in enumerate(story.scenes) if scene.line)
    ends = [*(line for line, _ in written[1:]), length + 1]
    lines: set[int] = set()
    for (first, number), end in zip(written, ends, strict=False):
        scene = story.scenes[number]
        lines.update(() if number in walk.entered else range(first, end))
        lines.update(exit.line for exit in scene.exits if exit.line not in walk.lines_offered)
        lines.update(s.line for s in scene.steps if isinstance(s, Prose) and is_shut(s.condition))
    return lines
