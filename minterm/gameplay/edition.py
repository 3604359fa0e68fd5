"""One folder of content, ready for play."""

from collections.abc import Callable
from dataclasses import dataclass

from minterm.gameplay.portraits import Face, Picture, PortraitArt
from minterm.gameplay.words import Words
from minterm.rules.scenario import Scenario

# Those of whom there is only a photograph, each named for its file.
NARRATORS = ("stroyev", "mincity/agata")


@dataclass(frozen=True, eq=False)
class Edition:
    """Compared by identity, so that it can key a cache."""

    scenario: Scenario
    words: Words
    art: PortraitArt
    face: Callable[[str], Face]

    def name(self, citizen: str) -> str:
        return self.words("language.name", given=self.given(citizen), surname=self.surname(citizen))

    def initialled(self, citizen: str) -> str:
        initial, surname = self.given(citizen)[:1], self.surname(citizen)
        return self.words("language.initialled", initial=initial, surname=surname)

    def given(self, citizen: str) -> str:
        return self.scenario.directory[citizen].given

    def surname(self, citizen: str) -> str:
        return self.scenario.directory[citizen].surname

    def caption(self, citizen: str) -> str:
        """What stands under a name: age, job and district."""
        written = self.scenario.directory[citizen]
        district = self.words(f"terms.district.{written.district}")
        return self.words("audit.subtitle", age=written.age, job=written.job, district=district)

    def patron_picture(self, id: str) -> Picture:
        """Empty if the edition has no portrait of them."""
        patron = self.scenario.quarter().patrons[id]
        if patron.portrait:
            return self.art.draw(Face(patron.age, patron.portrait))
        return self.picture(id) if id in NARRATORS else ()

    def picture(self, person: str) -> Picture:
        """Of a citizen by their id, or of `mincity/ID` or `opponent/ID`."""
        if (opponent := person.removeprefix("opponent/")) != person:
            return self.art.draw(self.scenario.quarter().opponents[opponent])
        if person in NARRATORS:
            return self.art.draw(self.face(person))
        miner = person.removeprefix("mincity/")
        people = self.scenario.cast if miner == person else self.scenario.mincity().people
        return self.art.draw(people[miner])
