"""Proves a story: reads it, walks it, and reports everything that is wrong."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.interpreter import Move
from minterm.rules.inquiry.parser import parse
from minterm.rules.inquiry.scanner import folded
from minterm.rules.inquiry.skeleton import answer_pattern, skeleton
from minterm.rules.inquiry.story import (
    AddClue,
    BoardLink,
    Cipher,
    End,
    Prose,
    Statement,
    Story,
    names_of,
)
from minterm.rules.inquiry.walk import MAX_STATES, Arrival, Walk

MOST_CLUES = 7
# Past this many findings of a sort, tracing a route to each would take longer than the walk.
MOST_ROUTES = 200


class Proof(NamedTuple):
    findings: list[Finding]
    states: int


def check_story(
    lines: list[str], max_states: int = MAX_STATES, report: Callable[[int], None] = lambda _: None
) -> Proof:
    """`report` is told now and then how many states have been walked."""
    story, findings = parse(lines)
    if not story.scenes:
        return Proof(findings, 0)
    walk = Walk(skeleton(story, with_answers=True), max_states, report)
    findings = list(_with_routes(story, walk, [*findings, *_matters_of_craft(story)]))
    findings += _stuck(story, walk)
    if not walk.complete:
        message = f"stopped at {len(walk.positions)} states, so the story is not proved"
        findings.append(Finding(1, "too-large", f"{message}. Each @examine can double them"))
    elif walk.saw_everything:
        findings += _unreachable(story, walk)
        findings += _with_routes(story, walk, [*_unrefutable(story, walk), *_unseen(story, walk)])
    return Proof(sorted(findings, key=lambda found: (found.line, found.code)), len(walk.positions))


def _matters_of_craft(story: Story) -> Iterator[Finding]:
    first_added: dict[int, int] = {}
    for scene in sorted(story.scenes, key=lambda scene: scene.line):
        silent = not scene.broken and not any(isinstance(step, Prose) for step in scene.steps)
        for step in scene.steps:
            if isinstance(step, AddClue):
                first_added.setdefault(step.fact, step.line)
                if silent:
                    message = f'"{_clue(story, step.fact)}" is added in a scene with no prose'
                    yield Finding(step.line, "silent-clue", message)
        for cipher in scene.ciphers:
            if not cipher.has_bypass:
                yield Finding(cipher.line, "cipher-no-bypass", "there is no way round this lock")
    if len(first_added) > MOST_CLUES:
        message = f"there are {len(first_added)} clues, and a reader remembers {MOST_CLUES}"
        yield Finding(list(first_added.values())[MOST_CLUES], "too-many-clues", message)


def _stuck(story: Story, walk: Walk) -> Iterator[Finding]:
    """One finding of each kind for a scene, with the nearest state that shows it."""
    found: dict[tuple[int, str], tuple[str, Arrival]] = {}
    for state in walk.dead_ends:
        message = "there is no ending here, and no move that changes anything"
        found.setdefault((walk.positions[state][0], "dead-end"), (message, (state, None)))
    for number, arrival in walk.looped.items():
        found[number, "trap-loop"] = "the jumps from here go round for ever", arrival
    for state, leads_out in enumerate(walk.leading_to([*walk.exits, *walk.dead_ends])):
        if not leads_out:
            message = "from here the reader can never reach an ending"
            found.setdefault((walk.positions[state][0], "trap-loop"), (message, (state, None)))
    for count, ((number, code), (message, arrival)) in enumerate(found.items()):
        scene, route = (
            story.scenes[number],
            _route(story, walk, arrival) if count < MOST_ROUTES else None,
        )
        yield Finding(scene.line, code, f"in {scene.name}, {message}", route)


def _unreachable(story: Story, walk: Walk) -> Iterator[Finding]:
    for number, scene in enumerate(story.scenes):
        if scene.line and number not in walk.entered:
            yield Finding(scene.line, "unreachable-scene", f"no play gets to {scene.name}")
        for exit in scene.exits:
            if exit.verb == "accuse" and exit.line not in walk.lines_offered:
                yield Finding(
                    exit.line, "unreachable-accusation", f'no play can accuse "{exit.label}"'
                )
        ends = [step for step in scene.steps if isinstance(step, End)]
        # Nothing runs after an @end, so only a scene's first can be the one that was reached.
        for end in ends[number in walk.ended :]:
            yield Finding(end.line, "unreachable-ending", f'no play ends with "{end.title}"')


def _unrefutable(story: Story, walk: Walk) -> Iterator[Finding]:
    for scene in story.scenes:
        for lie in scene.statements:
            if lie.refuted_by and lie.line not in walk.lines_offered:
                message = f'no play faces this lie while holding "{_clue(story, lie.refuted_by)}"'
                yield Finding(lie.line, "unrefutable-lie", message)


def _unseen(story: Story, walk: Walk) -> Iterator[Finding]:
    for number, scene in enumerate(story.scenes):
        if not scene.ciphers:
            continue
        leads_here = walk.leading_to(n for n, at in enumerate(walk.positions) if at[0] == number)
        for cipher in scene.ciphers:
            pattern = answer_pattern(cipher)
            told = (
                after
                for prose, after in walk.after_reading.items()
                if pattern.search(folded(prose.text))
            )
            if not any(leads_here[state] for states in told for state in states):
                message = f'no play reads "{cipher.answer}" in the prose before this lock'
                yield Finding(cipher.line, "cipher-answer-unseen", message)


def _with_routes(story: Story, walk: Walk, findings: list[Finding]) -> Iterator[Finding]:
    """Each with the way into the scene that its line belongs to."""
    headers = sorted(
        (scene.line, number) for number, scene in enumerate(story.scenes) if scene.line
    )
    for count, finding in enumerate(findings):
        place = bisect_right(headers, (finding.line, len(story.scenes)))
        arrival = walk.entered.get(headers[place - 1][1]) if place and count < MOST_ROUTES else None
        of_one_scene = finding.code not in ("syntax", "duplicate-scene", "too-many-clues")
        yield (
            replace(finding, route=_route(story, walk, arrival))
            if arrival and of_one_scene
            else finding
        )


def _route(story: Story, walk: Walk, arrival: Arrival) -> tuple[str, ...]:
    return tuple(_described(story, move) for move in walk.route(arrival))


def _described(story: Story, move: Move) -> str:
    if isinstance(move, BoardLink):
        return "link " + " and ".join(f'"{clue}"' for clue in names_of(move.clues, story.clues))
    if isinstance(move, Statement):
        return f'challenge "{move.text}" with "{_clue(story, move.refuted_by)}"'
    return f'answer "{move.answer}"' if isinstance(move, Cipher) else f'"{move.label}"'


def _clue(story: Story, fact: int) -> str:
    return names_of(fact, story.clues)[0]
