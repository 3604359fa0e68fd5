"""The cards of the table in words, and the table as a whole."""

from collections.abc import Iterator

from minterm.gameplay.desk.views import CaseView, CitizenCard, DiceCard, LooseView, MaterialCard
from minterm.ui.plain.marks import with_marks
from minterm.ui.plain.reading import sentences
from minterm.ui.shared.card_terms import card_terms
from minterm.ui.shared.desk import callers
from minterm.ui.shared.desk.describe import material_blurb, particulars, piece_source
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.prompts import standing_on_paper
from minterm.ui.shared.wording import Wording


def citizen_card(say: Wording, citizen: CitizenCard) -> str:
    numbers = say("plain.desk.numbers", **citizen._asdict())
    return sentences(citizen.name, particulars(say, citizen), numbers)


def material_card(model: DeskModel, material: MaterialCard) -> str:
    blurb = material_blurb(model, material)
    return sentences(
        blurb.title,
        blurb.subtitle[:1].upper() + blurb.subtitle[1:],
        *(with_marks(model.game, line) for line in blurb.lines),
    )


def dice_card(say: Wording, card: DiceCard) -> str:
    """What it does, to follow its name."""
    terms = say("plain.desk.card_terms", terms=card_terms(say, card))
    return sentences(card.rule, terms, say("table.roll.resting") if card.resting else "")


def case_state(say: Wording, case: CaseView) -> str:
    state = say("plain.desk.case", name=case.citizen.name, count=case.missing)
    april = say("reader.notebook.april") if case.april else ""
    warning = say("advice.stubborn") if case.stubborn else ""
    return sentences(
        state, warning, say("plain.desk.to_put", count=len(case.versions_to_put)), april
    )


def case_in_full(model: DeskModel, case: CaseView) -> Iterator[str]:
    say, edition = model.say, model.edition
    yield sentences(citizen_card(say, case.citizen), case.citizen.detained)
    yield say(
        "plain.desk.said", name=case.citizen.name, text=with_marks(model.game, case.statement)
    )
    for piece in case.file:
        yield say(
            "plain.desk.piece.secured" if piece.secured else "plain.desk.piece.loose",
            source=piece_source(say, piece),
            material=material_card(model, piece.material),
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
        *callers.in_force(say, view.scrutiny),
        callers.ahead(say, view.scrutiny),
    )


def table_in_full(model: DeskModel) -> Iterator[str]:
    say, view, edition = model.say, model.view, model.edition
    yield standing(model)
    for slot in view.slots:
        if isinstance(slot, CaseView):
            yield case_state(say, slot)
        elif isinstance(slot, LooseView):
            yield say("plain.desk.loose", material=material_card(model, slot.material))
    yield say("plain.desk.free", count=view.slots.count(None))
    for card in view.boosts + view.result_cards:
        yield sentences(say("plain.desk.in_hand", card=card.name), dice_card(say, card))
    if view.cases:
        names = edition.words.series(edition.name(case.citizen) for case in view.cases)
        yield say("plain.desk.handed_over", names=names)
    if order := view.assignment:
        yield say("plain.desk.assignment", **order._asdict())
    if not view.terms:
        yield sentences(
            say("plain.desk.links", count=view.links),
            say("table.file.state", multiplier=say.edition.words.tenths(view.multiplier_tenths)),
            say("table.report.state", **standing_on_paper(model)),
        )
