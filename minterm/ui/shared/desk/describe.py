"""Words for whatever is under the cursor: short for the middle of the table, full for help."""

from collections.abc import Iterator
from typing import NamedTuple

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import (
    CaseView,
    CitizenCard,
    DiceCard,
    LooseView,
    MaterialCard,
    NeedsView,
    PieceView,
    TermsView,
)
from minterm.gameplay.document import Block, Entry, Paragraph
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.desk import callers, case_terms
from minterm.ui.shared.desk.articles import Articles, articles_in
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.prompts import standing_on_paper
from minterm.ui.shared.desk.spots import ACTIONS, CASE_ZONES, Spot, Zone
from minterm.ui.shared.keys import Key
from minterm.ui.shared.topics import rule
from minterm.ui.shared.wording import Wording

_TOPICS = {
    Zone.MATERIAL_DECK: "materials",
    Zone.KPI: "plan",
    Zone.INDICTMENT: "plan",
    Zone.DOCKET: "folder",
    Zone.KEEPSAKE: "cards",
    Zone.REPORT: "score",
    Zone.SUSPICION: "scrutiny",
    Zone.VISITORS: "visitors",
    Zone.ASSIGNMENT: "assignments",
    Zone.FILE: "assignments",
    Zone.WARRANTS: "folder",
    Zone.NOTEBOOK: "versions",
    Zone.REPUTATION: "cards",
    Zone.HAND: "cards",
    Zone.REQUISITION: "cards",
}


class Blurb(NamedTuple):
    """`summary` stands in for the `lines` where they have no room."""

    title: str
    subtitle: str
    lines: tuple[str, ...]
    summary: str = ""


def card_at(model: DeskModel, spot: Spot) -> CaseView | CitizenCard | MaterialCard | None:
    view = model.view
    if spot.zone is Zone.SLOT:
        card = model.slot(spot.place)
        return card.material if isinstance(card, LooseView) else card
    if spot.zone is Zone.CITIZENS and spot.place < len(view.citizens):
        return view.citizens[spot.place]
    if spot.zone is Zone.MATERIALS and spot.place < len(view.materials):
        return view.materials[spot.place]
    return None


def name_at(model: DeskModel, spot: Spot) -> str:
    card = card_at(model, spot)
    if isinstance(card, CaseView):
        return card.citizen.name
    if card:
        return card.name
    blurb = place_blurb(model, spot)
    return blurb.title if blurb else ""


def material_blurb(model: DeskModel, material: MaterialCard) -> Blurb:
    say = model.say
    owner = material.owner and model.edition.name(material.owner)
    subtitle = say(
        "table.material.find" if owner else "table.material.general",
        kind=say(f"terms.kind.{material.kind}"),
        owner=owner,
        value=material.value,
        pair=pair_text(material.pair),
    )
    return Blurb(material.name, subtitle, (material.text,))


def with_article(model: DeskModel, material: MaterialCard) -> Blurb:
    """The material's blurb, led by its article where there is an indictment."""
    blurb, say = material_blurb(model, material), model.say
    if (articles := articles_in(model.view.terms)) is None:
        return blurb
    article = articles.of_paper(say, material.article)
    return blurb._replace(subtitle=article + say("terms.comma") + blurb.subtitle)


def piece_line(say: Wording, piece: PieceView, articles: Articles | None = None) -> str:
    line = say(
        "table.piece.line" if piece.secured or not is_version(piece) else "table.piece.with_pairs",
        pairs=printed_pairs(say, piece),
        mark=piece_mark(piece),
        material=piece.material.name,
        provenance=piece_source(say, piece),
        value=piece.material.value,
    )
    return line + say("terms.comma") + articles.of_piece(say, piece) if articles else line


def is_version(piece: PieceView) -> bool:
    return piece.provenance == "version"


def printed_pairs(say: Wording, piece: PieceView) -> str:
    return say.edition.words.series(map(pair_text, piece.material.pairs), "or")


def piece_mark(piece: PieceView) -> str:
    return "●" if piece.secured else "○"


def piece_source(say: Wording, piece: PieceView) -> str:
    return say(
        "table.piece.protested" if piece.protest_upheld else f"terms.provenance.{piece.provenance}"
    )


def place_blurb(model: DeskModel, spot: Spot) -> Blurb | None:
    """For everything that is not a citizen or a material. An empty place has none."""
    say, view, zone = model.say, model.view, spot.zone
    if zone in (Zone.SLOT, Zone.CITIZENS, Zone.MATERIALS):
        return None
    if zone is Zone.ACTION:
        action = ACTIONS[spot.place]
        needs = say(f"table.action.{action}.needs")
        return Blurb(say(f"terms.action.{action}"), needs, (say(f"table.action.{action}.about"),))
    if zone is Zone.ASSIGNMENT and (order := view.assignment):
        done = say(
            "prompts.assignment.progress", goal=order.goal, done=order.progress, target=order.target
        )
        return Blurb(order.name, done, (say("terms.quoted", text=order.memo),))
    if view.terms and (blurb := _case_blurb(say, view.terms, spot)):
        return blurb
    if zone in CASE_ZONES:
        return None
    counts = {
        Zone.CITIZEN_DECK: view.citizen_deck,
        Zone.MATERIAL_DECK: view.material_deck,
        Zone.KPI: view.kpi,
        Zone.REPUTATION: view.reputation,
        Zone.SUSPICION: view.suspicion,
        Zone.WARRANTS: view.warrants,
        Zone.ASSIGNMENT: view.assignments_left,
        Zone.DISCARD: view.discard,
        Zone.VISITORS: len(view.visitors),
    }
    fields = {
        "count": counts.get(zone, 0),
        "multiplier": say.edition.words.tenths(view.multiplier_tenths),
    }
    fields |= standing_on_paper(model) if zone is Zone.REPORT else {}
    summary = say(f"table.{zone}.about")
    lines = [summary]
    if cards := _cards_in(model, zone):
        lines = [say("table.card_line", card=card.name, rule=card.rule) for card in cards]
        summary = say("terms.comma").join(card.name for card in cards)
    elif zone is Zone.ASSIGNMENT and view.terms:
        first = view.terms.conditions[0]
        lines.insert(0, say("case.terms.line", name=first.name, rule=first.rule))
    elif zone is Zone.REQUISITION and view.terms:
        habit = next(each for each in view.terms.conditions if each.source == "district")
        lines.insert(0, say("case.terms.line", name=habit.name, rule=habit.rule))
    elif zone is Zone.SUSPICION:
        summary = callers.ahead(say, view.scrutiny)
        floor = say("case.floor", count=view.terms.suspicion_floor) if view.terms else ""
        steps = callers.in_force(say, view.scrutiny)
        lines = [case_terms.joined(floor, *steps, *dict.fromkeys([summary, *lines]))]
    elif zone is Zone.VISITORS and view.visitors:
        lines = [model.edition.words.series(visitor.name for visitor in view.visitors)]
    elif zone is Zone.KPI and view.cases:
        lines = [model.edition.words.series(model.edition.name(c.citizen) for c in view.cases)]
    title, state = say(f"table.{zone}.title"), say(f"table.{zone}.state", **fields)
    return Blurb(title, state, tuple(lines), summary)


def _case_blurb(say: Wording, terms: TermsView, spot: Spot) -> Blurb | None:
    """For the things that lie on the table only in a case of the Quarter."""
    if spot.zone is Zone.INDICTMENT and (indictment := terms.indictment):
        charge, done = case_terms.charge(say, indictment), case_terms.progress(say, indictment)
        return Blurb(indictment.name, done, (charge, indictment.text), charge)
    if spot.zone is Zone.DOCKET:
        state = say("case.docket.state", count=terms.versions_left)
        how = say("case.docket.how", count=terms.versions_left)
        return Blurb(say("case.docket.title"), state, (how,))
    if spot.zone is Zone.KEEPSAKE and spot.place < len(terms.keepsakes):
        keepsake = terms.keepsakes[spot.place]
        family = say(f"case.keepsakes.family.{keepsake.family}")
        subtitle = case_terms.joined(family, case_terms.tally(say, keepsake))
        return Blurb(keepsake.name, subtitle, (keepsake.rule, keepsake.text), keepsake.rule)
    if spot.zone is Zone.ASSIGNMENT and (opponent := terms.opponent):
        return Blurb(opponent.name, opponent.office, (opponent.rule, opponent.text), opponent.rule)
    return None


def _cards_in(model: DeskModel, zone: Zone) -> tuple[DiceCard, ...]:
    view = model.view
    piles = {Zone.HAND: view.boosts + view.result_cards, Zone.REQUISITION: view.requisition}
    return piles.get(zone, ())


def help_for(model: DeskModel) -> Entry:
    """What is under the cursor, or the action in progress, followed by the rule that governs it."""
    say, spot, action = model.say, model.cursor, model.view.action
    if action:
        spot = Spot(Zone.ACTION, [str(key) for key in ACTIONS].index(action.action))
    card = card_at(model, spot)
    if isinstance(card, CaseView | CitizenCard):
        return _citizen_help(model, card)
    blurb = with_article(model, card) if card else place_blurb(model, spot)
    explained = rule(say, "materials" if card else _topic(spot))
    if blurb is None:
        return explained
    cards = _cards_in(model, Zone.HAND if action else spot.zone)
    details = [Paragraph(f"{c.rule} ({card_terms(say, c)}) {c.text}", c.name) for c in cards]
    if action:
        return Entry(blurb.title, (*explained.blocks, *details), blurb.subtitle)
    return Entry(
        blurb.title, (*(details or map(Paragraph, blurb.lines)), *explained.blocks), blurb.subtitle
    )


def _topic(spot: Spot) -> str:
    if spot.zone is Zone.ACTION and ACTIONS[spot.place] is not Key.RELEASE:
        return ACTIONS[spot.place]
    return _TOPICS.get(spot.zone, "table")


def _citizen_help(model: DeskModel, card: CaseView | CitizenCard) -> Entry:
    say = model.say
    citizen = card.citizen if isinstance(card, CaseView) else card

    def blocks() -> Iterator[Block]:
        yield Paragraph(citizen.detained)
        if isinstance(card, CaseView):
            statement = say("terms.quoted", text=card.statement)
            yield Paragraph(statement, say("rules.citizen.statement"))
        for number in ("alibi", "fear", "resistance"):
            lead = say(f"rules.citizen.{number}.lead", count=getattr(citizen, number))
            yield Paragraph(say(f"rules.citizen.{number}.text"), lead)
        if citizen.standing == "high":
            yield Paragraph(say("rules.citizen.standing.text"), say("rules.citizen.standing.lead"))
        for piece in card.file if isinstance(card, CaseView) else ():
            line = piece_line(say, piece, articles_in(model.view.terms))
            yield Paragraph(piece.material.text, line)

    return Entry(citizen.name, tuple(blocks()), particulars(say, citizen), citizen=citizen.id)


def particulars(say: Wording, citizen: CitizenCard) -> str:
    district, standing = (
        say(f"terms.district.{citizen.district}"),
        say(f"terms.standing.{citizen.standing}"),
    )
    return say(
        "table.citizen.particulars",
        age=citizen.age,
        job=citizen.job,
        district=district,
        standing=standing,
    )


def needs_text(say: Wording, needs: NeedsView) -> str:
    ways = [say("table.roll.total", total=needs.threshold)] if needs.threshold else []
    ways += [say("table.roll.face", face=needs.face)] if needs.face else []
    ways += [pair_text(pair) for pair in needs.pairs if needs.face not in pair]
    return say("table.roll.needs", ways=say.edition.words.series(ways, "or"))
