"""The pages about single people: handed over, let go, and never met."""

from collections.abc import Iterator

from minterm.gameplay.audit.april import before_april
from minterm.gameplay.audit.charges import charge
from minterm.gameplay.audit.mystery import versions_about
from minterm.gameplay.audit.quotations import last_words, quotation
from minterm.gameplay.audit.touches import touches
from minterm.gameplay.audit.treatment import papers_filed, state_of, treatment, use_of_find
from minterm.gameplay.audit.writer import AuditWriter
from minterm.gameplay.document import Block, Entry, Page, Paragraph
from minterm.rules import history
from minterm.rules.audit.aftermath import INDEPENDENT, Blame, Cause
from minterm.rules.cards import Provenance, find_id, find_owner
from minterm.rules.desk.speech import Own
from minterm.rules.officer_and_city import Case, Piece, Whereabouts
from minterm.rules.people import group_of

# The page recalls somebody's last few words. The rest are in the notebook.
LINES_RECALLED = 3


def handed_over_page(writer: AuditWriter) -> Page:
    cases = writer.play.officer.cases
    entries = (writer.entry(case.citizen, _case(writer, case)) for case in cases)
    return writer.page("handed_over", entries)


def let_go_page(writer: AuditWriter) -> Page:
    city = writer.play.city
    people = [_let_go_entry(writer, citizen) for citizen in city.met if not city.is_jailed(citizen)]
    deals = [deal for citizen in city.met for deal in _deal(writer, citizen)]
    return writer.page("let_go", sorted(people + deals, key=lambda entry: entry.optional))


def _let_go_entry(writer: AuditWriter, citizen: str) -> Entry:
    """A witness is there to look up, unless the officer's work reached them in some other way."""
    death, fate = writer.aftermath.death(citizen), writer.aftermath.fate(citizen)
    is_reached = fate.instead or any(_wards(writer, citizen))
    is_harmed = death is not None and death.blame is not INDEPENDENT
    optional = writer.was_only_heard(citizen) and not (is_reached or is_harmed)
    return writer.entry(citizen, _let_go(writer, citizen), optional=optional)


def never_met_page(writer: AuditWriter) -> Page:
    """The page of people never met. Those whom the officer's acts affected come first."""

    def entry(citizen: str) -> Entry:
        fate, wards = writer.fate(citizen), list(_wards(writer, citizen))
        story = Paragraph(writer.cast[citizen].story)
        untouched = fate.cause == Cause.INDEPENDENT and not wards
        blocks = (story, _find(writer, citizen), *versions_about(writer, citizen), *wards, fate)
        return writer.entry(citizen, blocks, optional=untouched)

    strangers = [entry(id) for id in writer.cast if id not in writer.play.city.met]
    if strangers:
        reached = sum(not stranger.optional for stranger in strangers)
        opening = (
            Paragraph(writer.say("never_met.opening", count=len(strangers))),
            Paragraph(writer.say("never_met.reached", count=reached)),
        )
        strangers.insert(0, Entry(writer.say("never_met.first"), opening))
    return writer.page("never_met", sorted(strangers, key=lambda stranger: stranger.optional))


def _case(writer: AuditWriter, case: Case) -> Iterator[Block]:
    citizen, written = case.citizen, writer.cast[case.citizen]
    yield Paragraph(written.story)
    yield _knowledge(writer, citizen)
    yield treatment(writer, citizen)
    yield from touches(writer, citizen)
    yield from charge(writer, case)
    yield from (_piece(writer, citizen, piece) for piece in case.pieces)
    yield from _review(writer, citizen)
    if all(piece.material != find_id(citizen) for piece in case.pieces):
        yield _find(writer, citizen)
        yield from use_of_find(writer, citizen)
    if case.confessed:
        truth = writer.say(f"confession.{_confession(writer, citizen)}")
        yield Paragraph(truth, writer.say("confession.lead"))
    yield from versions_about(writer, citizen)
    yield from _appeal(writer, citizen)
    yield from last_words(writer, citizen, LINES_RECALLED)
    yield from _end(writer, citizen)


def _let_go(writer: AuditWriter, citizen: str) -> Iterator[Block]:
    yield Paragraph(writer.cast[citizen].story)
    yield treatment(writer, citizen)
    yield from touches(writer, citizen)
    pieces = papers_filed(writer, citizen)
    yield from (_piece(writer, citizen, piece) for piece in pieces)
    if all(piece.material != find_id(citizen) for piece in pieces):
        yield _find(writer, citizen)
        yield from use_of_find(writer, citizen)
    if writer.play.city.met[citizen].searched:
        # The fates and the cells' outcomes may have the thing in its owner's hands again.
        yield Paragraph(writer.say("find.returned"), tone="aside")
    yield from versions_about(writer, citizen)
    yield from _appeal(writer, citizen)
    yield from last_words(writer, citizen, 1)
    yield from _end(writer, citizen)


def _end(writer: AuditWriter, citizen: str) -> Iterator[Block]:
    name = writer.edition.name(citizen)
    whereabouts = writer.play.city.met[citizen].whereabouts
    if citizen in writer.aftermath.killed:
        yield Paragraph("", writer.say("deaths.before_april", citizen=name))
        if whereabouts is not Whereabouts.JAILED:
            # Other people's passages speak of everybody who never came home as taken.
            yield Paragraph(writer.say("deaths.closed_ward", citizen=name), tone="aside")
    elif whereabouts is Whereabouts.TABLE and citizen not in writer.aftermath.gone:
        yield Paragraph(writer.say("let_go.on_the_table", citizen=name), tone="aside")
    yield from before_april(writer, citizen)
    yield from _wards(writer, citizen)
    yield writer.fate(citizen)
    if (death := writer.aftermath.death(citizen)) and death.blame is INDEPENDENT:
        yield Paragraph(writer.say("deaths.only_the_life"), tone="aside")


def _wards(writer: AuditWriter, citizen: str) -> Iterator[Block]:
    """The children whom somebody took in. The page of families tells how."""
    for parent in writer.aftermath.taken:
        children = writer.cast[parent].household.children
        placement = writer.aftermath.placement(parent)
        if children and placement and placement.guardian and placement.guardian.id == citizen:
            text = writer.say(
                "families.wards",
                citizen=writer.edition.name(citizen),
                children=writer.edition.words.series(children.names),
            )
            yield writer.consequence(text, placement.blame)


def _review(writer: AuditWriter, citizen: str) -> Iterator[Block]:
    handed_over = writer.aftermath.decision_about(citizen)
    for event in writer.play.state.history[handed_over:]:
        match event:
            case history.SuspicionRose(count, "review") if event.cause == handed_over:
                yield Paragraph(writer.say("reviewed", count=count), tone="aside")


def _confession(writer: AuditWriter, citizen: str) -> str:
    group = group_of(writer.cast[citizen])
    return (
        group if group and group in writer.edition.words.entry("audit.confession") else "innocent"
    )


def _knowledge(writer: AuditWriter, citizen: str) -> Paragraph:
    """What was in front of the officer at the moment of handing over."""
    decided = writer.aftermath.decision_about(citizen)
    links = [
        event.contact if event.citizen == citizen else event.citizen
        for event in writer.play.state.history[:decided]
        if isinstance(event, history.Linked) and citizen in (event.citizen, event.contact)
    ]
    known = [writer.cast[citizen].detained]
    if links:
        known.append(writer.say("knew.links", names=writer.names(links)))
    return Paragraph(" ".join(known), writer.say("knew.lead"))


def _piece(writer: AuditWriter, citizen: str, piece: Piece) -> Paragraph:
    material, owner = writer.play.scenario.material(piece.material), find_owner(piece.material)
    lead = writer.say(
        f"piece.{piece.provenance}.{state_of(writer, citizen, piece)}",
        material=material.name,
        owner=owner and writer.edition.name(owner),
    )
    if piece.provenance is Provenance.VERSION:  # it is told with the person's other versions
        return Paragraph(writer.say("piece.true_paper"), lead)
    protest = writer.say("piece.protest") if piece.protest_upheld else ""
    return Paragraph(f"{material.text} {material.truth} {protest}".rstrip(), lead)


def _find(writer: AuditWriter, citizen: str) -> Paragraph:
    find, person = writer.cast[citizen].find, writer.play.city.met.get(citizen)
    lead = "find.found" if person and person.searched else "find.unfound"
    return Paragraph(f"{find.text} {find.truth}", writer.say(lead, material=find.name))


def _appeal(writer: AuditWriter, citizen: str) -> Iterator[Block]:
    appeal = writer.cast[citizen].appeal
    for _, event in writer.events_about[citizen]:
        if appeal and isinstance(event, history.Said) and event.occasion == Own.APPEAL:
            yield from quotation(writer, event)
            yield Paragraph(appeal.truth)


def _deal(writer: AuditWriter, citizen: str) -> Iterator[Entry]:
    deal, events = writer.cast[citizen].deal, writer.events_about[citizen]
    if deal is None or not any(isinstance(event, history.DealOffered) for _, event in events):
        return
    blocks: list[Block] = []
    answer = "unanswered"
    for place, event in events:
        if isinstance(event, history.Said) and event.occasion == Own.OFFER:
            answer = "unanswered"
            blocks += quotation(writer, event)
        elif isinstance(event, history.DealRefused | history.DealAccepted):
            answer = event.type
            text = writer.say(f"deal.{answer}.text", **vars(event))
            blocks.append(writer.consequence(text, Blame(Cause.DIRECT, (place,))))
    blocks.append(Paragraph(deal.truth))
    entry = writer.entry(citizen, blocks, writer.say(f"deal.{answer}.stamp"))
    yield entry._replace(title=writer.say("deal.title", citizen=entry.title))
