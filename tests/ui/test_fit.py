"""Nothing that was written is cut short in the middle of the table, at either size."""

import pytest
from textual.geometry import Region

from minterm.gameplay.desk.faces import citizen_card, material_card
from minterm.gameplay.desk.game import DeskGame
from minterm.rules.cards import find_id
from minterm.storage.checks.citizen import IS_SPOKEN
from minterm.storage.checks.folder import texts
from minterm.ui.desk import describe
from minterm.ui.desk.layout import layout_for
from minterm.ui.desk.paint_centre import paint_centre
from minterm.ui.desk.seat import Seat
from minterm.ui.drawing.canvas import Canvas, wrapped
from minterm.ui.drawing.props import leather
from tests.ui.seated import SIZES


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_and_every_line_fits(edition, monkeypatch, size):
    seat, layout = Seat(DeskGame.new(edition, 0)), layout_for(Region(0, 0, *size))

    def is_whole(card):
        monkeypatch.setattr(describe, "card_at", lambda *_: card)
        canvas = Canvas(leather(*size))
        paint_centre(canvas, layout, seat, None)
        return "…" not in {cell[0] for row in canvas.rows for cell in row}

    cast = edition.scenario.cast
    for material in (*edition.scenario.materials, *map(find_id, cast)):
        assert is_whole(material_card(edition, material)), material
    for id, citizen in cast.items():
        lines = [text for place, text in texts(citizen) if IS_SPOKEN.match(place)]
        for speech in ({}, {id: max(lines, key=len)}):
            seat.speech = speech
            assert is_whole(citizen_card(edition, id)), id
    for spot in layout.spots:
        seat.cursor = spot
        assert is_whole(None) or spot.zone in ("hand", "requisition"), spot


def test_every_assignment_fits_its_card(edition):
    for card in edition.scenario.assignments.values():
        assert len(wrapped(card.goal, 20)) <= 2, card.goal
        assert len(card.name) <= 14, card.name
