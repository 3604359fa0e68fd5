"""A story in play."""

from collections.abc import Callable, Mapping
from functools import cached_property

from minterm.rules.chance import Chance
from minterm.rules.commands import Play
from minterm.rules.inquiry import progress
from minterm.rules.inquiry.bookmarks import bookmark, position
from minterm.rules.inquiry.interpreter import (
    Move,
    Position,
    Stop,
    Trail,
    destination,
    enter,
    follow,
    moves,
    openings,
)
from minterm.rules.inquiry.markup import Printed
from minterm.rules.inquiry.parser import parse_stored
from minterm.rules.inquiry.placeholders import filled_story
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.inquiry.scanner import held_within
from minterm.rules.inquiry.shown import PassageIds, as_read, each_once
from minterm.rules.inquiry.skeleton import is_dead_end, skeleton
from minterm.rules.inquiry.story import (
    BoardLink,
    Effect,
    End,
    Exit,
    Mark,
    Scene,
    Shown,
    Story,
    names_of,
)
from minterm.rules.inquiry.work import MOST_IN_A_MOVE, Budget, a_turn, opening
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState


def _story(scenario: Scenario, name: str, source: list[str] | None) -> Story:
    return scenario.story(name) if source is None else parse_stored(source)[0]


def places_of(story: Story) -> dict[int, str]:
    """The scenes that a @map_move leads to, each with the first label that it is given."""
    exits = (exit for scene in story.scenes for exit in scene.exits if exit.verb == "map_move")
    places: dict[int, str] = {}
    for exit in sorted(exits, key=lambda exit: exit.line):
        places.setdefault(exit.target, exit.label)
    return places


class Reading(Play):
    """`names` are what the story's placeholders stand for."""

    def __init__(
        self, state: GameState, scenario: Scenario, names: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(state, scenario)
        assert isinstance(state.activity, Inquiry)
        self.inquiry = state.activity
        self.story = _story(scenario, self.inquiry.story, self.inquiry.source)
        if names:
            self.story = filled_story(self.story, names)
        self.at = position(self.story, self.inquiry.now)
        self.places = places_of(self.story)
        # The steps spent since it was opened.
        self.work = opening(self.story)
        self._open: tuple[Position, list[Move], list[Exit]] | None = None
        self._trail: Trail = []
        entered = position(self.story, self.inquiry.entered)
        self._stop, stopped_at = enter(self.story, entered, self._trail)
        self._ran_out_in = stopped_at[0]
        self.work += 2 * self._running()  # once to begin the game, and once to open it
        if self._stop is Stop.TOO_LONG:
            self._recall_long_move()

    def _recall_long_move(self) -> None:
        """A move that ran out of work left no trace. If this one did, it was made before there
        was a limit, and the save is believed."""
        moved = [event for event in self.events if isinstance(event, progress.Moved)]
        read = moved[-1].passages if moved else ()
        self._trail = list(filter(None, map(self._passages.find, read)))
        if not self.finished:
            self._stop = Stop.CHOOSING
        elif read or self.inquiry.now != self.inquiry.entered:
            if any(isinstance(step, End) for step in self.scene.steps):
                self._stop = Stop.ENDED
            else:
                self._stop = Stop.LOOPING if moves(self._bones, self.at) else Stop.CHOOSING

    @property
    def scene(self) -> Scene:
        return self.story.scenes[self.at[0]]

    @property
    def paragraphs(self) -> list[Printed]:
        shown = [step for step in self._trail if isinstance(step, Shown)]
        stopped = self._stop in (Stop.CHOOSING, Stop.ENDED)
        return list(map(as_read, shown)) if stopped else each_once(shown)

    @property
    def clues(self) -> list[str]:
        return list(filter(self.holds, self.inquiry.found))

    def holds(self, clue: str) -> bool:
        return bool(self.at[1] & self.story.clues.get(clue, 0))

    @property
    def ending(self) -> str | None:
        ends = (step.title for step in self.scene.steps if isinstance(step, End))
        return next(ends, None) if self._stop is Stop.ENDED else None

    @property
    def fault(self) -> tuple[str, Scene] | None:
        """The checker's code for it and the scene to blame, if a draft has led nowhere."""
        if self._stop is Stop.TOO_LONG:
            return "long-move", self.story.scenes[self._ran_out_in]
        if self._stop is Stop.CHOOSING:
            budget = Budget(MOST_IN_A_MOVE)
            is_stuck = is_dead_end(self._bones, self.at, budget)
            self.work += MOST_IN_A_MOVE - budget.left
            return ("dead-end", self.scene) if is_stuck else None
        return None if self._stop is Stop.ENDED else ("trap-loop", self.scene)

    @property
    def is_finished(self) -> bool:
        """At an ending, or in a draft with nothing left to do."""
        return self._stop is not Stop.CHOOSING or not moves(self._bones, self.at)

    def count_turn(self, offers: int) -> None:
        versions = 5 * len(self.inquiry.now.versions)
        listed = offers + versions + len(self.places) + len(self._trail) // 4
        self.work += a_turn(self.story, self.scene, listed)

    def links_made(self) -> list[tuple[str, BoardLink]]:
        """Each version on the board, with the link that formed it."""
        story, made = self.story, dict[str, BoardLink]()
        for first, second in self.inquiry.linked:
            for link in story.links_of.get(story.clues[first] | story.clues[second], {}).values():
                made.setdefault(story.fact_names[link.version], link)
        return list(made.items())

    @cached_property
    def _bones(self) -> Story:
        return skeleton(self.story)

    def open_moves(self) -> list[Move]:
        return self._ways_on()[0]

    def exits(self) -> list[Exit]:
        return self._ways_on()[1]

    def _ways_on(self) -> tuple[list[Move], list[Exit]]:
        """The moves and the exits that are open, worked out once for each position."""
        if self._stop is not Stop.CHOOSING:
            return [], []
        if self._open is None or self._open[0] is not self.at:
            found = moves(self.story, self.at)
            self._open = self.at, found, [move for move in found if isinstance(move, Exit)]
        return self._open[1:]

    def leads_to_an_end(self, exit: Exit) -> bool:
        return follow(self.story, self.at, exit, [])[0] is Stop.ENDED

    def is_refuted(self, statement: int) -> bool:
        return f"{self.scene.name}/{statement + 1}" in self.inquiry.refuted

    def note_refuted(self, statement: int) -> None:
        if not self.is_refuted(statement):
            self.inquiry.refuted.append(f"{self.scene.name}/{statement + 1}")

    def story_so_far(self) -> list[Printed]:
        """Every paragraph that has been read, once."""
        moved = (event for event in self.events if isinstance(event, progress.Moved))
        ids = dict.fromkeys(id for move in moved for id in move.passages)
        return each_once(filter(None, map(self._passages.find, ids)))

    def read_at(self, move: progress.Moved) -> list[Printed]:
        return list(map(as_read, filter(None, map(self._passages.find, move.passages))))

    @cached_property
    def _passages(self) -> PassageIds:
        return PassageIds(self.story)

    def _add_move(self, verb: str, scene: int, way: str | None = None) -> int:
        read = dict.fromkeys(self._passages.of(s) for s in self._trail if isinstance(s, Shown))
        effects, campaign = self.inquiry.effects, self.state.campaign
        for step in self._trail:
            if isinstance(step, Effect):
                effects[step.name] = held_within(effects.get(step.name, 0) + step.amount)
            elif isinstance(step, Mark) and campaign and step.name not in campaign.marks:
                campaign.marks.append(step.name)
        return self.add_event(progress.Moved(verb, self.story.scenes[scene].name, tuple(read), way))

    def places_in_reach(self) -> list[int]:
        return [exit.target for exit in self.exits() if exit.verb == "map_move"]

    def begin(self, verb: str = "open") -> None:
        self._take_in(self._run(self.at), self._add_move(verb, self.at[0]))

    def _run(self, entered: Position) -> tuple[Stop, Position]:
        """A move that runs out of work shows nothing and changes nothing."""
        self._trail = []
        stop, at = enter(self.story, entered, self._trail)
        self.work += self._running()
        if stop is Stop.TOO_LONG:
            self._trail, self._ran_out_in = [], at[0]
            return stop, entered
        return stop, at

    def _running(self) -> int:
        return sum(self.story.scenes[n].running for n in self._trail if isinstance(n, int))

    def make(self, verb: str, move: Move) -> None:
        cause = None
        if isinstance(move, BoardLink):
            first, second = names_of(move.clues, self.story.clues)
            self.inquiry.linked.append((first, second))
            result = follow(self.story, self.at, move, [])
        else:
            self.inquiry.entered = bookmark(self.story, destination(self.at, move))
            result = self._run(destination(self.at, move))
            exits = self.scene.exits
            way = f"{self.scene.name}:{exits.index(move) + 1}" if isinstance(move, Exit) else None
            cause = self._add_move(verb, move.target, way)
        self._take_in(result, cause)

    def _take_in(self, result: tuple[Stop, Position], cause: int | None) -> None:
        story, inquiry = self.story, self.inquiry
        gained = result[1][1] & ~self.at[1]
        self._stop, self.at = result
        inquiry.now = bookmark(story, self.at)
        for clue in names_of(gained, story.clues):
            if clue not in inquiry.found:
                inquiry.found.append(clue)
            self.add_event(progress.ClueFound(clue, cause=cause))
        for version in names_of(gained, story.versions):
            self.add_event(progress.VersionFormed(version, cause=cause))
        passed = [
            story.scenes[n].name for n in self._trail if isinstance(n, int) and n in self.places
        ]
        inquiry.visited = list(dict.fromkeys(reversed(inquiry.visited + passed)))[::-1]
        offered = (story.scenes[place].name for place in self.places_in_reach())
        inquiry.heard_of = list(dict.fromkeys([*inquiry.heard_of, *passed, *offered]))
        if self.is_finished:
            self.add_event(progress.Ended(self.scene.name, cause=cause))
            self.finish()


def open_story(
    scenario: Scenario,
    chance: Chance,
    name: str,
    source: list[str] | None,
    holds: Callable[[str], bool] = lambda _: False,
) -> Inquiry:
    """`source` is the text of a story from outside the game, which must be playable.

    `holds` answers for each fact that the story is given.
    """
    story = _story(scenario, name, source)
    starts = openings(story, holds)
    start = chance.pick("stories", starts) if story.rolled else starts[0]
    return Inquiry(
        "inquiry",
        name,
        entered=bookmark(story, start),
        now=bookmark(story, start),
        found=[],
        linked=[],
        visited=[],
        heard_of=[],
        refuted=[],
        effects={},
        source=source,
    )
