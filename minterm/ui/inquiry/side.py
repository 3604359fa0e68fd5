"""Beside the prose: the map of places, and the clues in hand."""

from collections.abc import Sequence

from textual.geometry import Region

from minterm.gameplay.inquiry.views import ClueView, InquiryView, PlaceView
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below, wrapped
from minterm.ui.drawing.colours import BRASS, DUST, FADED, INK, STAMP, Pen
from minterm.ui.drawing.threads import thread
from minterm.ui.keys import Key
from minterm.ui.shared.wording import Wording

USUAL_PLACE = 16


def paint_side(
    canvas: Canvas, area: Region, view: InquiryView, say: Wording, fresh: set[str]
) -> None:
    """`fresh` are the clues that have only just been found."""
    if view.places:
        step = 3 if area.height > 30 else 2
        rows = min(len(view.places) * step + 1, area.height * 3 // 5)
        sheet = area.crop_size((area.width, rows))
        _map(canvas, props.card(canvas, sheet, colours.NEWSPRINT), view.places)
        area = below(area, sheet.height)
    canvas.hotspot(area, Key.BOARD)
    text = area.shrink((0, 1, 0, 1))
    heading, versions = say("inquiry.clues"), say("inquiry.versions", count=len(view.versions))
    canvas.line(text, 0, heading.upper(), Pen(BRASS, bold=True))
    if view.clues:
        row = int(len(heading) + len(versions) >= text.width)
        canvas.line(text, row, versions, Pen(DUST), "left" if row else "right")
        _clues(canvas, below(area, row + 1), view.clues, fresh)
    else:
        canvas.paragraph(below(text, 1), say("inquiry.no_clues"), Pen(DUST))


def _clues(canvas: Canvas, area: Region, clues: Sequence[ClueView], fresh: set[str]) -> None:
    """Cards with their notes if there is room for every note whole, else titles, else strips."""
    room = area.height // len(clues)
    whole = 2 + max(len(wrapped(clue.note, area.width - 2)) for clue in clues)
    height = whole if whole <= room else max(1, min(2, room))
    for row, clue in enumerate(clues[-area.height :]):
        slip = Region(area.x, area.y + row * height, area.width, height)
        stock = colours.LIT_PAPER if clue.id in fresh else (colours.PAPER, colours.KRAFT)[row % 2]
        if height > 1:
            face = props.card(canvas, slip, stock, top=False)
        else:
            canvas.fill(face := slip.shrink((0, 1, 0, 1)), stock)
        canvas.line(face, 0, f"{'▸' * (clue.id in fresh)}{clue.title}", Pen(INK, bold=True))
        canvas.paragraph(below(face, 1), clue.note, Pen(FADED, italic=True))


def _map(canvas: Canvas, area: Region, places: Sequence[PlaceView]) -> None:
    """The places down a crooked street, with the roads that are open now curving between them."""
    if len(places) > area.height:
        places = sorted(places, key=lambda place: (not place.here, not place.open))[: area.height]
    step = min(3, max(1, (area.height - 1) // max(1, len(places) - 1)))
    top = area.y + (area.height - step * (len(places) - 1) - 1) // 2
    longest = max(USUAL_PLACE, *(len(place.name) for place in places))
    gutter = max(2, area.width - longest - 3)
    points = [(area.x + gutter + n % 2, top + n * step) for n in range(len(places))]
    here = next((point for point, place in zip(points, places, strict=True) if place.here), None)
    for (x, y), place in zip(points, places, strict=True):
        if here and place.open:
            reach = (gutter - 1) * min(1, 0.25 + abs(y - here[1]) / area.height)
            thread(canvas, here, (x, y), FADED, (-reach, 0))
    for (x, y), place in zip(points, places, strict=True):
        pen = Pen(STAMP, bold=True) if place.here else Pen(INK if place.open else FADED)
        mark = "◉" if place.here else "●" if place.visited else "○"
        canvas.write(x, y, mark, pen)
        canvas.paragraph(Region(x + 2, y, area.width, step).intersection(area), place.name, pen)
