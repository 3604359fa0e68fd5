"""Visits every state that a reader can reach, nearest first, and keeps the graph of them."""

import marshal
from array import array
from collections.abc import Callable, Iterable
from itertools import accumulate

from minterm.rules.inquiry.interpreter import (
    Move,
    Position,
    Stop,
    Trail,
    enter,
    follow,
    moves,
    openings,
)
from minterm.rules.inquiry.story import Prose, Shown, Story
from minterm.rules.inquiry.work import Budget, entering, offering

MAX_STATES = 500_000
# Stories with very wide states or very many moves stop sooner, to stay under a gigabyte.
MEMORY_FOR_STATES = 500 * 1024 * 1024
# The steps that the walk's own notes take, for each state and for each move.
A_STATE, A_MOVE = 20, 6
REPORT_EVERY = 2048
START = -1

Arrival = tuple[int, Move | None]
"""A state, and a move made from it. `START` and None stand for the opening."""


class Walk:
    """States are numbered as they are found. An ending is not a state."""

    def __init__(
        self, story: Story, max_states: int, budget: Budget, report: Callable[[int], None]
    ) -> None:
        self._budget = budget
        self.story = story
        self.positions: list[Position] = []
        self.complete = True
        # The first arrival in each scene, at each ending, in each loop of bare jumps, and
        # wherever a move ran out of work.
        self.entered: dict[int, Arrival] = {}
        self.ended: dict[int, Arrival] = {}
        self.looped: dict[int, Arrival] = {}
        self.overran: dict[int, Arrival] = {}
        # Where the work went.
        self.moves_made = 0
        self.visits = [0] * len(story.scenes)
        self._listing = [0] * len(story.scenes)
        self.lines_offered: set[int] = set()
        self.dead_ends: list[int] = []
        # The states that a move leads to while showing each paragraph.
        self.after_reading: dict[Prose, array[int]] = {}
        # States from which the story may end: it does, or the walk could not see further.
        self.exits: set[int] = set()
        self.saw_everything = True
        self._numbers: dict[bytes, int] = {}
        self._came_from, self._came_by = array("i"), list[Move | None]()
        self._edges, self._edge_ends = array("i"), array("q")
        self._predecessors: tuple[array[int], array[int]] | None = None
        facts = len(story.clues) + len(story.versions) + len(story.spots)
        state_bytes = 450 + 13 * len(story.values) + facts // 3
        self._a_move = A_MOVE + entering(story) + facts // 100
        memory = MEMORY_FOR_STATES * max(max_states, MAX_STATES) // MAX_STATES
        self._limit = min(max_states, memory // state_bytes)
        self._explore(report)

    @property
    def work_in(self) -> list[int]:
        """The steps spent on each scene."""
        tallies = zip(self.story.scenes, self.visits, self._listing, strict=True)
        return [scene.running * visits + listing for scene, visits, listing in tallies]

    @property
    def size(self) -> int:
        return len(self.positions) + len(self._edges)

    def route(self, arrival: Arrival) -> list[Move]:
        state, move = arrival
        route = [move]
        while state != START:
            route.append(self._came_by[state])
            state = self._came_from[state]
        return [move for move in reversed(route) if move is not None]

    def leading_to(self, goals: Iterable[int]) -> bytearray:
        """For each state, whether some play goes from it to one of the goals."""
        starts, sources = self._predecessors = self._predecessors or self._reversed_edges()
        leads, waiting = bytearray(len(self.positions)), list(goals)
        for state in waiting:
            leads[state] = 1
        while waiting:
            state = waiting.pop()
            for source in sources[starts[state] : starts[state + 1]]:
                if not leads[source]:
                    leads[source] = 1
                    waiting.append(source)
        return leads

    def _explore(self, report: Callable[[int], None]) -> None:
        story, positions, edges, budget = self.story, self.positions, self._edges, self._budget
        opaque = {n for n, scene in enumerate(story.scenes) if scene.broken or not scene.line}
        listing = [offering(story, scene) for scene in story.scenes]
        for opening in openings(story):
            if budget.left < 0:
                self.complete = False
                break
            trail: Trail = []
            self._arrive(START, None, enter(story, opening, trail), trail, opaque)
        state = 0
        while state < len(positions) and self.complete:
            at, onward, changes = positions[state], set(), False
            budget.left -= A_STATE + listing[at[0]]
            self._listing[at[0]] += listing[at[0]]
            for move in moves(story, at):
                if budget.left < 0:
                    break
                self.lines_offered.add(move.line)
                trail = []
                reached = self._arrive(state, move, follow(story, at, move, trail), trail, opaque)
                changes = changes or reached != state
                if reached is not None:
                    onward.add(reached)
            if budget.left < 0:
                self.complete = False
                break
            if not changes:
                self.dead_ends.append(state)
            edges.extend(onward)
            self._edge_ends.append(len(edges))
            state += 1
            if state % REPORT_EVERY == 0:
                report(state)
        self.complete = self.complete and state == len(positions)
        self.exits.update(range(state, len(positions)))
        self.exits.discard(START)
        self._numbers.clear()

    def _arrive(
        self,
        state: int,
        move: Move | None,
        result: tuple[Stop, Position],
        trail: Trail,
        opaque: set[int],
    ) -> int | None:
        """Note what a move did, and return the state that it led to, if it led to one."""
        stop, at = result
        told, work, scenes = None, self._a_move, self.story.scenes
        self.moves_made += 1
        for passed in trail:
            if type(passed) is int:
                work += scenes[passed].running
                self.visits[passed] += 1
        self._budget.left -= work
        for passed in trail:
            if type(passed) is not int:
                told = [p.prose for p in trail if type(p) is Shown] if told is None else told
                continue
            if passed not in self.entered:
                self.entered[passed] = state, move
            if passed in opaque:
                # Nothing can be proved beyond a scene that is missing or could not be read.
                self.saw_everything &= not scenes[passed].broken
                self.exits.add(state)
                return None
        if stop is Stop.LOOPING:
            # Named by the same scene, wherever the loop was entered.
            back = [passed for passed in reversed(trail) if isinstance(passed, int)]
            self.looped.setdefault(min(back[: back.index(at[0]) + 1]), (state, move))
            return None
        if stop is not Stop.CHOOSING:
            self.exits.add(state)
            (self.ended if stop is Stop.ENDED else self.overran).setdefault(at[0], (state, move))
            self.saw_everything &= stop is Stop.ENDED
            return None
        # As tuples, many states would share a hash: bits 61 apart do, and so do -1 and -2.
        key = marshal.dumps(at, 2)
        reached = self._numbers.get(key)
        if reached is None:
            if len(self.positions) >= self._limit:
                self.exits.add(state)
                self.complete = False
                return None
            reached = self._numbers[key] = len(self.positions)
            self.positions.append(at)
            self._came_from.append(state)
            self._came_by.append(move)
        for prose in told or ():
            self.after_reading.setdefault(prose, array("i")).append(reached)
        return reached

    def _reversed_edges(self) -> tuple["array[int]", "array[int]"]:
        """Flat arrays, since a list for each state would take ten times the memory."""
        counts = [0] * len(self.positions)
        for target in self._edges:
            counts[target] += 1
        starts = array("q", accumulate(counts, initial=0))
        free, sources = list(starts), array("i", bytes(4 * len(self._edges)))
        first = 0
        for state, last in enumerate(self._edge_ends):
            for target in self._edges[first:last]:
                sources[free[target]] = state
                free[target] += 1
            first = last
        return starts, sources
