"""The officer's own things at the sides: KPI, reputation, suspicion, the assignment, the piles."""

from textual.geometry import Region

from minterm.ui.desk.controls import KEY_OF_ZONE
from minterm.ui.desk.paint_cards import CardPainter
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import shortened, wrapped
from minterm.ui.drawing.colours import ALARM, BRASS, CHALK, DUST, INK, STAMP, Pen
from minterm.ui.shared.desk.spots import Spot, Zone

_PILE_STOCKS = {
    Zone.REQUISITION: colours.CARBON,
    Zone.HAND: colours.CARBON,
    Zone.FILE: colours.KRAFT,
    Zone.DISCARD: colours.BOARD,
    Zone.REPORT: colours.BOARD,
}


def paint_sides(painter: CardPainter) -> None:
    view = painter.seat.view
    _kpi(painter)
    _meter(painter, Zone.REPUTATION, view.reputation, "▮", BRASS)
    _meter(painter, Zone.SUSPICION, view.suspicion, "●", ALARM)
    _assignment(painter)
    figures = {
        Zone.HAND: str(len(view.boosts) + len(view.result_cards)),
        Zone.FILE: f"×{painter.seat.edition.words.tenths(view.multiplier_tenths)}",
        Zone.DISCARD: str(view.discard),
    }
    if view.terms:  # a case has no requisition row, and keeps its clock in that place
        figures[Zone.REQUISITION] = painter.say("case.clock", clock=view.terms.clock)
    for zone in _PILE_STOCKS:
        _pile(painter, zone, figures.get(zone, ""))


def _label(painter: CardPainter, zone: Zone, text: str) -> Region:
    """Write a name on the leather, and return the rest of its row."""
    area = painter.layout.spots[Spot(zone)]
    row = Region(area.x + 1, area.y, area.width - 1, 1)
    if painter.seat.cursor == Spot(zone):
        painter.canvas.write(area.x, row.y, f"▶{text}", Pen(INK, bold=True), BRASS)
    else:
        painter.canvas.line(row, 0, text, Pen(DUST))
    return row.shrink((0, 0, 0, len(text) + 1))


def _kpi(painter: CardPainter) -> None:
    view, canvas = painter.seat.view, painter.canvas
    rest = _label(painter, Zone.KPI, painter.say("table.kpi.label", kpi=view.kpi, quota=view.quota))
    face = "+1" if painter.layout.roomy else " "
    if painter.layout.roomy:
        rest = painter.layout.spots[Spot(Zone.KPI)].shrink((1, 0, 0, 1))
    for card in range(min(max(view.kpi, view.quota), rest.width // (len(face) + 1))):
        x = rest.x + (len(face) + 1) * card
        if card < view.kpi:
            canvas.write(x, rest.y, face, Pen(STAMP, bold=True), colours.LIT_PAPER)
        else:
            canvas.write(x, rest.y, "·" * len(face), Pen(DUST), colours.BOARD)


def _meter(painter: CardPainter, zone: Zone, level: int, pip: str, colour: str) -> None:
    rest = _label(painter, zone, painter.say(f"table.{zone}.title"))
    reading = f"{painter.say(f'table.{zone}.level', count=level)} "
    pips = pip * min(level, rest.width - len(reading))
    painter.canvas.line(rest, 0, (reading + pips).rstrip(), Pen(colour if level else DUST))


def _assignment(painter: CardPainter) -> None:
    say, order = painter.say, painter.seat.view.assignment
    spot, cap = Spot(Zone.ASSIGNMENT), say.cap(KEY_OF_ZONE[Zone.ASSIGNMENT])
    if terms := painter.seat.view.terms:
        first = terms.conditions[0]
        is_trial = first.source == "trial"
        name, goal = (first.name, first.rule) if is_trial else (say("case.terms.card"), first.name)
        _paint_order(painter, f"{cap} {name}", "", goal)
        return
    if order is None:
        painter.vacancy(
            spot, f"{cap} {say('table.assignment.none', count=painter.seat.view.assignments_left)}"
        )
        return
    progress = f"{order.progress}/{order.target}"
    _paint_order(painter, f"{cap} {order.name}", progress, None if order.met else order.goal)


def _paint_order(painter: CardPainter, title: str, progress: str, goal: str | None) -> None:
    """With no `goal` left, it is stamped as done."""
    canvas, say, spot = painter.canvas, painter.say, Spot(Zone.ASSIGNMENT)
    is_short = len(wrapped(goal or "", painter.layout.spots[spot].width - 2)) <= 2
    face = painter.lay(spot, colours.PAPER, top=is_short)
    if not painter.layout.roomy:  # the goal needs the row of the card's edge
        face = face.grow((0, 0, 1, 0))
        canvas.paste(
            face.x - 1, face.bottom - 1, [canvas.rows[face.y + 1][face.x - 1 : face.right + 1]]
        )
    canvas.line(face.shrink((0, len(progress) + 1, 0, 0)), 0, title, Pen(INK, bold=True))
    canvas.line(face, 0, progress, Pen(STAMP, bold=True), "right")
    if goal is None:
        props.stamp(canvas, face, -1, say("table.stamp.done"))
    else:
        canvas.paragraph(face.shrink((1, 0, 0, 0)), goal, Pen(INK))


def _pile(painter: CardPainter, zone: Zone, figure: str) -> None:
    say, canvas, view = painter.say, painter.canvas, painter.seat.view
    key = None if view.terms and zone is Zone.REQUISITION else KEY_OF_ZONE.get(zone)
    due = zone is Zone.REPORT and view.kpi >= view.quota
    cap, area = say.cap(key) if key else "", painter.layout.spots[Spot(zone)]
    title, short = say(f"table.{zone}.title"), say(f"table.{zone}.short")
    # The name gives way to the key and the figure, since the cursor shows it in full.
    room = area.width - 1 - painter.layout.roomy - sum(len(t) + 1 for t in (cap, figure) if t)
    name = title if painter.layout.roomy and len(title) <= room else shortened(short, room)
    if not painter.layout.roomy:
        text = " ".join(filter(None, (cap, name, figure)))
        _label(painter, zone, text)
        if key and painter.seat.cursor != Spot(zone):
            canvas.write(area.x + 1, area.y, text if due else cap, Pen(BRASS, bold=True))
        return
    stock = colours.LIT_PAPER if due else _PILE_STOCKS[zone]
    face = painter.lay(Spot(zone), stock)
    pen = Pen(CHALK if stock == colours.BOARD else INK)
    canvas.line(face, 0, f"{cap} {name}".lstrip(), pen)
    canvas.line(face, 0, figure, pen._replace(bold=True), "right")
