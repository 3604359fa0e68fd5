"""The middle of the table: the card under the cursor, or the case being worked."""

from textual.geometry import Region

from minterm.gameplay.desk.views import ActionView, CaseView, CitizenCard, MaterialCard
from minterm.ui.desk.layout import Layout
from minterm.ui.desk.paint_cards import STOCKS
from minterm.ui.desk.paint_dossier import Dossier, paint_dossier
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below, wrapped
from minterm.ui.drawing.colours import STAMP, Pen
from minterm.ui.drawing.lines import BODY, HEAD, NEWS, shares
from minterm.ui.shared.desk import describe
from minterm.ui.shared.desk.describe import Blurb
from minterm.ui.shared.desk.seat import Seat


def paint_centre(canvas: Canvas, layout: Layout, seat: Seat, action: ActionView | None) -> None:
    """`action` is the one on show, which may have just ended."""
    card, say = describe.card_at(seat, seat.cursor), seat.say
    if seat.departure:
        how = say(f"table.stamp.{seat.departure.how}")
        paint_dossier(canvas, layout.dossier, seat, Dossier(seat.departure.citizen, stamp=how))
    elif isinstance(card, CaseView) and layout.roomy:
        names = seat.edition.words.series(map(seat.edition.name, card.links))
        knows = names and say("table.citizen.knows", names=names)
        paint_dossier(canvas, layout.dossier, seat, Dossier(card.citizen, knows=knows))
        if not action:
            _file(canvas, layout.beside, seat, card)
    elif isinstance(card, CaseView):
        file = [describe.piece_line(say, piece) for piece in card.file]
        paint_dossier(canvas, layout.dossier, seat, Dossier(card.citizen, file))
    elif isinstance(card, CitizenCard):
        paint_dossier(canvas, _alone(layout), seat, Dossier(card))
    elif isinstance(card, MaterialCard):
        _note(canvas, layout, describe.material_blurb(seat, card), STOCKS[card.kind])
    elif blurb := describe.place_blurb(seat, seat.cursor):
        _note(canvas, layout, blurb, colours.PAPER)


def _alone(layout: Layout) -> Region:
    """Where a card lies when nothing lies beside it."""
    return layout.dossier.translate((layout.beside.width // 2, 0))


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
        is_short = len(piece.material.name) <= slip.width - 2
        face = props.card(canvas, slip, STOCKS[piece.material.kind], top=is_short)
        canvas.paragraph(face.shrink((0, 0, 1, 0)), piece.material.name, HEAD)
        source = f"{piece.material.value} {describe.piece_source(say, piece)}"
        canvas.line(face, -1, source, NEWS if piece.protest_upheld else BODY)
        if piece.secured:
            props.stamp_beside(
                canvas, face, (max(12, len(source) + 1), 0), say("table.stamp.secured")
            )


def _note(canvas: Canvas, layout: Layout, blurb: Blurb, stock: str) -> None:
    area = _alone(layout)
    text = props.card(canvas, area, stock, top=area.height > 9).shrink((0, 2, 0, 2))
    needs = [len(wrapped(line, text.width)) for line in blurb.lines]
    spare = text.height - 1 - len(wrapped(blurb.subtitle, text.width)) - sum(needs)
    text = below(text, int(text.height > 8 and spare > 0))
    canvas.line(text, 0, blurb.title.upper(), HEAD)
    rest = canvas.paragraph(below(text, 1), blurb.subtitle, Pen(STAMP))
    rest = below(rest, int(sum(needs) < rest.height))
    for line, rows in zip(blurb.lines, shares(rest.height, needs), strict=True):
        canvas.paragraph(rest.crop_size((rest.width, rows)), line, BODY)
        rest = below(rest, rows)
