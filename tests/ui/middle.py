"""Puts every card and every place under the cursor, and looks at the middle of the table."""

from textual.geometry import Region

from minterm.gameplay.desk.faces import citizen_card, material_card
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.cards import find_id
from minterm.storage.checks.citizen import IS_SPOKEN
from minterm.storage.checks.fields import texts
from minterm.ui.desk.layout import layout_for
from minterm.ui.desk.paint_centre import paint_centre
from minterm.ui.drawing.canvas import Canvas
from minterm.ui.drawing.props import leather
from minterm.ui.shared.desk import describe
from minterm.ui.shared.desk.seat import Seat


def cut_short_in_the_middle(edition, monkeypatch, size):
    seat, layout = Seat(DeskGame.new(edition, 0)), layout_for(Region(0, 0, *size))

    def is_cut(card):
        monkeypatch.setattr(describe, "card_at", lambda *_: card)
        canvas = Canvas(leather(*size))
        paint_centre(canvas, layout, seat, None)
        return "…" in {cell[0] for row in canvas.rows for cell in row}

    cast = edition.scenario.cast
    for material in (*edition.scenario.materials, *map(find_id, cast)):
        if is_cut(material_card(edition, material)):
            yield material
    for id, citizen in cast.items():
        lines = [text for place, text in texts(citizen) if IS_SPOKEN.match(place)]
        for speech in ({}, {id: max(lines, key=len)}):
            seat.speech = speech
            if is_cut(citizen_card(edition, id)):
                yield id
    for spot in layout.spots:
        seat.cursor = spot
        # These two list their cards a line each, and `?` has them in full.
        if is_cut(None) and spot.zone not in ("hand", "requisition"):
            yield spot
