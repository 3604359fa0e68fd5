"""`Journey`, the state that the campaign's commands work on, and their base class."""

from typing import ClassVar
from weakref import WeakKeyDictionary

from minterm.rules.commands import Command, Play, Refusal
from minterm.rules.conditions import Condition, adjusted
from minterm.rules.quarter.campaign import Halt, Place
from minterm.rules.quarter.conditions import conditions_on
from minterm.rules.scenario import Scenario
from minterm.rules.state import Activity, GameState
from minterm.rules.tuning import Tuning


class Journey(Play):
    """It lasts through the whole campaign, so it looks the activity up afresh each time."""

    def __init__(self, state: GameState, scenario: Scenario) -> None:
        super().__init__(state, scenario)
        assert state.campaign is not None
        self.campaign = state.campaign
        self.script = scenario.quarter()
        self.numbers = self.script.numbers
        self._terms: tuple[list[Condition], Tuning] = [], self.tuning

    @property
    def finished(self) -> bool:
        return self.state.over

    @property
    def terms(self) -> Tuning:
        if (conditions := conditions_on(self.script, self.campaign)) != self._terms[0]:
            self._terms = conditions, adjusted(self.tuning, conditions)
        return self._terms[1]

    @property
    def halt(self) -> Halt:
        """For commands whose gate says that there is one."""
        assert isinstance(self.state.activity, Halt)
        return self.state.activity

    @property
    def act_kpi(self) -> int:
        before = self.campaign.closed[self.campaign.act - 2].cases if self.campaign.act > 1 else 0
        return sum(case.kpi for case in self.officer.cases[before:])

    def open_activity(self) -> None:
        """What is recorded from here on belongs to the next activity."""
        self.campaign.opened = len(self.state.history)

    def begin(self, activity: Activity) -> None:
        self.state.activity = activity
        self.campaign.scene_over, self.campaign.entered_at = False, self.state.commands + 1

    def stop_at(self, place: Place, subject: str | None = None) -> Halt:
        self.begin(halt := Halt("halt", place, subject=subject))
        return halt


_journeys: WeakKeyDictionary[Play, Journey] = WeakKeyDictionary()


def journey_of(play: Play) -> Journey:
    """The campaign that an activity is part of. It is kept, with its sorted events, for as long
    as the activity's own `Play` is."""
    if isinstance(play, Journey):
        return play
    if play not in _journeys:
        _journeys[play] = Journey(play.state, play.scenario)
    return _journeys[play]


class HaltCommand(Command[Journey]):
    places: ClassVar[tuple[Place, ...]]

    @classmethod
    def gate(cls, journey: Journey) -> Refusal | None:
        activity = journey.state.activity
        is_here = isinstance(activity, Halt) and activity.place in cls.places
        return None if is_here else Refusal("wrong_place")
