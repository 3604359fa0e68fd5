"""Where an exhibit leads. It is the answer key, so it is for checks, bots and finished games."""

from collections.abc import Iterator

from minterm.rules.mystery.details import Source, note_on, testimony_of
from minterm.rules.mystery.written import full_id
from minterm.rules.scenario import Scenario


class Trail:
    """All that can be learnt by following leads, searching and confronting, and with no link."""

    def __init__(self, scenario: Scenario, exhibit: str) -> None:
        self._scenario = scenario
        self.people: set[str] = set()
        self.details = {full_id(exhibit, key) for key in scenario.exhibits[exhibit].details}
        self.versions: set[str] = set()

    def follow(self) -> bool:
        """Send for everybody who has been pointed at. False if that brings nothing new."""
        before = len(self.people), len(self.details)
        self.people |= set(self._pointed_at())
        for citizen in self.people:
            made = {
                id: version
                for id, version in self._scenario.versions_of(citizen).items()
                if version.pair_among(self.details)
            }
            self.versions |= made.keys()
            for line in testimony_of(citizen, self._scenario.cast[citizen], made):
                if line.source is not Source.CONTACT:
                    self.details |= line.quotes.keys()
        return before != (len(self.people), len(self.details))

    def _pointed_at(self) -> Iterator[str]:
        for detail in self.details:
            if note := note_on(self._scenario, detail):
                yield from (citizen for citizen in note.leads if citizen in self._scenario.cast)


def reached_from(scenario: Scenario, exhibit: str, steps: int) -> set[str]:
    """Those who are within so many leads of an exhibit."""
    trail = Trail(scenario, exhibit)
    for _ in range(steps):
        trail.follow()
    return trail.people
