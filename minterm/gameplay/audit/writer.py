"""What every page of the epilogue needs: the aftermath, and the words for blame."""

from collections import defaultdict
from collections.abc import Iterable

from minterm.gameplay.document import Block, Consequence, Entry, Page, Paragraph
from minterm.gameplay.edition import Edition
from minterm.rules import history
from minterm.rules.audit.aftermath import Aftermath, Blame, Ending
from minterm.rules.commands import Play


class AuditWriter:
    def __init__(self, play: Play, edition: Edition) -> None:
        self.play = play
        self.edition = edition
        self.cast = play.scenario.cast
        self.aftermath = Aftermath(play)
        self.events_about: dict[str, list[tuple[int, history.Event]]] = defaultdict(list)
        # For each material, the people in whose files it was put.
        self.filed_against: dict[str, list[str]] = defaultdict(list)
        for place, event in enumerate(play.state.history):
            if citizen := getattr(event, "citizen", None):
                self.events_about[citizen].append((place, event))
            if isinstance(event, history.Attached):
                self.filed_against[event.material].append(event.citizen)

    def say(self, key: str, **fields: object) -> str:
        return self.edition.words(f"audit.{key}", **fields)

    def names(self, citizens: Iterable[str]) -> str:
        return self.edition.words.series(map(self.edition.name, citizens))

    def page(self, id: str, entries: Iterable[Entry]) -> Page:
        title = self.say(f"{id}.title")
        entries = tuple(entries) or (Entry(title, (Paragraph(self.say(f"{id}.empty")),)),)
        return Page(id, title, entries)

    def entry(
        self, citizen: str, blocks: Iterable[Block], stamp: str = "", optional: bool = False
    ) -> Entry:
        name, caption = self.edition.name(citizen), self.edition.caption(citizen)
        return Entry(name, tuple(blocks), caption, stamp or self.truth(citizen), citizen, optional)

    def truth(self, citizen: str) -> str:
        """What someone really was, in a few words."""
        written = self.cast[citizen]
        if written.cell:
            return self.say("member", cell=self.play.scenario.groups[written.cell].name)
        return self.edition.words(f"terms.category.{written.category}")

    def was_left_for_april(self, citizen: str) -> bool:
        """Whether the notebook sent the van for them, even if another's word got there first."""
        events = (event for _, event in self.events_about[citizen])
        return any(isinstance(event, history.TakenLater | history.Escaped) for event in events)

    def outcome(self, citizen: str) -> str:
        """What the officer did with someone, as a key to the wording."""
        person = self.play.city.met.get(citizen)
        if citizen in self.aftermath.killed:
            return "dead"
        if citizen in self.aftermath.taken_later:
            return "taken_later"
        if citizen in self.aftermath.fled:
            return "fled"
        return person.whereabouts.value if person else "unmet"

    def consequence(self, text: str, blame: Blame) -> Consequence:
        acts = self.edition.words.series(dict.fromkeys(map(self._act, blame.decisions)))
        return Consequence(text, blame.cause.value, acts and self.say("because", acts=acts))

    def passage(self, ending: Ending) -> Consequence:
        return self.consequence(ending.text, ending.blame)

    def fate(self, citizen: str) -> Consequence:
        if (death := self.aftermath.death(citizen)) and death.of_pressure:
            return self.consequence(self.cast[citizen].fates.died, death.blame)
        return self.passage(self.aftermath.fate(citizen))

    def _act(self, place: int) -> str:
        count = 0
        match self.play.state.history[place]:
            case history.HandedOver(citizen=citizen, confessed=confessed):
                act = "confession" if confessed else "handed_over"
            case history.Pressed(citizen=citizen):
                act, count = "pressed", self.play.city.met[citizen].pressure
            case history.Linked(contact=citizen):
                act = "linked"
            case event:
                act, citizen = event.type, vars(event)["citizen"]
        return self.say(f"act.{act}", citizen=self.edition.name(citizen), count=count)
