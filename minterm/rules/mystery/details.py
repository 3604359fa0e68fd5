"""Where details are written, and which of them the officer has heard."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from minterm.rules.commands import Play
from minterm.rules.desk.speech import Own
from minterm.rules.history import Said
from minterm.rules.marked_text import MarkedText
from minterm.rules.mystery.written import DetailNote, Version, full_id, split_id
from minterm.rules.people import Citizen
from minterm.rules.scenario import Scenario


class Source(StrEnum):
    EXHIBIT = "exhibit"
    STATEMENT = "statement"
    FIND = "find"
    CONTACT = "contact"
    CONFRONTED = "confronted"


class Testimony(NamedTuple):
    """A line that may hold details. `about` is the contact named, or the version answered."""

    owner: str
    source: Source
    text: MarkedText
    about: str | None = None

    @property
    def quotes(self) -> dict[str, str]:
        """Its marked phrases, by the ids of their details."""
        return {full_id(self.owner, s.key): self.text[s.start : s.end] for s in self.text.spans}


def testimony_of(id: str, citizen: Citizen, versions: Mapping[str, Version]) -> Iterator[Testimony]:
    """All that a person can give, with their answers to `versions`, which are by id."""
    yield Testimony(id, Source.STATEMENT, citizen.lines.statement)
    yield Testimony(id, Source.FIND, citizen.find.text)
    yield Testimony(id, Source.FIND, citizen.lines.search)
    for contact in citizen.contacts:
        yield Testimony(id, Source.CONTACT, contact.line, contact.id)
    for version, written in versions.items():
        yield Testimony(id, Source.CONFRONTED, written.answer, version)


def heard_from(play: Play, owner: str) -> Iterator[Testimony]:
    """The lines with details that an exhibit or a person has given so far."""
    scenario, notebook = play.scenario, play.state.notebook
    if owner in notebook.folder:
        yield Testimony(owner, Source.EXHIBIT, scenario.exhibits[owner].text)
    elif person := play.city.met.get(owner):
        theirs = scenario.versions_of(owner)
        answered = {
            each.version: theirs[each.version]
            for each in notebook.versions
            if each.confronted and each.version in theirs
        }
        for line in testimony_of(owner, scenario.cast[owner], answered):
            if not line.text.spans or (line.source is Source.FIND and not person.searched):
                continue
            if line.source is not Source.CONTACT or _has_named(play, owner, line.about):
                yield line


def _has_named(play: Play, citizen: str, contact: str | None) -> bool:
    """A link is known to both ends, but only the one who was asked speaks of it."""
    return contact in play.city.met[citizen].links and any(
        (said.about, said.citizen, said.occasion) == (contact, citizen, Own.CONTACT)
        for said in play.events_of(Said)
    )


def all_heard(play: Play) -> Iterator[Testimony]:
    for owner in (*play.state.notebook.folder, *play.city.met):
        yield from heard_from(play, owner)


def is_heard(play: Play, detail: str) -> bool:
    return any(detail in line.quotes for line in heard_from(play, split_id(detail)[0]))


def note_on(scenario: Scenario, detail: str) -> DetailNote | None:
    owner, key = split_id(detail)
    written = scenario.cast.get(owner) or scenario.exhibits.get(owner)
    return written.details.get(key) if written else None
