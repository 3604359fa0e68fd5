"""Everything that is fixed before play begins."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from minterm.rules.cards import Assignment, Boost, Material, ResultCard, find_owner, version_on
from minterm.rules.conditions import Kit, with_kit
from minterm.rules.inquiry.story import Story
from minterm.rules.mystery.written import Exhibit, FirstCase, Question, Version, full_id, split_id
from minterm.rules.people import Citizen, Group, Listing
from minterm.rules.town.written import Correspondence, Visitor
from minterm.rules.tuning import Tuning

if TYPE_CHECKING:
    from minterm.rules.mincity.script import Script
    from minterm.rules.quarter.script import Script as QuarterScript
    from minterm.rules.quarter.triggers.written import Keepsake


@dataclass(frozen=True, slots=True)
class Scenario:
    """`cast` may read a citizen on first use, so only the audit should walk its values.
    The content of the other modes is read when it is first called for."""

    cast: Mapping[str, Citizen]
    directory: Mapping[str, Listing]
    groups: Mapping[str, Group]
    exhibits: Mapping[str, Exhibit]
    # By the person whom they concern, and then by key.
    versions: Mapping[str, Mapping[str, Version]]
    questions: Mapping[str, Question]
    materials: Mapping[str, Material]
    boosts: Mapping[str, Boost]
    result_cards: Mapping[str, ResultCard]
    assignments: Mapping[str, Assignment]
    stories: Mapping[str, Story]
    tuning: Tuning
    first_case: Callable[[], FirstCase]
    kits: Callable[[], Mapping[str, Kit]]
    visitors: Callable[[], Mapping[str, Visitor]]
    correspondence: Callable[[], Correspondence]
    mincity: "Callable[[], Script]"
    quarter: "Callable[[], QuarterScript]"
    # The names of the packs that lie over the game's own content.
    packs: tuple[str, ...] = ()

    def tuning_for(self, kit: str | None) -> Tuning:
        return with_kit(self.tuning, self.kits()[kit]) if kit else self.tuning

    def story(self, name: str) -> Story:
        """An inquiry, or one of the Quarter's events."""
        return self.stories[name] if name in self.stories else self.quarter().events[name]

    def version(self, id: str) -> Version:
        citizen, key = split_id(id)
        return self.versions[citizen][key]

    def versions_of(self, citizen: str) -> dict[str, Version]:
        """Those that concern a person, by id."""
        return {full_id(citizen, key): each for key, each in self.versions.get(citizen, {}).items()}

    def every_version(self) -> Iterator[tuple[str, Version]]:
        return (each for citizen in self.versions for each in self.versions_of(citizen).items())

    def material(self, material: str) -> Material:
        if version := version_on(material):
            return self.version(version).paper(version, self.tuning.mystery.version_value)
        owner = find_owner(material)
        return self.materials[material] if owner is None else self.cast[owner].find

    def dice_card(self, card: str) -> Boost | ResultCard:
        return self.boosts[card] if card in self.boosts else self.result_cards[card]

    def card(self, card: str) -> "Boost | ResultCard | Keepsake":
        """Anything that the officer can hold."""
        if card in self.boosts or card in self.result_cards:
            return self.dice_card(card)
        return self.quarter().keepsakes[card]
