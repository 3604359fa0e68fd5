"""Runs a story. Play and the checker both come here, so what the checker finds is true of play."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import product

from minterm.rules.dice import FACES
from minterm.rules.inquiry.scanner import held_within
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
    Mark,
    Prose,
    Shown,
    Statement,
    Story,
    Values,
)
from minterm.rules.inquiry.work import MOST_IN_A_MOVE

# A run of jumps is watched for repetition once it is this long.
WATCH_FROM = 20

Position = tuple[int, int, Values]
"""A scene, the facts, and the values."""

Move = Exit | Statement | Cipher | BoardLink
Trail = list[int | Shown | Effect | Mark]
"""The scenes entered, the paragraphs shown and the effects and marks passed, in order."""


class Stop(Enum):
    CHOOSING = auto()
    ENDED = auto()
    LOOPING = auto()
    TOO_LONG = auto()


def openings(story: Story, holds: Callable[[str], bool] | None = None) -> list[Position]:
    """What play may start from, for each fall of the story's dice. It has yet to be entered.

    Each given fact is as `holds` says, or without that is tried both ways.
    """
    ways: dict[int, Sequence[int]] = dict.fromkeys(story.rolled, FACES)
    for fact in story.given:
        ways[story.values[fact.name]] = (int(holds(fact.name)),) if holds else (0, 1)
    faces = (ways.get(value, (0,)) for value in range(len(story.values)))
    return [(0, 0, values) for values in product(*faces)]


def enter(story: Story, at: Position, trail: Trail) -> tuple[Stop, Position]:
    """Run a scene, and those that it jumps to, until the reader must choose or the story ends."""
    scene, facts, values = at[0], at[1], list(at[2])
    jumps, work, watched = 0, 0, None
    stop: Stop | None = None
    while stop is None:
        trail.append(scene)
        for step in story.scenes[scene].steps:
            if type(step) is Jump:
                if step.condition is None or step.condition.holds(facts, values):
                    work += step.work
                    if work <= MOST_IN_A_MOVE:
                        scene = step.target
                    break
            elif type(step) is Assign:
                base = 0 if step.source is None else values[step.source]
                values[step.value] = held_within(base + step.amount)
            elif type(step) is Prose:
                if step.condition is None or step.condition.holds(facts, values):
                    numbers = step.shows and tuple((name, values[n]) for name, n in step.shows)
                    trail.append(Shown(step, numbers))
            elif type(step) is Effect or type(step) is Mark:
                trail.append(step)
            elif type(step) is AddClue:
                facts |= step.fact
            elif type(step) is DropClues:
                facts &= ~story.all_clues
            elif type(step) is End:
                stop = Stop.ENDED
                break
        else:
            stop = Stop.CHOOSING
        jumps += 1
        if stop is not None:
            work += story.scenes[scene].work
        if work > MOST_IN_A_MOVE:
            stop = Stop.TOO_LONG
        elif jumps >= WATCH_FROM and stop is None:
            # Brent's method: remember one position, and move the mark at each power of two.
            if (scene, facts, values) == watched:
                stop = Stop.LOOPING
            elif jumps & (jumps - 1) == 0:
                watched = scene, facts, values.copy()
    return stop, (scene, facts, tuple(values))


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
        return Stop.CHOOSING, (scene, facts | story.versions_of[move.clues], values)
    return enter(story, destination(at, move), trail)


def destination(at: Position, move: Exit | Statement | Cipher) -> Position:
    """The position that a move leads to, before the scene there has run."""
    return move.target, at[1] | (move.spends if type(move) is Exit else 0), at[2]
