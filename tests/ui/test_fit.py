"""Nothing that was written is cut short in the middle of the table, at either size."""

import pytest

from minterm.ui.drawing.canvas import wrapped
from tests.ui.middle import cut_short_in_the_middle
from tests.ui.seated import SIZES


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_and_every_line_fits(edition, monkeypatch, size):
    assert not list(cut_short_in_the_middle(edition, monkeypatch, size))


def test_every_assignment_fits_its_card(edition):
    for card in edition.scenario.assignments.values():
        assert len(wrapped(card.goal, 20)) <= 2, card.goal
        assert len(card.name) <= 14, card.name
