"""Commands, and the rulebook that lists and runs them.

Listing and running ask the same checks, so a move that is offered cannot be refused.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Self, TypeVar

from minterm.rules.history import Event
from minterm.rules.scenario import Scenario
from minterm.rules.state import GameState
from minterm.rules.tuning import Tuning

E = TypeVar("E", bound=Event)


@dataclass(slots=True)
class Refusal:
    """Why a command cannot be done, with the ids and numbers that its wording needs."""

    code: str
    about: Mapping[str, str | int] = field(default_factory=dict)


class Play:
    """A game's state beside its scenario: all that a rule may read or change."""

    def __init__(self, state: GameState, scenario: Scenario) -> None:
        self.state = state
        self.scenario = scenario
        self.tuning = scenario.tuning_for(state.kit)
        self.chance = state.chance
        self.officer = state.officer
        self.city = state.city
        self._by_kind: dict[type[Event], list[Any]] = {}
        self._places: dict[type[Event], list[int]] = {}
        self._sorted = 0

    @property
    def terms(self) -> Tuning:
        """The rules' numbers under the conditions now in force."""
        return self.tuning

    @property
    def opened(self) -> int:
        """Where in the history the activity in hand began."""
        return self.state.campaign.opened if self.state.campaign else 0

    @property
    def events(self) -> list[Event]:
        return self.state.history[self.opened :]

    @property
    def finished(self) -> bool:
        return self.state.over or bool(self.state.campaign and self.state.campaign.scene_over)

    def events_of(self, kind: type[E]) -> Sequence[E]:
        """Every event of one kind."""
        self._sort_new_events()
        return self._by_kind.get(kind, ())

    def places_of(self, kind: type[Event]) -> Sequence[int]:
        """Where in the history each of them stands."""
        self._sort_new_events()
        return self._places.get(kind, ())

    def _sort_new_events(self) -> None:
        """The history only grows, so each is looked at once."""
        for place, event in enumerate(self.state.history[self._sorted :], self._sorted):
            self._by_kind.setdefault(type(event), []).append(event)
            self._places.setdefault(type(event), []).append(place)
        self._sorted = len(self.state.history)

    def finish(self) -> None:
        """The activity has ended, and so has the game, unless it is a campaign."""
        if self.state.campaign:
            self.state.campaign.scene_over = True
        else:
            self.state.over = True

    def add_event(self, event: Event) -> int:
        """Add to the history, and return the place that later events name as their cause."""
        self.state.history.append(event)
        return len(self.state.history) - 1


P = TypeVar("P", bound=Play)
# A command that any game can take may stand in the rulebook of one mode.
P_contra = TypeVar("P_contra", bound=Play, contravariant=True)


class Command(ABC, Generic[P_contra]):
    """A subclass is a dataclass whose fields are the command's arguments."""

    verb: ClassVar[str]

    @classmethod
    def gate(cls, play: P_contra, /) -> Refusal | None:
        """A refusal that holds whatever the arguments."""
        return None

    @classmethod
    def candidates(cls, play: P_contra, /) -> Iterable[Self]:
        """Arguments worth checking. Anything left out must be refused by `check`."""
        return (cls(),)

    def check(self, play: P_contra, /) -> Refusal | None:
        return None

    @abstractmethod
    def apply(self, play: P_contra, /) -> None: ...


class Rulebook(Generic[P]):
    """`then` follows every command, and is given the place in the history where it began."""

    def __init__(
        self, *commands: type[Command[P]], then: Callable[[P, int], None] | None = None
    ) -> None:
        self._then = then
        self.commands = {command.verb: command for command in commands}

    def refusal(self, play: P, command: Command[P]) -> Refusal | None:
        if play.finished:
            return Refusal("game_over")
        if self.commands.get(command.verb) is not type(command):
            return Refusal("unknown_move")
        return command.gate(play) or command.check(play)

    def legal(self, play: P) -> Iterator[Command[P]]:
        if play.finished:
            return
        for kind in self.commands.values():
            if kind.gate(play) is None:
                for command in kind.candidates(play):
                    if command.check(play) is None:
                        yield command

    def run(self, play: P, command: Command[P]) -> Refusal | list[Event]:
        """Return the events that followed, or a refusal that changed nothing."""
        if refusal := self.refusal(play, command):
            return refusal
        before = len(play.state.history)
        command.apply(play)
        if self._then:
            self._then(play, before)
        play.state.commands += 1
        return play.state.history[before:]
