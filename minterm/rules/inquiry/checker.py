"""Proves a story: reads it, walks it, and reports everything that is wrong."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from minterm.rules.inquiry.answers import answers_told
from minterm.rules.inquiry.findings import Finding
from minterm.rules.inquiry.forgotten import with_forgotten_clues
from minterm.rules.inquiry.interpreter import Move
from minterm.rules.inquiry.parser import parse
from minterm.rules.inquiry.skeleton import skeleton
from minterm.rules.inquiry.slips import slips
from minterm.rules.inquiry.story import (
    AddClue,
    BoardLink,
    Cipher,
    End,
    Prose,
    Statement,
    Story,
    first_added,
    names_of,
)
from minterm.rules.inquiry.too_large import too_many_locks, walk_too_long
from minterm.rules.inquiry.unshown import cut_off, never_offered, never_true
from minterm.rules.inquiry.walk import MAX_STATES, Arrival, Walk
from minterm.rules.inquiry.work import Budget, parsing

CLUES_REMEMBERED = 7
# All the work of one check, in steps. A larger `max_states` raises it in proportion.
MOST_IN_A_CHECK = 35_000_000
# This much of it is kept for the routes, so that a walk that is cut short still has them.
FOR_ROUTES = 1_000_000


class Proof(NamedTuple):
    findings: list[Finding]
    states: int
    work: int


def check_story(
    lines: list[str], max_states: int = MAX_STATES, report: Callable[[int], None] = lambda _: None
) -> Proof:
    """`report` is told now and then how many states have been walked."""
    story, findings = parse(lines)
    if not story.scenes or any(finding.code == "over-limit" for finding in findings):
        return Proof(_in_order(findings), 0, 0)
    allowed = MOST_IN_A_CHECK * max(max_states, MAX_STATES) // MAX_STATES - FOR_ROUTES
    budget = Budget(allowed - parsing(lines))
    findings += _matters_of_craft(story)
    told = answers_told(story, budget)
    if budget.left < 0:
        return Proof(_in_order([*findings, too_many_locks(story)]), 0, allowed - budget.left)
    walk = Walk(skeleton(story, told), max_states, budget, report)
    unrouted = [*slips(lines, story), *cut_off(story), *never_true(story)]
    if not walk.complete:
        unrouted.append(walk_too_long(story, walk, max_states))
    elif walk.saw_everything:
        unrouted += [*_unreachable(story, walk), *never_offered(story, walk)]
        findings += [*_unrefutable(story, walk), *_unseen(story, walk, told, budget)]
    routes = _Routes(story, walk)
    findings = [*_stuck(story, walk, routes), *_with_routes(story, walk, findings, routes)]
    findings += unrouted
    if walk.complete and (mended := with_forgotten_clues(story)):
        again = Walk(skeleton(mended), max_states, budget, report)
        findings = _without_consequences(findings, story, again)
    work = allowed - budget.left + FOR_ROUTES - routes.budget.left
    return Proof(_in_order(findings), len(walk.positions), work)


def _in_order(findings: list[Finding]) -> list[Finding]:
    """An unknown name comes first, since it is often the cause of the rest."""
    return sorted(findings, key=lambda f: (not f.code.startswith("unknown-"), f.line, f.code))


class _Routes:
    """Puts the way to each finding into words, for as long as the budget lasts."""

    def __init__(self, story: Story, walk: Walk) -> None:
        self._story, self._walk = story, walk
        self.budget = Budget(FOR_ROUTES)

    def to(self, arrival: Arrival) -> tuple[str, ...] | None:
        if self.budget.left < 0:
            return None
        moves = self._walk.route(arrival)
        # A long route makes the same few moves again and again.
        distinct = {id(move): move for move in moves}
        words = {key: _described(self._story, move) for key, move in distinct.items()}
        route = tuple(words[id(move)] for move in moves)
        self.budget.spend(sum(map(len, route)))
        return route


def _without_consequences(findings: list[Finding], story: Story, mended: Walk) -> list[Finding]:
    """Drops the faults that are gone in `mended`, a walk with the clues that nothing gives."""
    if not (mended.complete and mended.saw_everything):
        return findings
    left = (*_unreachable(story, mended), *_unrefutable(story, mended))
    remaining = {(each.line, each.code) for each in left}
    remaining |= {(story.scenes[number].line, code) for number, code in _traps(mended)}
    entered = {story.scenes[number].line for number in mended.entered}

    def is_gone(finding: Finding) -> bool:
        if (finding.line, finding.code) in remaining:
            return False
        if finding.code in ("dead-end", "trap-loop"):  # a scene that is passed by is not mended
            return finding.line in entered
        return finding.code.startswith(("unreachable-", "unrefutable-"))

    return [finding for finding in findings if not is_gone(finding)]


def _matters_of_craft(story: Story) -> Iterator[Finding]:
    for scene in story.scenes:
        silent = not scene.broken and not any(isinstance(step, Prose) for step in scene.steps)
        for step in scene.steps:
            if silent and isinstance(step, AddClue):
                message = f'"{_clue(story, step.fact)}" is added in a scene with no prose'
                yield Finding(step.line, "silent-clue", message)
        for cipher in scene.ciphers:
            if not cipher.has_bypass:
                remedy = 'End its line with bypass "Label" -> scene'
                message = f"there is no way round this lock. {remedy}"
                yield Finding(cipher.line, "cipher-no-bypass", message)
    if len(lines := first_added(story)) > CLUES_REMEMBERED:
        message = f"there are {len(lines)} clues, and a reader remembers {CLUES_REMEMBERED}"
        yield Finding(lines[CLUES_REMEMBERED], "too-many-clues", message)


def _stuck(story: Story, walk: Walk, routes: _Routes) -> Iterator[Finding]:
    for (number, code), (message, arrival) in _traps(walk).items():
        scene = story.scenes[number]
        yield Finding(scene.line, code, f"in {scene.name}, {message}", routes.to(arrival))


def _traps(walk: Walk) -> dict[tuple[int, str], tuple[str, Arrival]]:
    """By scene and code, each with the nearest state that shows it."""
    found: dict[tuple[int, str], tuple[str, Arrival]] = {}
    for state in walk.dead_ends:
        message = "there is no ending here, and no move that changes anything"
        message += '. Add @end "Title", or a choice that leads on'
        found.setdefault((walk.positions[state][0], "dead-end"), (message, (state, None)))
    for number, arrival in walk.looped.items():
        found[number, "trap-loop"] = "the jumps from here go round for ever", arrival
    for number, arrival in walk.overran.items():
        message = "one move goes through too many jumps or too much prose"
        found[number, "long-move"] = message, arrival
    for state, leads_out in enumerate(walk.leading_to([*walk.exits, *walk.dead_ends])):
        if not leads_out:
            message = "from here the reader can never reach an ending"
            found.setdefault((walk.positions[state][0], "trap-loop"), (message, (state, None)))
    return found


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
                message = f"no play faces this lie while holding {_refuters(story, lie)}"
                yield Finding(lie.line, "unrefutable-lie", message)


def _unseen(
    story: Story, walk: Walk, told: dict[Prose, set[str]], budget: Budget
) -> Iterator[Finding]:
    for number, scene in enumerate(story.scenes):
        if not scene.ciphers:
            continue
        if not budget.spend(walk.size):
            yield too_many_locks(story)
            return
        leads_here = walk.leading_to(n for n, at in enumerate(walk.positions) if at[0] == number)
        known: set[str] = set()
        for prose, states in walk.after_reading.items():
            budget.spend(len(states) // 4 + len(told[prose]))
            if any(leads_here[state] for state in states):
                known |= told[prose]
        for cipher in scene.ciphers:
            if known.isdisjoint(cipher.answers):
                message = f"no play reads {_any_of(cipher.answers)} in the prose before this lock"
                yield Finding(cipher.line, "cipher-answer-unseen", message)


def _with_routes(
    story: Story, walk: Walk, findings: list[Finding], routes: _Routes
) -> Iterator[Finding]:
    """Each with the way into the scene that its line belongs to."""
    headers = sorted(
        (scene.line, number) for number, scene in enumerate(story.scenes) if scene.line
    )
    for finding in findings:
        place = bisect_right(headers, (finding.line, len(story.scenes)))
        arrival = walk.entered.get(headers[place - 1][1]) if place else None
        of_one_scene = finding.code not in (
            "syntax",
            "duplicate-scene",
            "too-many-clues",
            "too-large",
        )
        yield (replace(finding, route=routes.to(arrival)) if arrival and of_one_scene else finding)


def _described(story: Story, move: Move) -> str:
    if isinstance(move, BoardLink):
        return "link " + " and ".join(f'"{clue}"' for clue in names_of(move.clues, story.clues))
    if isinstance(move, Statement):
        return f'challenge "{move.text}" with {_refuters(story, move)}'
    return f'answer "{move.answer}"' if isinstance(move, Cipher) else f'"{move.label}"'


def _refuters(story: Story, lie: Statement) -> str:
    return _any_of(names_of(lie.refuted_by, story.clues))


def _any_of(texts: Iterable[str]) -> str:
    return " or ".join(f'"{text}"' for text in texts)


def _clue(story: Story, fact: int) -> str:
    return story.fact_names[fact]
