"""Runs a story. Play and the checker both come here, so what the checker finds is true of play."""

from enum import Enum, auto
from itertools import product

from minterm.rules.dice import FACES
from minterm.rules.inquiry.scanner import folded, held_within
from minterm.rules.inquiry.story import (
    AddClue,
    Assign,
    BoardLink,
    Cipher,
    DropClues,
    Effect,
    End,
    Exit,
    Jump,
    Prose,
    Statement,
    Story,
    Values,
)

# A run of jumps is watched for repetition once it is this long, and given up at the second figure.
WATCH_FROM, MOST_JUMPS = 20, 200_000

Position = tuple[int, int, Values]
"""A scene, the facts, and the values."""

Move = Exit | Statement | Cipher | BoardLink
Trail = list[int | Prose | Effect]
"""The scenes entered, the paragraphs shown and the effects passed, in order."""


class Stop(Enum):
    CHOOSING = auto()
    ENDED = auto()
    LOOPING = auto()
    TOO_LONG = auto()


def openings(story: Story) -> list[Position]:
    """What play may start from, for each fall of the story's dice. It has yet to be entered."""
    faces = (FACES if value in story.rolled else (0,) for value in range(len(story.values)))
    return [(0, 0, values) for values in product(*faces)]


def enter(story: Story, at: Position, trail: Trail) -> tuple[Stop, Position]:
    """Run a scene, and those that it jumps to, until the reader must choose or the story ends."""
    scene, facts, values = at
    jumps, watched = 0, None
    while True:
        trail.append(scene)
        for step in story.scenes[scene].steps:
            if type(step) is Jump:
                if step.condition is None or step.condition.holds(facts, values):
                    scene = step.target
                    break
            elif type(step) is Assign:
                base = 0 if step.source is None else values[step.source]
                changed = list(values)
                changed[step.value] = held_within(base + step.amount)
                values = tuple(changed)
            elif type(step) is Prose:
                if step.condition is None or step.condition.holds(facts, values):
                    trail.append(step)
            elif type(step) is Effect:
                trail.append(step)
            elif type(step) is AddClue:
                facts |= step.fact
            elif type(step) is DropClues:
                facts &= ~story.all_clues
            elif type(step) is End:
                return Stop.ENDED, (scene, facts, values)
        else:
            return Stop.CHOOSING, (scene, facts, values)
        jumps += 1
        if jumps >= WATCH_FROM:
            # Brent's method: remember one position, and move the mark at each power of two.
            if (scene, facts, values) == watched:
                return Stop.LOOPING, (scene, facts, values)
            if jumps >= MOST_JUMPS:
                return Stop.TOO_LONG, (scene, facts, values)
            if jumps & (jumps - 1) == 0:
                watched = scene, facts, values


def moves(story: Story, at: Position) -> list[Move]:
    """All that the reader can do to any effect. Wrong guesses have none, and are left out."""
    scene, facts, values = story.scenes[at[0]], at[1], at[2]
    found: list[Move] = [
        exit
        for exit in scene.exits
        if not facts & exit.spends
        and (exit.condition is None or exit.condition.holds(facts, values))
    ]
    for statement in scene.statements:
        if facts & statement.refuted_by:
            found.append(statement)
    found += scene.ciphers
    for link in story.links:
        if facts & link.clues == link.clues and not facts & link.version:
            found.append(link)
    return found


def follow(story: Story, at: Position, move: Move, trail: Trail) -> tuple[Stop, Position]:
    scene, facts, values = at
    if isinstance(move, BoardLink):
        # One pair of clues forms every version written for it. The scene is not run again.
        for link in story.links:
            if link.clues == move.clues:
                facts |= link.version
        return Stop.CHOOSING, (scene, facts, values)
    return enter(story, doorstep(at, move), trail)


def doorstep(at: Position, move: Exit | Statement | Cipher) -> Position:
    """Where a move leads, before the scene there has run."""
    return move.target, at[1] | (move.spends if type(move) is Exit else 0), at[2]


def same_answer(typed: str, answer: str) -> bool:
    return "".join(folded(typed).split()) == "".join(folded(answer).split())
