"""A story in play."""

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
    doorstep,
    enter,
    follow,
    moves,
    openings,
)
from minterm.rules.inquiry.parser import parse
from minterm.rules.inquiry.progress import Inquiry
from minterm.rules.inquiry.scanner import held_within
from minterm.rules.inquiry.skeleton import is_dead_end, skeleton
from minterm.rules.inquiry.story import BoardLink, Effect, End, Exit, Prose, Scene, Story, names_of
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState, Mode, fresh_state


def _story(scenario: Scenario, name: str, source: list[str] | None) -> Story:
    return scenario.story(name) if source is None else parse(source)[0]


def places_of(story: Story) -> dict[int, str]:
    """The scenes that a @map_move leads to, each with the first label that it is given."""
    exits = (exit for scene in story.scenes for exit in scene.exits if exit.verb == "map_move")
    places: dict[int, str] = {}
    for exit in sorted(exits, key=lambda exit: exit.line):
        places.setdefault(exit.target, exit.label)
    return places


class Reading(Play):
    def __init__(self, state: GameState, scenario: Scenario) -> None:
        super().__init__(state, scenario)
        assert isinstance(state.activity, Inquiry)
        self.inquiry = state.activity
        self.story = _story(scenario, self.inquiry.story, self.inquiry.source)
        self.at = position(self.story, self.inquiry.now)
        self.places = places_of(self.story)
        self._trail: Trail = []
        self._stop, _ = enter(self.story, position(self.story, self.inquiry.entered), self._trail)

    @property
    def scene(self) -> Scene:
        return self.story.scenes[self.at[0]]

    @property
    def paragraphs(self) -> list[str]:
        shown = [step.text for step in self._trail if isinstance(step, Prose)]
        return shown if self._stop in (Stop.CHOOSING, Stop.ENDED) else list(dict.fromkeys(shown))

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
    def fault(self) -> str | None:
        """The checker's code for it, if a draft has led the reader nowhere."""
        if self._stop is Stop.CHOOSING:
            return "dead-end" if is_dead_end(self._bones, self.at) else None
        return None if self._stop is Stop.ENDED else "trap-loop"

    @property
    def is_finished(self) -> bool:
        """At an ending, or in a draft with nothing left to do."""
        return self._stop is not Stop.CHOOSING or not moves(self._bones, self.at)

    def links_made(self) -> list[tuple[str, BoardLink]]:
        """Each version on the board, with the link that formed it."""
        story, made = self.story, dict[str, BoardLink]()
        for first, second in self.inquiry.linked:
            for link in story.links:
                if link.clues == story.clues[first] | story.clues[second]:
                    made.setdefault(names_of(link.version, story.versions)[0], link)
        return list(made.items())

    @cached_property
    def _bones(self) -> Story:
        return skeleton(self.story, with_answers=False)

    def open_moves(self) -> list[Move]:
        return moves(self.story, self.at) if self._stop is Stop.CHOOSING else []

    def exits(self) -> list[Exit]:
        return [move for move in self.open_moves() if isinstance(move, Exit)]

    def is_refuted(self, statement: int) -> bool:
        return f"{self.scene.name}/{statement + 1}" in self.inquiry.refuted

    def note_refuted(self, statement: int) -> None:
        if not self.is_refuted(statement):
            self.inquiry.refuted.append(f"{self.scene.name}/{statement + 1}")

    def story_so_far(self) -> list[str]:
        """Every paragraph that has been read, once."""
        moved = (event for event in self.events if isinstance(event, progress.Moved))
        return list(dict.fromkeys(text for event in moved for text in self.read_at(event)))

    def read_at(self, move: progress.Moved) -> list[str]:
        return [self._passages[id] for id in move.passages if id in self._passages]

    @cached_property
    def _passages(self) -> dict[str, str]:
        return {id: prose.text for prose, id in self._passage_ids.items()}

    @cached_property
    def _passage_ids(self) -> dict[Prose, str]:
        """By scene and by count, which an edit to the story can shift but never break."""
        return {
            prose: f"{scene.name}:{nth}"
            for scene in self.story.scenes
            for nth, prose in enumerate((s for s in scene.steps if isinstance(s, Prose)), 1)
        }

    def _record_move(self, verb: str, scene: int, way: str | None = None) -> int:
        read = dict.fromkeys(
            self._passage_ids[step] for step in self._trail if isinstance(step, Prose)
        )
        effects = self.inquiry.effects
        for step in self._trail:
            if isinstance(step, Effect):
                effects[step.name] = held_within(effects.get(step.name, 0) + step.amount)
        return self.record(progress.Moved(verb, self.story.scenes[scene].name, tuple(read), way))

    def places_in_reach(self) -> list[int]:
        return [exit.target for exit in self.exits() if exit.verb == "map_move"]

    def begin(self) -> None:
        self._take_in(enter(self.story, self.at, []), self._record_move("open", 0))

    def make(self, verb: str, move: Move) -> None:
        trail: Trail = []
        result = follow(self.story, self.at, move, trail)
        cause = None
        if isinstance(move, BoardLink):
            first, second = names_of(move.clues, self.story.clues)
            self.inquiry.linked.append((first, second))
        else:
            self.inquiry.entered = bookmark(self.story, doorstep(self.at, move))
            self._trail = trail
            exits = self.scene.exits
            way = f"{self.scene.name}:{exits.index(move) + 1}" if isinstance(move, Exit) else None
            cause = self._record_move(verb, move.target, way)
        self._take_in(result, cause)

    def _take_in(self, result: tuple[Stop, Position], cause: int | None) -> None:
        story, inquiry = self.story, self.inquiry
        gained = result[1][1] & ~self.at[1]
        self._stop, self.at = result
        inquiry.now = bookmark(story, self.at)
        for clue in names_of(gained, story.clues):
            inquiry.found += [clue] * (clue not in inquiry.found)
            self.record(progress.ClueFound(clue, cause=cause))
        for version in names_of(gained, story.versions):
            self.record(progress.VersionFormed(version, cause=cause))
        passed = [
            story.scenes[n].name for n in self._trail if isinstance(n, int) and n in self.places
        ]
        inquiry.visited = list(dict.fromkeys(reversed(inquiry.visited + passed)))[::-1]
        offered = (story.scenes[place].name for place in self.places_in_reach())
        inquiry.heard_of = list(dict.fromkeys([*inquiry.heard_of, *passed, *offered]))
        if self.is_finished:
            self.record(progress.Ended(self.scene.name, cause=cause))
            self.finish()


def open_story(scenario: Scenario, chance: Chance, name: str, source: list[str] | None) -> Inquiry:
    """`source` is the text of a story from outside the game, which must be playable."""
    story = _story(scenario, name, source)
    start = chance.pick("stories", openings(story)) if story.rolled else openings(story)[0]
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


def new_inquiry_game(
    scenario: Scenario, seed: int, name: str, source: list[str] | None
) -> GameState:
    chance = Chance(seed, {})
    state = fresh_state(Mode.INQUIRY, chance, open_story(scenario, chance, name, source))
    Reading(state, scenario).begin()
    return state
