"""What was true behind each event at the table, as far as the game's seal allows."""

from collections.abc import Iterator

from minterm.gameplay.audit.seal import outside_the_seal
from minterm.gameplay.audit.town import outcome_of
from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.desk.teller import testimony_after
from minterm.gameplay.document import Block, Paragraph
from minterm.rules import history as h
from minterm.rules.audit.closing import is_sealed
from minterm.rules.cards import find_owner
from minterm.rules.desk.attach import provenance as provenance_of
from minterm.rules.mystery.details import note_on
from minterm.rules.mystery.written import concerned_by
from minterm.rules.quarter import events as route
from minterm.rules.town.visitors import visits


class Truth:
    def __init__(self, writer: AuditWriter, most_events: int) -> None:
        self._writer, self._edition, self._cast = writer, writer.edition, writer.cast
        self._scenario = writer.play.scenario
        self._visits = visits(writer.play)
        self._told = set(
            outside_the_seal(writer.play) if is_sealed(writer.play.state) else self._cast
        )
        # For each act of pressure: its number for that person, and whether one so far had killed.
        self._tolls: dict[int, tuple[int, bool]] = {}
        for about in writer.events_about.values():
            count, is_dead = 0, False
            acts = (e for place, e in about if place < most_events and isinstance(e, h.Pressed))
            for act in acts:
                count += writer.firing_behind(act) is None
                is_dead = is_dead or self.killed(act)
                self._tolls[id(act)] = count, is_dead

    def who(self, citizen: str) -> Paragraph:
        words, name = self._edition.words, self._edition.name(citizen)
        truth = self._writer.truth(citizen) if citizen in self._told else words("replay.sealed")
        return Paragraph(truth, words("replay.lead.who", citizen=name))

    def killed(self, event: h.Event) -> bool:
        fatal = self._writer.aftermath.killed.values()
        return any(self._writer.play.state.history[place] is event for place in fatal)

    def behind(self, event: h.Event) -> Iterator[Block]:
        match event:
            case h.Found(_, material):
                yield self._paper(material)
            case h.Attached(_, material, provenance):
                yield from (self._line(f"provenance.{provenance}"), self._paper(material))
            case h.Secured(citizen, material):
                name = self._scenario.material(material).name
                yield self._line(f"sewn_in.{provenance_of(material, citizen)}", material=name)
                yield self.who(citizen)
            case h.Linked(citizen, other):
                contact = self._cast[citizen].contact(other)
                if contact and self._told >= {citizen, other}:
                    yield Paragraph(contact.tie)
                yield self.who(other)
            case h.Matched(version) | h.Confronted(_, version) | h.Burned(version):
                yield self.who(citizen := concerned_by(version))
                if citizen in self._told:
                    yield Paragraph(self._scenario.version(version).truth)
            case h.Visited(visitor) | h.Received(visitor):
                visit, answer = next(v for v in self._visits if v[0].visitor == visitor)
                if answer is None or isinstance(event, h.Received):
                    yield outcome_of(self._writer, visit, answer)
            case route.Tied():
                yield self._line("tied")
            case route.Reworded(_, str(material)):
                yield self._line("reworded.paper", material=self._scenario.material(material).name)
            case route.Reworded(citizen):
                yield self._line("reworded.confession", citizen=self._edition.name(citizen))
            case route.Unpicked(_, material):
                yield self._line("unpicked", material=self._scenario.material(material).name)
            case h.Pressed(citizen):
                yield from self._toll(citizen, event)
            case _ if citizen := getattr(event, "citizen", ""):
                yield from self._of_a_person(citizen, event)
        yield from self._lies(event)

    def _of_a_person(self, citizen: str, event: h.Event) -> Iterator[Block]:
        written = self._cast[citizen]
        match event:
            case h.TookCitizen() | h.SentFor():
                secret: Block = Paragraph(written.story)
            case h.HandedOver() | h.Released() | h.DealAccepted() | h.Warned():
                secret = self._writer.fate(citizen)
            case h.Appealed() if written.appeal:
                secret = Paragraph(written.appeal.truth)
            case h.DealOffered() if written.deal:
                secret = Paragraph(written.deal.truth)
            case _:
                return
        yield self.who(citizen)
        if citizen in self._told:
            yield secret

    def _lies(self, event: h.Event) -> Iterator[Block]:
        testimony, words = testimony_after(self._edition, event), self._edition.words
        if testimony and testimony.owner in self._told:
            for detail, quote in testimony.quotes.items():
                if (note := note_on(self._scenario, detail)) and note.lie:
                    yield Paragraph(
                        words("terms.quoted", text=quote), words("replay.lead.told_lie")
                    )

    def _paper(self, material: str) -> Paragraph:
        """A find's truth is its owner's secret, in whosever file it was put."""
        if (owner := find_owner(material)) and owner not in self._told:
            return self._line("sealed_paper")
        return Paragraph(self._scenario.material(material).truth)

    def _toll(self, citizen: str, act: h.Pressed) -> Iterator[Block]:
        count, is_too_late = self._tolls[id(act)]
        if firing := self._writer.firing_behind(act):
            if self.killed(act):
                yield self._line("fatal_firing", agent=self._writer.agent(firing))
            return
        if count == 1 and citizen in self._told:
            health = self._cast[citizen].health
            yield self._line(f"health.{health}", citizen=self._edition.name(citizen))
        if self.killed(act):
            yield self._line("fatal")
        elif count > 1:
            yield self._line("too_late" if is_too_late else "borne", count=count)

    def _line(self, key: str, **fields: object) -> Paragraph:
        return Paragraph(self._edition.words(f"replay.{key}", **fields))
