"""The major's note during the first case, laid wherever the table is not in use."""

from textual.geometry import Region

from minterm.ui.desk.layout import Layout
from minterm.ui.drawing import props
from minterm.ui.drawing.canvas import Canvas, below
from minterm.ui.drawing.colours import CARBON, FADED, INK, STAMP, Pen
from minterm.ui.drawing.slip import set_note
from minterm.ui.keys import Key
from minterm.ui.shared.desk.coach import Stage
from minterm.ui.shared.desk.seat import Seat
from minterm.ui.shared.desk.spots import MARKET, SLOTS, Spot, Zone

SUPERIOR = "stroyev"
# These speak of the top row, so the note must not lie on it.
OF_THE_MARKET = ("take", "take_harder", "forge")


def paint_coach(canvas: Canvas, layout: Layout, seat: Seat, stage: Stage, foot: int) -> None:
    """`foot` is the first row of the notices, which the note keeps clear of."""
    heading, said, keys = stage.words(seat.say)
    indent = props.PHOTO_WIDTH + 2 if layout.roomy else 0
    place = _place(layout, seat, stage)
    room = place.height - 5 if layout.roomy else min(place.bottom, foot) - place.y - 1
    rows = set_note(said, keys, place.width - indent - 4, room)
    canvas.wipe(place)
    if layout.roomy:
        face = props.card(canvas, place, CARBON).shrink((0, 1, 0, 1))
        canvas.paste(face.x, face.y + 1, props.photograph(seat.edition, SUPERIOR))
    else:  # with no room for edges, and growing if the words are long
        top = min(place.y, foot - len(rows) - 1)
        place = place.union(Region(place.x, top, place.width, len(rows) + 1))
        canvas.fill(place, CARBON)
        face = place.shrink((0, 2, 0, 2))
    text = face.shrink((0, 0, 0, indent))
    canvas.line(text, 0, heading.upper(), Pen(STAMP, bold=True))
    skip = seat.say("lessons.skip")
    canvas.line(face, -1 if layout.roomy else 0, skip, Pen(FADED if layout.roomy else INK), "right")
    row = face.bottom - 1 if layout.roomy else face.y
    canvas.hotspot(Region(face.right - len(skip), row, len(skip), 1), Key.SKIP)
    canvas.paste(text.x, below(text, 1).y + (layout.roomy and len(rows) < text.height - 2), rows)


def _place(layout: Layout, seat: Seat, stage: Stage) -> Region:
    spots, area = layout.spots, layout.area
    far_slots = spots[Spot(Zone.SLOT, SLOTS // 2)].union(spots[Spot(Zone.SLOT, SLOTS - 1)])
    market = spots[MARKET[0]].union(spots[MARKET[-1]])
    if layout.roomy:
        is_free = not any(seat.view.slots[SLOTS // 2 - 1 :])
        band = far_slots if is_free else market
        return Region(area.right - 75, band.y, 75, band.height)
    is_taking = seat.cursor in MARKET or (seat.holding and seat.holding.verb == "take")
    needs_market = not seat.view.action and (is_taking or stage.name in OF_THE_MARKET)
    return far_slots.grow((0, 0, 2, 0)) if needs_market else market
