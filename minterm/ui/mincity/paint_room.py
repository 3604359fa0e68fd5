"""The seats, the table between them, and the threads of who is against whom."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from minterm.gameplay.mincity.views import MinCityView, SeatView, StanceView
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, Rows
from minterm.ui.drawing.colours import BONE, BRASS, CHALK, DUST, FADED, INK, STAMP, Pen
from minterm.ui.drawing.pixels import pixel_art
from minterm.ui.drawing.threads import thread
from minterm.ui.mincity.layout import Layout
from minterm.ui.mincity.staging import Staging
from minterm.ui.shared.wording import Wording

AGATA = "mincity/agata"
_MARKS = {"dead": "†", "exiled": "→", "jailed": "#", "free": ""}
_GALOSHES = """
ffffffffffff
ffffffffffff
ffffffffffff
fuuuffuuufff
fuuuffuuufff
fuuuffuuufff
fuuuffuuufff
frrrffrrrfff
fkkkkfkkkkff
fkkkgkkkkgkf
fkkkkkkkkkkf
ssssssssssss
SSsSSSSSsSSS
SSSSSSSSSSSS
"""
_GALOSH_INKS = {
    "f": "#514f45",
    "u": "#988e79",
    "r": colours.STAMP,
    "k": "#17120e",
    "g": "#8d98a2",
    "s": "#8d98a2",
    "S": "#c9d0d4",
}


class SeatSpot(NamedTuple):
    seat: int


class Room(NamedTuple):
    """`lit` is the speaker, or the seat in focus. `face` is the photograph shown on the table."""

    seats: Sequence[SeatView]
    stances: Sequence[StanceView]
    is_night: bool
    lit: int | None
    face: str | None
    counts_votes: bool = False


def room_at_turn(view: MinCityView, focus: int, has_photographs: bool) -> Room:
    stances = () if view.over else view.stances
    face = None if stances or has_photographs else _face_of(view.seats[focus])
    return Room(view.seats, stances, view.phase == "night" and not view.over, focus, face)


def room_heard(staging: Staging, has_photographs: bool) -> Room:
    last, seats = staging.now[-1], staging.seats
    if last.news.type == "voted":
        return Room(seats, staging.stances, False, None, None, counts_votes=True)
    face = AGATA if last.line else None
    if last.speaker is not None:
        face = None if has_photographs else _face_of(seats[last.speaker])
    return Room(seats, staging.stances, last.phase == "night", last.news.fields.get("seat"), face)


def _face_of(seat: SeatView) -> str | None:
    """For the middle of the table, when the seats are too small to carry photographs."""
    return f"mincity/{seat.person}" if seat.person else None


def paint_room(canvas: Canvas, layout: Layout, room: Room, say: Wording) -> None:
    table = layout.table
    canvas.paste(table.x, table.y, _table_top(table.width, table.height, room.is_night))
    for stance in sorted(room.stances, key=lambda stance: room.lit in stance[:2]):
        _paint_thread(canvas, layout, stance, room.lit in (None, *stance[:2]))
    if room.face:
        x, y = (table.width - props.PHOTO_WIDTH) // 2, (table.height - props.PHOTO_HEIGHT) // 2
        canvas.paste(table.x + x, table.y + y, props.photograph(say.edition, room.face))
    votes = Counter(stance.target for stance in room.stances)
    for stance in room.stances:
        mark = str(votes[stance.target]) if room.counts_votes else "◆" if stance.against else "◇"
        colour = colours.ALARM if stance.against else colours.MOSS
        pen, ground = (Pen(BONE, True), STAMP) if room.counts_votes else (Pen(colour, True), None)
        x, y = layout.places[stance.target]
        canvas.write(
            x - room.counts_votes, y, f" {mark} " if room.counts_votes else mark, pen, ground
        )
    for number, seat in enumerate(room.seats):
        _paint_seat(canvas, layout, number, seat, number == room.lit, say)


def _paint_thread(canvas: Canvas, layout: Layout, stance: StanceView, is_bright: bool) -> None:
    start, end = layout.places[stance.seat], layout.places[stance.target]
    # Drawn towards the middle, so that one between neighbours does not run along the edge.
    middle = layout.table.center
    bend = tuple((middle[axis] - (start[axis] + end[axis]) / 2) * 0.4 for axis in (0, 1))
    bright = colours.ALARM if stance.against else colours.MOSS
    thread(canvas, start, end, bright if is_bright else DUST, (bend[0], bend[1]))


def _paint_seat(
    canvas: Canvas, layout: Layout, number: int, seat: SeatView, is_lit: bool, say: Wording
) -> None:
    area, is_out = layout.seats[number], seat.state != "free"
    stock = colours.KRAFT if seat.person is None else colours.PAPER
    stock = colours.WOOD if is_out else colours.LIT_PAPER if is_lit else stock
    face = props.card(canvas, area, stock, colours.GLEAM if is_lit else None)
    if layout.has_photographs:
        canvas.paste(face.x, face.y, _photograph(say, seat))
        if is_out:
            canvas.shade(Region(face.x, face.y, props.PHOTO_WIDTH, props.PHOTO_HEIGHT))
    canvas.line(face, -2, _MARKS[seat.state] + seat.name, Pen(DUST if is_out else INK, bold=True))
    colour = CHALK if is_out else INK if seat.role else FADED
    if seat.faction == "criminal":
        colour = colours.ALARM if is_out else STAMP
    canvas.line(face, -1, _caption(seat, say), Pen(colour, italic=not seat.role))
    if seat.accused or seat.caught:
        props.stamp(canvas, area, -1, say(f"lamp_room.{'accused' if seat.accused else 'liar'}"))
    elif seat.person is None:
        props.stamp(canvas, area, -1, say("lamp_room.you"), colours.OLD_BRASS)
    if is_lit:
        canvas.write(area.x, face.bottom - 2, "▸", Pen(INK, bold=True), BRASS)
    canvas.hotspot(area, SeatSpot(number))


def _caption(seat: SeatView, say: Wording) -> str:
    if seat.role:
        return say(f"mincity.role.{seat.role}.short")
    if seat.state == "jailed" or (seat.vouched and not seat.claim):
        return say("lamp_room.prisoner" if seat.state == "jailed" else "lamp_room.vouched")
    return (
        say("lamp_room.claim", role=say(f"mincity.role.{seat.claim}.short")) if seat.claim else ""
    )


def _photograph(say: Wording, seat: SeatView) -> Rows:
    if seat.person is None:
        return pixel_art(_GALOSHES.split(), _GALOSH_INKS)
    return props.photograph(say.edition, f"mincity/{seat.person}")


@lru_cache(4)
def _table_top(width: int, height: int, is_night: bool) -> Rows:
    """Rounded, with a rim, and by day a pool of lamplight."""

    def ink(x: int, y: int) -> str:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / (2 * height) - 1
        reach = abs(across) ** 5 + abs(down) ** 5
        if reach > 0.7:
            return "r" if reach <= 1 else "."
        return "l" if across**2 + down**2 < 0.33 else "w"

    inks = (colours.NIGHT_SKY, *colours.NIGHT) if is_night else (colours.TOOLING, *colours.DEAL)
    rows = ["".join(ink(x, y) for x in range(width)) for y in range(2 * height)]
    return pixel_art(rows, dict(zip("rwl", inks, strict=True)))
