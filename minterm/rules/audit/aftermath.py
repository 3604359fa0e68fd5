"""The human audit: what became of each person, home and cell, and whose doing it was.

A consequence is direct when it befell someone whom the officer acted on, indirect when it reached
others through them, and independent when it would have happened in any game.
"""

from dataclasses import dataclass
from enum import StrEnum

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.commands import Play
from minterm.rules.history import DealAccepted, HandedOver, Linked, Released, TookCitizen
from minterm.rules.people import GroupOutcome, Guardian, Instead, Passage, group_of


class Cause(StrEnum):
    DIRECT = "direct"
    INDIRECT = "indirect"
    INDEPENDENT = "independent"


@dataclass(frozen=True, slots=True)
class Blame:
    """`decisions` are places in the history. There are none exactly when it is independent."""

    cause: Cause
    decisions: tuple[int, ...] = ()


INDEPENDENT = Blame(Cause.INDEPENDENT)


@dataclass(frozen=True, slots=True)
class Ending:
    """Which of a citizen's passages is true, and the version that replaces it, if any."""

    passage: Passage
    instead: Instead | None
    blame: Blame


@dataclass(frozen=True, slots=True)
class Death:
    citizen: str
    of_pressure: bool
    in_custody: bool
    blame: Blame


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a taken citizen's children went. With no guardian, it was the orphanage."""

    guardian: Guardian | None
    passed_over: tuple[str, ...]
    blame: Blame


@dataclass(frozen=True, slots=True)
class GroupEnding:
    members: tuple[str, ...]
    outcome: GroupOutcome | None
    blame: Blame


class Aftermath:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._cast = play.scenario.cast
        self.killed = fatal_acts(play)
        self._last_decision: dict[str, int] = {}
        for place, event in enumerate(play.state.history):
            if isinstance(event, TookCitizen | Released | DealAccepted | HandedOver):
                self._last_decision[event.citizen] = place
            elif isinstance(event, Linked) and event.arrived:
                self._last_decision[event.contact] = place
        jailed = {case.citizen: self._last_decision[case.citizen] for case in play.officer.cases}
        # Everybody who never came home, with the decision that saw to it.
        self.taken = self.killed | jailed

    def decision_about(self, citizen: str) -> int:
        return self._last_decision[citizen]

    def fate(self, citizen: str) -> Ending:
        """For someone whom pressure did not kill."""
        if citizen not in self._play.city.met:
            return self._ending(citizen, Passage.UNMET, INDEPENDENT)
        passage = Passage.JAILED if self._play.city.is_jailed(citizen) else Passage.RELEASED
        return self._ending(citizen, passage, Blame(Cause.DIRECT, (self._last_decision[citizen],)))

    def home(self, citizen: str) -> Ending:
        """For someone who was taken."""
        return self._ending(citizen, Passage.WITHOUT, self._through(citizen))

    def _ending(self, citizen: str, passage: Passage, blame: Blame) -> Ending:
        for instead in self._cast[citizen].fates.instead:
            if passage in instead.of and instead.taken in self.taken:
                cause = Cause.INDIRECT if blame.cause is Cause.INDEPENDENT else blame.cause
                decisions = (*blame.decisions, self.taken[instead.taken])
                return Ending(passage, instead, Blame(cause, decisions))
        return Ending(passage, None, blame)

    def death(self, citizen: str) -> Death | None:
        in_custody = self._play.city.is_jailed(citizen)
        if citizen in self.killed:
            return Death(citizen, True, in_custody, Blame(Cause.DIRECT, (self.killed[citizen],)))
        fatal = self._cast[citizen].fates.fatal
        if self.fate(citizen).passage not in fatal:
            return None
        if Passage.UNMET in fatal:
            return Death(citizen, False, in_custody, INDEPENDENT)
        blame = Blame(Cause.DIRECT, (self._last_decision[citizen],))
        return Death(citizen, False, in_custody, blame)

    def placement(self, citizen: str) -> Placement | None:
        """None if the citizen has no children in their care, or came home to them."""
        children = self._cast[citizen].household.children
        if children is None or citizen not in self.taken:
            return None
        gone: list[str] = []
        for guardian in children.guardians:
            if guardian.id is None or guardian.id not in self.taken:
                return Placement(guardian, tuple(gone), self._through(citizen, *gone))
            gone.append(guardian.id)
        return Placement(None, tuple(gone), self._through(citizen, *gone))

    def group(self, group: str) -> GroupEnding:
        members = tuple(id for id, citizen in self._cast.items() if group_of(citizen) == group)
        lost = [member for member in members if member in self.taken]
        for outcome in self._play.scenario.groups[group].outcomes:
            if (
                len(lost) >= outcome.at_least
                and all(citizen in self.taken for citizen in outcome.taken)
                and not any(citizen in self.taken for citizen in outcome.free)
            ):
                behind = outcome.taken if not outcome.at_least else (*outcome.taken, *lost)
                return GroupEnding(members, outcome, self._through(*dict.fromkeys(behind)))
        return GroupEnding(members, None, INDEPENDENT)

    def _through(self, *taken: str) -> Blame:
        return Blame(Cause.INDIRECT, tuple(self.taken[citizen] for citizen in taken))
