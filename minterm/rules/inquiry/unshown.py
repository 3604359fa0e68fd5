"""Warns of lines that no reader can be shown, in scenes that may well be reached."""

from collections.abc import Iterator
from itertools import product
from math import prod

from minterm.rules.dice import FACES
from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.scanner import held_within
from minterm.rules.inquiry.story import Assign, Condition, End, Jump, Prose, Scene, Story
from minterm.rules.inquiry.walk import Walk

CODE = "never-shown"
# A @when with more cases than the first is taken on trust. So are all that come after the second
# has been spent, in steps.
MOST_CASES, MOST_WORK = 64, 100_000


def cut_off(story: Story) -> Iterator[Finding]:
    """What an ending or a bare jump leaves no room for. The first line of each kind is named."""
    for scene in story.scenes:
        if scene.broken or not (last := _last_step(scene)):
            continue
        way_out = f"the {'@end' if isinstance(last, End) else 'jump'} on line {last.line}"
        after = (s.line for s in scene.steps if s.line > last.line and not isinstance(s, End))
        if line := next(after, None):
            message = f"nothing runs after {way_out}. Move this above it, or into another scene"
            yield Finding(line, CODE, message)
        if offers := _offers(scene):
            message = f"{way_out} leaves {scene.name} before this is offered. Remove one of them"
            yield Finding(min(offers), CODE, f"{message}, or use @if COND -> scene")


def never_offered(story: Story, walk: Walk) -> Iterator[Finding]:
    """`walk` has seen every state."""
    stopped_in = {at[0] for at in walk.positions}
    for number in walk.entered:
        scene = story.scenes[number]
        if _last_step(scene):
            continue
        if number in stopped_in:
            for exit in scene.exits:
                has_an_error = exit.verb == "accuse" or exit.target not in walk.entered
                if not has_an_error and exit.line not in walk.lines_offered:
                    message = f'no play is offered "{exit.label}". Change its condition'
                    yield Finding(exit.line, CODE, f"{message}, or make it true before here")
        elif offers := _offers(scene):
            message = f"every play jumps out of {scene.name} before this is offered"
            yield Finding(min(offers), CODE, f"{message}. Change the @if")


def never_true(story: Story) -> Iterator[Finding]:
    """Each @when that is false whichever clues are held, and whichever @set has run."""
    if any(scene.broken for scene in story.scenes):
        return
    possible, work = _possible_values(story), 0
    for step in (step for scene in story.scenes for step in scene.steps):
        if not (isinstance(step, Prose) and (test := step.condition)) or test.counts_clues:
            continue
        if not test.values <= possible.keys():
            continue
        cases = prod(len(possible[value]) for value in test.values) << test.facts.bit_count()
        if cases > MOST_CASES:
            continue
        if (work := work + cases * test.terms + len(story.values) // 16) > MOST_WORK:
            return
        if not _may_hold(test, possible, len(story.values)):
            message = "this condition is never true. Change it, or add the @set that it waits for"
            yield Finding(step.line, CODE, message)


def _last_step(scene: Scene) -> End | Jump | None:
    for step in scene.steps:
        if isinstance(step, End) or (isinstance(step, Jump) and step.condition is None):
            return step
    return None


def _offers(scene: Scene) -> list[int]:
    """Their lines. An accusation or a lie that is out of reach has a finding of its own."""
    exits = [exit.line for exit in scene.exits if exit.verb != "accuse"]
    said = [statement.line for statement in scene.statements if not statement.refuted_by]
    return [*exits, *said, *(cipher.line for cipher in scene.ciphers)]


def _possible_values(story: Story) -> dict[int, set[int]]:
    """For each name that is only ever set to plain numbers."""
    sets = [step for scene in story.scenes for step in scene.steps if isinstance(step, Assign)]
    possible: dict[int, set[int]] = {value: set(FACES) for value in story.rolled}
    possible |= {story.values[fact.name]: {0, 1} for fact in story.given}
    for step in sets:
        possible.setdefault(step.value, {0}).add(held_within(step.amount))
    for step in sets:
        if step.source is not None:
            possible.pop(step.value, None)
    return possible


def _may_hold(test: Condition, possible: dict[int, set[int]], names: int) -> bool:
    read, values = list(test.values), [0] * names
    for numbers in product(*(possible[value] for value in read)):
        for value, number in zip(read, numbers, strict=True):
            values[value] = number
        if any(test.holds(facts, values) for facts in _subsets(test.facts)):
            return True
    return False


def _subsets(facts: int) -> Iterator[int]:
    subset = facts
    while subset:
        yield subset
        subset = (subset - 1) & facts
    yield 0
