"""What a perfect reader would see in the details. It is for the detective bot, and no screen."""

from minterm.gameplay.edition import Edition
from minterm.rules.mystery.details import note_on


class AnswerKey:
    """It says which details fit and whom a lead means, and nothing of who is guilty."""

    def __init__(self, edition: Edition) -> None:
        self._scenario = edition.scenario
        versions = edition.scenario.every_version()
        self._pairs = [(id, pair) for id, version in versions for pair in version.pairs]

    def leads(self, detail: str) -> tuple[str, ...]:
        note = note_on(self._scenario, detail)
        return note.leads if note else ()

    def pairs_among(self, details: set[str]) -> dict[str, tuple[str, str]]:
        """One pair for each version that these details can make."""
        return {id: pair for id, pair in self._pairs if details.issuperset(pair)}
