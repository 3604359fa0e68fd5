"""The middle of the table: the card under the cursor, or the case being worked."""

from textual.geometry import Region

from minterm.gameplay.desk.views import ActionView, CaseView, CitizenCard, MaterialCard, PieceView
from minterm.ui.desk import describe
from minterm.ui.desk.describe import Blurb
from minterm.ui.desk.layout import Layout
from minterm.ui.desk.paint_cards import STOCKS
from minterm.ui.desk.seat import Seat
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below, wrapped
from minterm.ui.drawing.colours import FADED, INK, STAMP, Pen


def paint_centre(canvas: Canvas, layout: Layout, seat: Seat, action: ActionView | None) -> None:
    """`action` is the one on show, which may have just ended."""
    card = describe.card_at(seat, seat.cursor)
    if seat.departure:
        face = _dossier(canvas, layout, seat, seat.departure.citizen, ())
        how = seat.say(f"table.stamp.{seat.departure.how}")
        props.stamp(canvas, Region(face.x, face.y, props.PHOTO_WIDTH + 2, face.height), 6, how)
    elif isinstance(card, CaseView):
        face = _dossier(canvas, layout, seat, card.citizen, () if layout.roomy else card.file)
        if layout.roomy and card.links:
            names = seat.edition.words.series(map(seat.edition.name, card.links))
            knows = seat.say("table.citizen.knows", names=names)
            canvas.line(face.shrink((0, 1, 0, 1)), -1, knows, Pen(FADED))
        if layout.roomy and not action:
            _file(canvas, layout.beside, seat, card)
    elif isinstance(card, CitizenCard):
        _dossier(canvas, layout, seat, card, (), wide=True)
    elif isinstance(card, MaterialCard):
        _note(canvas, layout, describe.material_blurb(seat, card), STOCKS[card.kind])
    elif blurb := describe.place_blurb(seat, seat.cursor):
        _note(canvas, layout, blurb, colours.PAPER)


def _alone(layout: Layout) -> Region:
    """Where a card lies when nothing lies beside it."""
    return layout.dossier.translate((layout.beside.width // 2, 0))


def _dossier(
    canvas: Canvas,
    layout: Layout,
    seat: Seat,
    citizen: CitizenCard,
    file: tuple[PieceView, ...],
    wide: bool = False,
) -> Region:
    say = seat.say
    area = _alone(layout) if wide else layout.dossier
    face = props.card(canvas, area, colours.LIT_PAPER, top=area.height > 9)
    canvas.paste(face.x + 1, face.y, props.photograph(seat.edition, citizen.id))
    margin = Region(
        face.x + 1, face.y + props.PHOTO_HEIGHT, props.PHOTO_WIDTH, face.height - props.PHOTO_HEIGHT
    )
    canvas.line(margin, 0, say(f"terms.district.{citizen.district}"), Pen(FADED), "centre")
    text = face.shrink((0, 1, 0, props.PHOTO_WIDTH + 2))
    canvas.line(
        text,
        0,
        say("table.citizen.heading", name=citizen.name, age=citizen.age),
        Pen(INK, bold=True),
    )
    standing = say(f"terms.standing.{citizen.standing}")
    canvas.line(text, 1, say("table.citizen.job", job=citizen.job, standing=standing), Pen(FADED))
    numbers = say(
        "table.citizen.numbers",
        alibi=citizen.alibi,
        fear=citizen.fear,
        resistance=citizen.resistance,
    )
    canvas.line(text, 2, numbers, Pen(STAMP))
    speech = seat.speech.get(citizen.id)
    passage = say("terms.quoted", text=speech) if speech else citizen.detained
    rest = below(text, 3)
    if speech or len(wrapped(passage, rest.width)) + len(file) <= rest.height or not file:
        rest = below(rest, int(len(wrapped(passage, rest.width)) + len(file) < rest.height))
        rest = canvas.paragraph(rest, passage, Pen(INK, italic=bool(speech)))
    if len(file) <= rest.height:
        for row, piece in enumerate(file, -len(file)):
            canvas.line(rest, row, describe.piece_line(say, piece), Pen(FADED if speech else INK))
    return face


def _file(canvas: Canvas, area: Region, seat: Seat, case: CaseView) -> None:
    """The three places of a file, each with its paper or empty."""
    say, places = seat.say, seat.say.figure("table_file_places")
    for place in range(places):
        slip = Region(area.x, area.y + 4 * place, area.width, 4)
        if place >= len(case.file):
            inside = props.outline(canvas, slip)
            wanted = place < case.citizen.alibi
            canvas.line(
                inside, 0, say("table.piece.wanted") if wanted else "", Pen(colours.DUST), "centre"
            )
            continue
        piece = case.file[place]
        face = props.card(canvas, slip, STOCKS[piece.material.kind])
        canvas.line(face, 0, piece.material.name, Pen(INK, bold=True))
        source = f"{piece.material.value} {describe.piece_source(say, piece)}"
        canvas.line(face, 1, source, Pen(STAMP, bold=True) if piece.protest_upheld else Pen(INK))
        if piece.secured:
            props.stamp(canvas, face.shrink((0, 0, 0, 12)), 1, say("table.stamp.secured"))


def _note(canvas: Canvas, layout: Layout, blurb: Blurb, stock: str) -> None:
    area = _alone(layout)
    text = props.card(canvas, area, stock, top=area.height > 9).shrink((0, 2, 0, 2))
    text = below(text, int(text.height > 8))
    canvas.line(text, 0, blurb.title.upper(), Pen(INK, bold=True))
    rest = canvas.paragraph(below(text, 1), blurb.subtitle, Pen(STAMP))
    needed = sum(len(wrapped(line, rest.width)) for line in blurb.lines)
    if needed < rest.height:
        rest = below(rest, 1)
    for line in blurb.lines:
        rows = (
            rest.height if needed <= rest.height or len(blurb.lines) == 1 else min(1, rest.height)
        )
        used = rows - canvas.paragraph(rest.crop_size((rest.width, rows)), line, Pen(INK)).height
        rest = below(rest, used)
