"""The pages about single people: handed over, let go, and never met."""

from collections.abc import Iterator

from minterm.gameplay.audit.chronicler import Chronicler
from minterm.gameplay.audit.quotations import last_words, quotation
from minterm.gameplay.audit.treatment import papers_dropped, treatment, use_of_find
from minterm.gameplay.document import Block, Entry, Page, Paragraph
from minterm.rules import history
from minterm.rules.audit.aftermath import INDEPENDENT, Blame, Cause
from minterm.rules.cards import find_id, find_owner
from minterm.rules.desk.speech import Own
from minterm.rules.people import group_of
from minterm.rules.records import Case, Piece, Whereabouts

# The page recalls somebody's last few words. The rest are in the notebook.
LINES_RECALLED = 3


def handed_over_page(chronicler: Chronicler) -> Page:
    cases = chronicler.play.officer.cases
    entries = (chronicler.entry(case.citizen, _case(chronicler, case)) for case in cases)
    return chronicler.page("handed_over", entries)


def let_go_page(chronicler: Chronicler) -> Page:
    city = chronicler.play.city
    people = [
        chronicler.entry(citizen, _let_go(chronicler, citizen))
        for citizen in city.met
        if not city.is_jailed(citizen)
    ]
    deals = [deal for citizen in city.met for deal in _deal(chronicler, citizen)]
    return chronicler.page("let_go", people + deals)


def never_met_page(chronicler: Chronicler) -> Page:
    """Those whom the officer's doings reached all the same come first. The rest are to browse."""

    def entry(citizen: str) -> Entry:
        fate, wards = chronicler.fate(citizen), list(_wards(chronicler, citizen))
        story = Paragraph(chronicler.cast[citizen].story)
        untouched = fate.cause == Cause.INDEPENDENT and not wards
        blocks = (story, _find(chronicler, citizen), *wards, fate)
        return chronicler.entry(citizen, blocks, optional=untouched)

    strangers = [entry(id) for id in chronicler.cast if id not in chronicler.play.city.met]
    if strangers:
        reached = sum(not stranger.optional for stranger in strangers)
        opening = (
            Paragraph(chronicler.say("never_met.opening", count=len(strangers))),
            Paragraph(chronicler.say("never_met.reached", count=reached)),
        )
        strangers.insert(0, Entry(chronicler.say("never_met.first"), opening))
    return chronicler.page("never_met", sorted(strangers, key=lambda stranger: stranger.optional))


def _case(chronicler: Chronicler, case: Case) -> Iterator[Block]:
    citizen, written = case.citizen, chronicler.cast[case.citizen]
    yield Paragraph(written.story)
    yield _knowledge(chronicler, citizen)
    yield treatment(chronicler, citizen)
    yield from (_piece(chronicler, piece) for piece in case.pieces)
    yield from _review(chronicler, citizen)
    if all(piece.material != find_id(citizen) for piece in case.pieces):
        yield _find(chronicler, citizen)
        yield from use_of_find(chronicler, citizen)
    if case.confessed:
        truth = chronicler.say(f"confession.{_confession(chronicler, citizen)}")
        yield Paragraph(truth, chronicler.say("confession.lead"))
    yield from _appeal(chronicler, citizen)
    yield from last_words(chronicler, citizen, LINES_RECALLED)
    yield from _end(chronicler, citizen)


def _let_go(chronicler: Chronicler, citizen: str) -> Iterator[Block]:
    yield Paragraph(chronicler.cast[citizen].story)
    yield treatment(chronicler, citizen)
    pieces = papers_dropped(chronicler, citizen)
    yield from (_piece(chronicler, piece) for piece in pieces)
    if all(piece.material != find_id(citizen) for piece in pieces):
        yield _find(chronicler, citizen)
        yield from use_of_find(chronicler, citizen)
    if chronicler.play.city.met[citizen].searched:
        # The fates and the cells' outcomes may have the thing in its owner's hands again.
        yield Paragraph(chronicler.say("find.returned"), tone="aside")
    yield from _appeal(chronicler, citizen)
    yield from last_words(chronicler, citizen, 1)
    yield from _end(chronicler, citizen)


def _end(chronicler: Chronicler, citizen: str) -> Iterator[Block]:
    name = chronicler.edition.name(citizen)
    whereabouts = chronicler.play.city.met[citizen].whereabouts
    if citizen in chronicler.aftermath.killed:
        yield Paragraph("", chronicler.say("deaths.before_april", citizen=name))
        if whereabouts is not Whereabouts.JAILED:
            # Other people's passages speak of everybody who never came home as taken.
            yield Paragraph(chronicler.say("deaths.closed_ward", citizen=name), tone="aside")
    elif whereabouts is Whereabouts.TABLE:
        yield Paragraph(chronicler.say("let_go.on_the_table", citizen=name), tone="aside")
    yield from _wards(chronicler, citizen)
    yield chronicler.fate(citizen)
    if (death := chronicler.aftermath.death(citizen)) and death.blame is INDEPENDENT:
        yield Paragraph(chronicler.say("deaths.only_the_life"), tone="aside")


def _wards(chronicler: Chronicler, citizen: str) -> Iterator[Block]:
    """The children whom somebody took in. The page of families tells how."""
    for parent in chronicler.aftermath.taken:
        children = chronicler.cast[parent].household.children
        placement = chronicler.aftermath.placement(parent)
        if children and placement and placement.guardian and placement.guardian.id == citizen:
            text = chronicler.say(
                "families.wards",
                citizen=chronicler.edition.name(citizen),
                children=chronicler.edition.words.series(children.names),
            )
            yield chronicler.consequence(text, placement.blame)


def _review(chronicler: Chronicler, citizen: str) -> Iterator[Block]:
    handed_over = chronicler.aftermath.decision_about(citizen)
    for event in chronicler.play.state.history[handed_over:]:
        if isinstance(event, history.SuspicionRose) and event.cause == handed_over:
            yield Paragraph(chronicler.say("reviewed", count=event.amount), tone="aside")


def _confession(chronicler: Chronicler, citizen: str) -> str:
    group = group_of(chronicler.cast[citizen])
    return (
        group
        if group and group in chronicler.edition.words.entry("audit.confession")
        else "innocent"
    )


def _knowledge(chronicler: Chronicler, citizen: str) -> Paragraph:
    """What was in front of the officer at the moment of handing over."""
    decided = chronicler.aftermath.decision_about(citizen)
    links = [
        event.contact if event.citizen == citizen else event.citizen
        for event in chronicler.play.state.history[:decided]
        if isinstance(event, history.Linked) and citizen in (event.citizen, event.contact)
    ]
    known = [chronicler.cast[citizen].detained]
    if links:
        known.append(chronicler.say("knew.links", names=chronicler.names(links)))
    return Paragraph(" ".join(known), chronicler.say("knew.lead"))


def _piece(chronicler: Chronicler, piece: Piece) -> Paragraph:
    material, owner = chronicler.play.scenario.material(piece.material), find_owner(piece.material)
    lead = chronicler.say(
        f"piece.{piece.provenance}.{'secured' if piece.secured else 'loose'}",
        material=material.name,
        owner=owner and chronicler.edition.name(owner),
    )
    protest = chronicler.say("piece.protest") if piece.protest_upheld else ""
    return Paragraph(f"{material.text} {material.truth} {protest}".rstrip(), lead)


def _find(chronicler: Chronicler, citizen: str) -> Paragraph:
    find, person = chronicler.cast[citizen].find, chronicler.play.city.met.get(citizen)
    lead = "find.found" if person and person.searched else "find.unfound"
    return Paragraph(f"{find.text} {find.truth}", chronicler.say(lead, material=find.name))


def _appeal(chronicler: Chronicler, citizen: str) -> Iterator[Block]:
    appeal = chronicler.cast[citizen].appeal
    for _, event in chronicler.events_about[citizen]:
        if appeal and isinstance(event, history.Said) and event.occasion == Own.APPEAL:
            yield from quotation(chronicler, event)
            yield Paragraph(appeal.truth)


def _deal(chronicler: Chronicler, citizen: str) -> Iterator[Entry]:
    deal, events = chronicler.cast[citizen].deal, chronicler.events_about[citizen]
    if deal is None or not any(isinstance(event, history.DealOffered) for _, event in events):
        return
    blocks: list[Block] = []
    answer = "unanswered"
    for place, event in events:
        if isinstance(event, history.Said) and event.occasion == Own.OFFER:
            answer = "unanswered"
            blocks += quotation(chronicler, event)
        elif isinstance(event, history.DealRefused | history.DealAccepted):
            answer = event.type
            text = chronicler.say(f"deal.{answer}.text", **vars(event))
            blocks.append(chronicler.consequence(text, Blame(Cause.DIRECT, (place,))))
    blocks.append(Paragraph(deal.truth))
    entry = chronicler.entry(citizen, blocks, chronicler.say(f"deal.{answer}.stamp"))
    yield entry._replace(title=chronicler.say("deal.title", citizen=entry.title))
