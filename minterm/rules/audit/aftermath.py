"""The human audit: what became of each person, home and cell, and whose doing it was.

A consequence is direct when it befell someone whom the officer acted on, indirect when it reached
others through them, and independent when it would have happened in any game.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from minterm.rules.audit.deaths import fatal_acts
from minterm.rules.cards import find_id
from minterm.rules.commands import Play
from minterm.rules.history import (
    DealAccepted,
    Escaped,
    HandedOver,
    Linked,
    Released,
    SentFor,
    TakenLater,
    TookCitizen,
    Warned,
)
from minterm.rules.people import GroupOutcome, Guardian, Instead, Passage, Toll, group_of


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
    """Which of a citizen's passages is true, and the `text` of the version that holds."""

    passage: Passage
    instead: Instead | None
    text: str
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
    # What came after the work, to members who ran or were taken in April.
    sequels: tuple[tuple[str, Blame], ...] = ()


class Aftermath:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._cast = play.scenario.cast
        self.killed = fatal_acts(play)
        self._last_decision: dict[str, int] = {}
        # Each of these has the place of the decision that saw to it.
        self.taken_later: dict[str, int] = {}
        self.fled: dict[str, int] = {}
        for place, event in enumerate(play.state.history):
            if isinstance(event, TookCitizen | SentFor | Released | DealAccepted | HandedOver):
                self._last_decision[event.citizen] = place
            elif isinstance(event, Linked) and event.arrived:
                self._last_decision[event.contact] = place
            elif isinstance(event, Warned):
                self._last_decision[event.citizen] = place
                if event.citizen not in self.killed:
                    self.fled[event.citizen] = place
            elif isinstance(event, Escaped) and event.cause is not None:
                self.fled[event.citizen] = event.cause
            elif isinstance(event, TakenLater) and event.cause is not None:
                self.taken_later[event.citizen] = event.cause
        jailed = {case.citizen: self._last_decision[case.citizen] for case in play.officer.cases}
        self.taken = self.killed | jailed | self.taken_later
        self.gone = self.taken | self.fled

    def decision_about(self, citizen: str) -> int:
        return self._last_decision[citizen]

    def fate(self, citizen: str) -> Ending:
        """For someone whom pressure did not kill."""
        if citizen not in self._play.city.met:
            return self._ending(citizen, Passage.UNMET, INDEPENDENT)
        if citizen in self.taken_later:
            return self._ending(citizen, Passage.TAKEN_LATER, self._through(citizen))
        if (warning := self.fled.get(citizen)) is not None:
            cause = Cause.DIRECT if warning == self._last_decision[citizen] else Cause.INDIRECT
            return self._ending(citizen, Passage.WARNED, Blame(cause, (warning,)))
        passage = Passage.JAILED if self._play.city.is_jailed(citizen) else Passage.RELEASED
        return self._ending(citizen, passage, Blame(Cause.DIRECT, (self._last_decision[citizen],)))

    def home(self, citizen: str) -> Ending:
        """For someone who is gone. The text is empty if they ran and nobody depended on them."""
        if citizen in self.fled:
            text = self._cast[citizen].household.fled or ""
            return Ending(Passage.WITHOUT, None, text, self._through(citizen))
        return self._ending(citizen, Passage.WITHOUT, self._through(citizen))

    def _ending(self, citizen: str, passage: Passage, blame: Blame) -> Ending:
        written = self._cast[citizen]
        for instead in written.fates.instead:
            text = instead.if_fled if instead.taken in self.fled else instead.text
            if text and passage in instead.of and instead.taken in self.gone:
                cause = Cause.INDIRECT if blame.cause is Cause.INDEPENDENT else blame.cause
                decisions = (*blame.decisions, self.gone[instead.taken])
                return Ending(passage, instead, text, Blame(cause, decisions))
        unfound = written.fates.unfound.version(passage) if written.fates.unfound else None
        if unfound and not self._find_played_a_part(citizen):
            return Ending(passage, None, unfound, blame)
        return Ending(passage, None, written.passage(passage), blame)

    def _find_played_a_part(self, citizen: str) -> bool:
        """Whether the citizen's find counts. One that was left out of the file does not."""
        for case in self._play.officer.cases:
            if case.citizen == citizen:
                return any(piece.material == find_id(citizen) for piece in case.pieces)
        return self._play.city.met[citizen].searched

    def death(self, citizen: str) -> Death | None:
        """The death that the citizen's fate tells of, in whatever year."""
        in_custody = self._play.city.is_jailed(citizen) or citizen in self.taken_later
        if citizen in self.killed:
            return Death(citizen, True, in_custody, Blame(Cause.DIRECT, (self.killed[citizen],)))
        fates, ending = self._cast[citizen].fates, self.fate(citizen)
        if not fates.tell_of_death(ending.passage, ending.instead):
            return None
        if in_custody:
            blame = ending.blame
        elif ending.instead:
            blame = INDEPENDENT if ending.instead.natural else self._through(ending.instead.taken)
        elif fates.is_natural(ending.passage):
            blame = INDEPENDENT
        else:
            blame = ending.blame
        return Death(citizen, False, in_custody, blame)

    def tolls(self) -> Iterator[tuple[Toll, Blame]]:
        """The deaths that followed from the officer's acts among people who have no card."""
        for citizen in self._cast:
            yield from self.tolls_through(citizen)
        for group in map(self.group, self._play.scenario.groups):
            if group.outcome and group.outcome.toll:
                yield group.outcome.toll, group.blame

    def tolls_through(self, citizen: str) -> Iterator[tuple[Toll, Blame]]:
        """Those that one person's fate or home tells of."""
        endings = [] if citizen in self.killed else [self.fate(citizen)]
        if citizen in self.taken:
            home, toll = self.home(citizen), self._cast[citizen].household.toll
            endings.append(home)
            if toll and not home.instead:
                yield toll, home.blame
        for ending in endings:
            if ending.instead and ending.instead.toll:
                yield ending.instead.toll, self._through(ending.instead.taken)

    def placement(self, citizen: str) -> Placement | None:
        """None if the citizen has no children in their care, came home to them, or ran."""
        children = self._cast[citizen].household.children
        if children is None or citizen not in self.taken:
            return None
        gone: list[str] = []
        for guardian in children.guardians:
            if guardian.id is None or guardian.id not in self.gone:
                return Placement(guardian, tuple(gone), self._through(citizen, *gone))
            gone.append(guardian.id)
        return Placement(None, tuple(gone), self._through(citizen, *gone))

    def group(self, group: str) -> GroupEnding:
        """Its work falls in March, so an arrest in April has no bearing on the outcome."""
        written = self._play.scenario.groups[group]
        members = tuple(id for id, citizen in self._cast.items() if group_of(citizen) == group)
        ran = [member for member in members if member in self.fled]
        later = [member for member in members if member in self.taken_later]
        lost = [member for member in members if member in self.taken and member not in later]
        outcome = next((each for each in written.outcomes if self._holds(each, lost, ran)), None)
        sequels = []
        if ran and not (outcome and outcome.ran):
            sequels.append((written.fled, self._through(*ran)))
        if later:
            sequels.append((written.april, self._through(*later)))
        if outcome is None:
            return GroupEnding(members, None, INDEPENDENT, tuple(sequels))
        behind = (
            *outcome.taken,
            *(lost if outcome.at_least else ()),
            *(ran if outcome.ran else ()),
        )
        return GroupEnding(members, outcome, self._through(*dict.fromkeys(behind)), tuple(sequels))

    def _holds(self, outcome: GroupOutcome, lost: list[str], ran: list[str]) -> bool:
        missing = self.gone.keys() - self.taken_later.keys()
        return (
            len(lost) >= outcome.at_least
            and len(ran) >= outcome.ran
            and (missing - self.fled.keys()).issuperset(outcome.taken)
            and missing.isdisjoint(outcome.free)
        )

    def _through(self, *gone: str) -> Blame:
        return Blame(Cause.INDIRECT, tuple(self.gone[citizen] for citizen in gone))
