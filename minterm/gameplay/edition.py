"""One folder of content, ready for play."""

from dataclasses import dataclass

from minterm.gameplay.portraits import Picture, PortraitArt
from minterm.gameplay.words import Words
from minterm.rules.scenario import Scenario


@dataclass(frozen=True, eq=False)
class Edition:
    """Compared by identity, so that it can key a cache."""

    scenario: Scenario
    words: Words
    art: PortraitArt

    def name(self, citizen: str) -> str:
        return self.scenario.cast[citizen].name

    def surname(self, citizen: str) -> str:
        return self.scenario.cast[citizen].surname

    def picture(self, citizen: str) -> Picture:
        return self.art.draw(self.scenario.cast[citizen])
