"""What every page of the epilogue needs: the aftermath, and the words for blame."""

from collections import defaultdict
from collections.abc import Iterable

from minterm.gameplay.document import Block, Consequence, Entry, Page, Paragraph
from minterm.gameplay.edition import Edition
from minterm.rules import history
from minterm.rules.audit.aftermath import Aftermath, Blame, Ending
from minterm.rules.commands import Play
from minterm.rules.quarter.events import KeepsakeFired, OpponentAnswered

Firing = KeepsakeFired | OpponentAnswered


def owner_of(firing: Firing) -> str:
    return firing.keepsake if isinstance(firing, KeepsakeFired) else firing.opponent


class AuditWriter:
    def __init__(self, play: Play, edition: Edition) -> None:
        self.play = play
        self.edition = edition
        self.cast = play.scenario.cast
        self.aftermath = Aftermath(play)
        self.events_about: dict[str, list[tuple[int, history.Event]]] = defaultdict(list)
        # For each material, the people in whose files it was put.
        self.filed_against: dict[str, list[str]] = defaultdict(list)
        # Everything that a keepsake or an opponent did, after the firing that did it.
        self.effects: list[tuple[Firing, history.Event]] = []
        for place, event in enumerate(play.state.history):
            if firing := self.firing_behind(event):
                self.effects.append((firing, event))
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

    def firing_behind(self, event: history.Event) -> Firing | None:
        firing = history.firing_behind(self.play.state.history, event)
        return firing if isinstance(firing, Firing) else None

    def name_of(self, firing: Firing) -> str:
        script = self.play.scenario.quarter()
        written = script.keepsakes if isinstance(firing, KeepsakeFired) else script.opponents
        return written[owner_of(firing)].name

    def agent(self, firing: Firing) -> str:
        """The keepsake or the opponent, as it is named in the middle of a sentence."""
        return self.say(f"agent.{firing.type}", name=self.name_of(firing))

    def killer(self, citizen: str) -> Firing | None:
        """The firing that dealt somebody's fatal pressure, if the officer's own hand did not."""
        place = self.aftermath.killed.get(citizen)
        return None if place is None else self.firing_behind(self.play.state.history[place])

    def liberator(self, citizen: str) -> Firing | None:
        """The firing that released somebody, if the officer did not."""
        releases = (e for _, e in self.events_about[citizen] if isinstance(e, history.Released))
        return next(map(self.firing_behind, releases), None)

    def times_pressed(self, citizen: str) -> int:
        """By the officer. Not the rolls for a confession, since a card can add pressure to any."""
        acts = (e for _, e in self.events_about[citizen] if isinstance(e, history.Pressed))
        return sum(self.firing_behind(act) is None for act in acts)

    def was_only_heard(self, citizen: str) -> bool:
        """Whether somebody came to a campaign's table as a witness, and nothing else was done."""
        slight = history.TookCitizen | history.SentFor | history.Released
        talk = history.Said | history.Memo | history.Visited
        events = (event for _, event in self.events_about[citizen])
        is_slight = all(isinstance(event, slight | talk) or event.is_firing for event in events)
        return self.play.state.campaign is not None and is_slight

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
        count, deed = 0, self.play.state.history[place]
        match deed:
            case history.HandedOver(citizen=citizen, confessed=confessed):
                act = "confession" if confessed else "handed_over"
            case history.Pressed(citizen=citizen):
                act, count = "pressed", self.times_pressed(citizen)
            case history.Linked(contact=citizen):
                act = "linked"
            case event:
                act, citizen = event.type, vars(event)["citizen"]
        name = self.edition.name(citizen)
        if firing := self.firing_behind(deed):
            return self.say(f"act.fired.{act}", citizen=name, count=count, agent=self.agent(firing))
        return self.say(f"act.{act}", citizen=name, count=count)
