"""What the officer did to one person, read from the history."""

from collections import Counter
from collections.abc import Iterator

from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Paragraph
from minterm.rules import history
from minterm.rules.cards import Action, Provenance, find_id, paper_id
from minterm.rules.officer_and_city import Piece
from minterm.rules.quarter.events import Unpicked


def treatment(writer: AuditWriter, citizen: str) -> Paragraph:
    """How they came to the table, every roll against them, the false papers and the pressure."""
    events = [event for _, event in writer.events_about[citizen]]
    rolls = Counter(
        event.action for event in events if isinstance(event, history.Resolved | history.Annulled)
    )
    papers = [event.provenance for event in events if isinstance(event, history.Attached)]
    counts = {
        "search": rolls[Action.SEARCH],
        "link": rolls[Action.LINK],
        "confronted": sum(isinstance(event, history.Confronted) for event in events),
        "forged": sum(provenance.is_false for provenance in papers),
        "stitch": rolls[Action.STITCH],
        "pressed": writer.times_pressed(citizen),
    }
    told = [writer.say(f"did.{act}", count=count) for act, count in counts.items() if count]
    return Paragraph(" ".join([_arrival(writer, citizen), *told]), writer.say("did.lead"))


def papers_filed(writer: AuditWriter, citizen: str) -> list[Piece]:
    """Somebody's file, rebuilt from the history, since only those handed over have one kept."""
    pieces: dict[str, Piece] = {}
    for _, event in writer.events_about[citizen]:
        if isinstance(event, history.Attached):
            pieces[event.material] = Piece(event.material, event.provenance)
        elif isinstance(event, history.Confronted) and event.filed:
            pieces[paper_id(event.version)] = Piece(paper_id(event.version), Provenance.VERSION)
        elif isinstance(event, history.Protested) and event.material in pieces:
            pieces[event.material].protest_upheld = event.upheld
        elif isinstance(event, history.Secured) and event.material in pieces:
            pieces[event.material].secured = True
        elif isinstance(event, Unpicked) and event.material in pieces:
            pieces[event.material].secured = False
    for event in writer.play.state.history if pieces else ():
        if isinstance(event, history.Burned) and event.filed:
            pieces.pop(paper_id(event.version), None)
    return list(pieces.values())


def state_of(writer: AuditWriter, citizen: str, piece: Piece) -> str:
    """`secured`, `loose`, or `unpicked` if it was secured once and did not stay so."""
    unpicked = (e.material for _, e in writer.events_about[citizen] if isinstance(e, Unpicked))
    return "secured" if piece.secured else "unpicked" if piece.material in unpicked else "loose"


def use_of_find(writer: AuditWriter, owner: str) -> Iterator[Paragraph]:
    """Whom somebody's find was planted on."""
    for citizen in writer.filed_against[find_id(owner)]:
        name = writer.edition.name(citizen)
        yield Paragraph(writer.say("find.planted", citizen=name), tone="aside")


def _arrival(writer: AuditWriter, citizen: str) -> str:
    name = writer.edition.name
    if any(isinstance(event, history.SentFor) for _, event in writer.events_about[citizen]):
        return writer.say("did.sent_for", citizen=name(citizen))
    for source in writer.play.city.met[citizen].links:
        for _, event in writer.events_about[source]:
            if isinstance(event, history.Linked) and event.arrived and event.contact == citizen:
                return writer.say("did.linked", citizen=name(citizen), source=name(source))
    return writer.say("did.took", citizen=name(citizen))
