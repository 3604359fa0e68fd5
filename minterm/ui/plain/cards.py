"""The cards of the table in words, and the table as a whole."""

from collections.abc import Iterator

from minterm.gameplay.desk.views import (
    CaseView,
    CitizenCard,
    DeskView,
    DiceCard,
    LooseView,
    MaterialCard,
    PieceView,
)
from minterm.ui.plain import case_lines
from minterm.ui.plain.marks import with_marks
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.desk import callers
from minterm.ui.shared.desk.case_terms import marked_by
from minterm.ui.shared.desk.describe import material_blurb, particulars, piece_source
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.prompts import standing_on_paper
from minterm.ui.shared.wording import Wording


def citizen_card(say: Wording, citizen: CitizenCard, is_named: bool = True) -> str:
    numbers = say("plain.desk.numbers", **citizen._asdict())
    return sentences(citizen.name if is_named else "", particulars(say, citizen), numbers)


def material_card(model: DeskModel, material: MaterialCard, view: DeskView | None = None) -> str:
    """One that is in no file, or was in none in an earlier `view`."""
    terms = (view or model.view).terms
    return _material(model, material, case_lines.article(model.say, terms, material.article))


def article_in_file(model: DeskModel, piece: PieceView) -> str:
    say, terms = model.say, model.view.terms
    if terms is None or terms.indictment is None:
        return ""
    if piece.any_article:
        return say("plain.article.any")
    return say("plain.article.filed", article=say(f"terms.article.{piece.material.article}"))


def _material(model: DeskModel, material: MaterialCard, article: str) -> str:
    blurb = material_blurb(model, material)
    return sentences(
        blurb.title,
        blurb.subtitle[:1].upper() + blurb.subtitle[1:],
        article,
        *(with_marks(model.game, line) for line in blurb.lines),
    )


def dice_card(say: Wording, card: DiceCard) -> str:
    """What it does, to follow its name."""
    if card.wear == "keepsake":
        return sentences(say(f"case.keepsakes.family.{card.effect}"), card.rule)
    terms = say("plain.desk.card_terms", terms=card_terms(say, card))
    return sentences(card.rule, terms, say("table.roll.resting") if card.resting else "")


def case_state(model: DeskModel, case: CaseView) -> list[str]:
    say = model.say
    lines = (
        say("plain.desk.case", count=case.missing),
        say("advice.stubborn") if case.stubborn else "",
        say("plain.desk.to_put", count=len(case.versions_to_put)),
        say("reader.notebook.april") if case.april else "",
        marked_by(say, model.view.terms, case.citizen.id),
    )
    return [sentences(line) for line in lines]


def statement(model: DeskModel, case: CaseView) -> str:
    text = with_marks(model.game, case.statement)
    return model.say("plain.desk.said", name=case.citizen.name, text=text)


def slot_in_full(model: DeskModel, slot: int) -> Iterator[str]:
    say, edition = model.say, model.edition
    if isinstance(card := model.slot(slot), LooseView):
        yield material_card(model, card.material)
        return
    case = model.case(slot)
    yield sentences(citizen_card(say, case.citizen), case.citizen.detained)
    yield statement(model, case)
    for piece in case.file:
        yield say(
            "plain.desk.piece.secured" if piece.secured else "plain.desk.piece.loose",
            source=piece_source(say, piece),
            material=_material(model, piece.material, article_in_file(model, piece)),
        )
    if case.links:
        names = edition.words.series(map(edition.name, case.links))
        yield sentences(say("table.citizen.knows", names=names))
    yield say("plain.desk.pressed", count=case.pressure)


def standing(model: DeskModel) -> str:
    say, view = model.say, model.view
    meters = say("plain.desk.meters", **view._asdict())
    return sentences(
        meters,
        case_lines.floor(say, view.terms.suspicion_floor) if view.terms else "",
        *callers.in_force(say, view.scrutiny),
        callers.ahead(say, view.scrutiny),
    )


def status(model: DeskModel, in_hand: int | None = None) -> Iterator[str]:
    """The meters, who and what is in each slot, and what is waiting to be done."""
    say, view = model.say, model.view
    yield standing(model)
    slots = (
        say("plain.desk.slot", number=number, what=_name(card))
        for number, card in enumerate(view.slots, 1)
        if card
    )
    yield sentences(*slots, say("plain.desk.free", count=view.slots.count(None)))
    ready = [c.citizen.name for c in view.slots if isinstance(c, CaseView) and not c.missing]
    yield sentences(
        "" if in_hand is None else say("plain.desk.holding", name=model.case(in_hand).citizen.name),
        say("plain.desk.ready", count=len(ready), names=say.edition.words.series(ready)),
        say("plain.desk.warrants", count=view.warrants) if view.folder else "",
        "" if view.terms else say("plain.desk.links", count=view.links),
        say("plain.desk.assignment", **view.assignment._asdict()) if view.assignment else "",
        say("plain.desk.waiting", count=len(view.visitors)),
    )


def _name(card: CaseView | LooseView) -> str:
    return card.citizen.name if isinstance(card, CaseView) else card.material.name


def table_in_full(model: DeskModel) -> Iterator[str]:
    say, view, edition = model.say, model.view, model.edition
    yield standing(model)
    for number, slot in enumerate(view.slots, 1):
        if isinstance(slot, CaseView):
            case = sentences(slot.citizen.name, *case_state(model, slot))
            yield say("plain.desk.slot", number=number, what=case)
        elif isinstance(slot, LooseView):
            yield say("plain.desk.slot", number=number, what=material_card(model, slot.material))
    yield say("plain.desk.free", count=view.slots.count(None))
    for card in view.boosts + view.result_cards:
        yield sentences(say("plain.desk.in_hand", card=card.name), dice_card(say, card))
    if view.cases:
        names = edition.words.series(edition.name(case.citizen) for case in view.cases)
        yield say("plain.desk.handed_over", names=names)
    if order := view.assignment:
        yield say("plain.desk.assignment", **order._asdict())
    if view.terms:
        yield from case_lines.progress(say, view.terms)
    else:
        yield sentences(
            say("plain.desk.links", count=view.links),
            say("table.file.state", multiplier=say.edition.words.tenths(view.multiplier_tenths)),
            say("table.report.state", **standing_on_paper(model)),
        )
