"""The three rows of cards: the market, the slots and the actions."""

from textual.geometry import Region

from minterm.gameplay.desk.faces import pair_text
from minterm.gameplay.desk.views import CaseView, CitizenCard, MaterialCard
from minterm.ui.desk.layout import Layout, widened
from minterm.ui.drawing import colours, props
from minterm.ui.drawing.canvas import Canvas, below, wrapped
from minterm.ui.drawing.colours import BRASS, CHALK, DUST, FADED, GLEAM, INK, MOSS, STAMP, Pen
from minterm.ui.shared.desk.describe import card_at, piece_mark
from minterm.ui.shared.desk.seat import Seat
from minterm.ui.shared.desk.spots import ACTIONS, Spot, Zone, number_of

STOCKS = {"fact": colours.NEWSPRINT, "evidence": colours.KRAFT, "find": colours.BONE}


class CardPainter:
    def __init__(self, canvas: Canvas, layout: Layout, seat: Seat) -> None:
        self.canvas = canvas
        self.layout = layout
        self.seat = seat
        self.say = seat.say
        self._targets = seat.targets()
        actions = [Spot(Zone.ACTION, place) for place in range(len(ACTIONS))]
        # A key, a space and two edges.
        needs = [len(self._action_name(key)) + 4 for key in ACTIONS]
        cards = widened([layout.spots[spot] for spot in actions], needs)
        self._areas = layout.spots | dict(zip(actions, cards, strict=True))

    def paint(self) -> None:
        for spot, area in self._areas.items():
            if spot.zone is Zone.ACTION:
                self._action(spot)
            elif spot.zone in (Zone.CITIZEN_DECK, Zone.MATERIAL_DECK):
                self._deck(spot)
            elif spot.zone in (Zone.CITIZENS, Zone.MATERIALS, Zone.SLOT):
                self._card(spot)
            self.canvas.hotspot(area, spot)
        for spot in self._targets:
            area = self._areas[spot]
            self.canvas.write(
                area.x + area.width // 2 - 1,
                area.bottom - 1,
                f"▲{number_of(spot)}",
                Pen(INK, bold=True),
                MOSS,
            )

    def lay(self, spot: Spot, stock: str, top: bool = True) -> Region:
        glow = (
            GLEAM if spot == self.seat.cursor else colours.BAIZE if spot in self._targets else None
        )
        if spot == self.seat.cursor and stock == colours.PAPER:
            stock = colours.LIT_PAPER
        area = self._areas[spot]
        face = props.card(self.canvas, area, stock, glow, top=top and self.layout.roomy)
        if spot == self.seat.cursor:
            row = face.y + (face.height - 1) // 2
            self.canvas.write(area.x, row, "▶", Pen(INK), GLEAM)
            self.canvas.write(area.right - 1, row, "◀", Pen(INK), GLEAM)
        return face

    def vacancy(self, spot: Spot, label: str) -> None:
        chosen = spot == self.seat.cursor
        area = self._areas[spot]
        inside = props.outline(self.canvas, area, GLEAM if chosen else colours.TOOLING, chosen)
        pen = Pen(GLEAM if chosen else colours.OLD_BRASS)
        extra = max(0, len(wrapped(label, inside.width)) - 1)
        rows = below(inside, max(0, inside.height - extra) // 2)
        self.canvas.paragraph(rows, label, pen, "centre")

    def _card(self, spot: Spot) -> None:
        if spot.zone is Zone.SLOT and spot.place >= len(self.seat.view.slots):
            self.vacancy(spot, "×")
            return
        card = card_at(self.seat, spot)
        number = str(spot.place + 1) if spot.zone is Zone.SLOT else ""
        if card is None:
            self.vacancy(spot, number)
        elif isinstance(card, MaterialCard):
            self._material(spot, card, number)
        elif isinstance(card, CitizenCard):
            self._stranger(spot, card)
        else:
            self._case(spot, card, number)

    def _deck(self, spot: Spot) -> None:
        view, canvas = self.seat.view, self.canvas
        count = view.citizen_deck if spot.zone is Zone.CITIZEN_DECK else view.material_deck
        if not count:
            self.vacancy(spot, "")
            return
        face = self.lay(spot, colours.CARD_BACK)
        canvas.fill(face, None, "╳", Pen("#7a3f3c"))
        if self.layout.roomy:
            label = Region(face.x, face.y + 3, face.width, 3)
            canvas.fill(label, colours.PAPER)
            canvas.line(
                label,
                0,
                self.say(f"table.{spot.zone}.label").upper(),
                Pen(INK, bold=True),
                "centre",
            )
            canvas.line(label, 1, "─" * (face.width - 4), Pen(FADED), "centre")
            canvas.line(label, 2, str(count), Pen(INK), "centre")
        else:
            canvas.line(face, 1, f"{count:^{face.width}}", Pen(CHALK, bold=True))

    def _stranger(self, spot: Spot, citizen: CitizenCard) -> None:
        canvas, face = self.canvas, self.lay(spot, colours.PAPER)
        if self.layout.roomy:
            canvas.paste(face.x, face.y, props.photograph(self.seat.edition, citizen.id))
        else:
            canvas.line(face, 0, self.seat.edition.given(citizen.id), Pen(INK))
        canvas.line(face, -2, citizen.surname, Pen(INK, bold=True))
        canvas.line(face, -1, self.say("table.citizen.alibi", count=citizen.alibi), Pen(STAMP))

    def _case(self, spot: Spot, case: CaseView, number: str) -> None:
        canvas, face, citizen = self.canvas, self.lay(spot, colours.PAPER), case.citizen
        places = "".join(map(piece_mark, case.file)).ljust(
            self.say.figure("table_file_places"), "·"
        )
        alibi = self.say("table.citizen.alibi", count=citizen.alibi)
        canvas.line(face.shrink((0, len(places), 0, 0)), -1, alibi, Pen(STAMP))
        canvas.line(face, -1, places, Pen(INK), "right")
        if self.layout.roomy:
            canvas.paste(face.x, face.y, props.photograph(self.seat.edition, citizen.id))
            canvas.line(face, -2, citizen.surname, Pen(INK, bold=True))
            self._number(face, number)
            if not case.missing:
                props.stamp(canvas, face, props.PHOTO_HEIGHT - 1, self.say("table.stamp.ready"))
            return
        canvas.line(face, 0, f"{number} {citizen.surname}", Pen(INK, bold=True))
        if not case.missing:
            taken = len(alibi) + 1, len(places) + 1
            props.stamp_beside(canvas, face, taken, self.say("table.stamp.ready"))

    def _number(self, face: Region, number: str) -> None:
        if number:
            self.canvas.write(face.x, face.y, number, Pen(INK, bold=True), colours.PAPER)

    def _material(self, spot: Spot, material: MaterialCard, number: str) -> None:
        canvas, say = self.canvas, self.say
        face = self.lay(spot, STOCKS[material.kind])
        value, name = say("table.material.value", value=material.value), Pen(INK, bold=True)
        source = say(f"terms.kind.{material.kind}")
        if material.owner:
            source = say("table.material.owner", surname=self.seat.edition.surname(material.owner))
        canvas.line(face, -1, value, Pen(STAMP))
        if self.layout.roomy:
            canvas.line(face, 0, number, name)
            kind = say(f"terms.kind.{material.kind}").upper()
            canvas.line(face.shrink((0, 0, 0, len(number))), 0, kind, Pen(FADED), "right")
            body = canvas.paragraph(below(face, 1).shrink((0, 0, 2, 0)), material.name, name)
            canvas.paragraph(body, material.text, Pen(FADED, italic=True))
            canvas.line(face, -2, source if material.owner else "╌" * face.width, Pen(FADED))
            pair, pen = pair_text(material.pair), Pen(INK if material.owner else FADED)
            row = face.bottom - (len(value) + len(pair) < face.width)
            canvas.write(face.right - len(pair), row, pair, pen, STOCKS[material.kind])
        elif number:
            canvas.line(face, 0, f"{number} {material.name}", name)
            canvas.line(face.shrink((0, 0, 0, len(value) + 1)), -1, source, Pen(FADED), "right")
        else:
            canvas.paragraph(face.shrink((0, 0, 1, 0)), material.name, name)

    def _action_name(self, key: str) -> str:
        return self.say(f"terms.action.{key}" if self.layout.roomy else f"table.action.{key}.short")

    def _action(self, spot: Spot) -> None:
        key, face = ACTIONS[spot.place], self.lay(spot, colours.BOARD)
        name = self._action_name(key)
        usable = bool(self.seat.offers(key))
        left = face.x + max(0, (face.width - len(name) - 2) // 2)
        self.canvas.write(left, face.y, self.say.cap(key), Pen(BRASS, bold=True))
        label = Region(left + 2, face.y, face.right - left - 2, 1)
        self.canvas.line(label, 0, name.upper(), Pen(CHALK, bold=True) if usable else Pen(DUST))
