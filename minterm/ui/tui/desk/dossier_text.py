"""What the dossier says about a citizen, a material or any other place on the table."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from textual.content import Content

from minterm.gameplay.desk.mystery import DetailView
from minterm.gameplay.desk.views import CaseView, CitizenCard, MaterialCard
from minterm.gameplay.portraits import Picture as Pixels
from minterm.ui.shared.desk import describe
from minterm.ui.shared.desk.articles import articles_in
from minterm.ui.shared.desk.case_terms import MARK, marked_by, portrait_of, with_mark
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.desk.spots import Zone
from minterm.ui.shared.wording import Wording
from minterm.ui.tui.desk.emblems import EMBLEM_OF_KIND, STOCK_OF_KIND
from minterm.ui.tui.desk.fitting import BLANK, lines
from minterm.ui.tui.widgets.marked_line import marked_line
from minterm.ui.tui.widgets.picture import face_of


class FileIs(Enum):
    """Where a citizen's papers are shown: as cards, in the dossier, or only if there is room."""

    BESIDE = auto()
    LISTED = auto()
    OPTIONAL = auto()


class DossierText(NamedTuple):
    """The `caption` goes under the picture if it can, and is otherwise part of `captioned_head`.
    `bodies` are versions of what follows the head, the fullest first."""

    stock: str
    head: Content
    captioned_head: Content
    short_head: Content
    bodies: Sequence[Content]
    picture: Pixels = ()
    caption: Content = BLANK
    stamp: str = ""
    # Whether the stamp says who it is, so that the head can give way to the body.
    is_named_by_stamp: bool = False


def text_at_cursor(model: DeskModel, file_is: FileIs) -> DossierText | None:
    """Somebody who has just left stays in sight until the cursor moves."""
    if departure := model.departure:
        text = citizen_text(model, departure.citizen)
        return text._replace(stamp=model.say(f"table.stamp.{departure.how}"))
    match card := describe.card_at(model, model.cursor):
        case CaseView():
            return case_text(model, card, file_is)
        case CitizenCard():
            return citizen_text(model, card)
        case MaterialCard():
            return material_text(model, card)
    blurb = describe.place_blurb(model, model.cursor)
    terms = model.view.terms
    if blurb and model.cursor.zone is Zone.ASSIGNMENT and terms and terms.opponent:
        picture = face_of(model.edition, portrait_of(terms.opponent))
        return note_text(blurb)._replace(picture=picture)
    return note_text(blurb) if blurb else None


def citizen_text(model: DeskModel, citizen: CitizenCard) -> DossierText:
    say, speech = model.say, model.speech.get(citizen.id)
    name = Content.styled(say("table.citizen.heading", name=citizen.name, age=citizen.age), "bold")
    standing = say(f"terms.standing.{citizen.standing}")
    job = Content.styled(say("table.citizen.job", job=citizen.job, standing=standing), "$faded")
    numbers = Content.styled(say("table.citizen.numbers", **citizen._asdict()), "$stamp")
    district = Content.styled(say(f"terms.district.{citizen.district}"), "$faded")
    passage = Content(citizen.detained)
    if speech:
        passage = spoken(say, speech, model.marked_in(citizen.id, speech))
    return DossierText(
        "lit-paper",
        lines(name, job, numbers),
        lines(name, Content.assemble(job, (say("terms.comma"), "$faded"), district), numbers),
        lines(name, numbers),
        [passage],
        face_of(say.edition, citizen.id),
        district,
        stamp_of(model, citizen),
    )


def stamp_of(model: DeskModel, citizen: CitizenCard, stamp: str = "") -> str:
    """In a case it gives their standing too, since the head may have to give way to the body."""
    say, terms = model.say, model.view.terms
    if terms is None:
        return stamp
    parts = filter(None, (stamp, say(f"terms.standing.{citizen.standing}")))
    return with_mark(terms, citizen.id, say("terms.comma").join(parts))


def case_text(model: DeskModel, case: CaseView, file_is: FileIs) -> DossierText:
    """Short of room, speech matters more than the file, and the file more than the arrest."""
    say, text = model.say, citizen_text(model, case.citizen)
    passage, knows = text.bodies[0], None
    april = say("table.stamp.april") if case.april else ""
    text = text._replace(stamp=stamp_of(model, case.citizen, april))
    if case.links:
        names = say.edition.words.series(map(say.edition.name, case.links))
        knows = Content.styled(say("table.citizen.knows", names=names), "$faded")
    if mark := marked_by(say, model.view.terms, case.citizen.id):
        knows = lines(knows, Content.styled(f"{MARK} {mark}", "$faded"))
    articles = articles_in(model.view.terms)
    file = [Content(describe.piece_line(say, piece, articles)) for piece in case.file]
    if file_is is FileIs.BESIDE:  # so there may be room for what the papers say
        file = [
            Content.assemble(
                (piece.material.name, "bold"),
                " ",
                _text_of(model, piece.material).stylize("$faded"),
            )
            for piece in case.file
        ]
    bodies = [lines(passage, BLANK, *file, knows)] if file or knows else []
    if file_is is not FileIs.BESIDE:
        bodies += lines(passage, *file, knows), lines(passage, *file)
    if file and file_is is FileIs.LISTED and case.citizen.id not in model.speech:
        return text._replace(bodies=[*bodies, lines(*file)])
    return text._replace(bodies=[*bodies, lines(passage, knows), passage])


def material_text(model: DeskModel, material: MaterialCard) -> DossierText:
    text = note_text(describe.with_article(model, material))
    stock, picture = STOCK_OF_KIND[material.kind], EMBLEM_OF_KIND[material.kind]
    return text._replace(stock=stock, picture=picture, bodies=[_text_of(model, material)])


def spoken(say: Wording, line: str, details: Sequence[DetailView]) -> Content:
    before, _, after = say("terms.quoted", text="\0").partition("\0")
    return Content.assemble(before, marked_line(line, details), after).stylize_before("italic")


def _text_of(model: DeskModel, material: MaterialCard) -> Content:
    return marked_line(material.text, model.marked_in(material.owner, material.text))


def note_text(blurb: describe.Blurb) -> DossierText:
    title = Content.styled(blurb.title.upper(), "bold")
    head = lines(title, Content.styled(blurb.subtitle, "$stamp"))
    bodies = [lines(*map(Content, blurb.lines))]
    if blurb.summary:
        bodies.append(Content(blurb.summary))
    return DossierText("paper", head, head, head, bodies)
