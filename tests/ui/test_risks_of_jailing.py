"""The question before a handing over names what the reviewer can really cost."""

import pytest

from minterm.gameplay.modes import open_game
from minterm.rules.cards import Provenance
from minterm.rules.officer_and_city import Piece
from minterm.rules.quarter.acts import standing_now
from tests.route import Route
from tests.ui.player import words_after


@pytest.mark.parametrize(("act", "each", "is_near"), [(1, 1, False), (2, 2, True)])
def test_a_noticed_forgery_is_priced_as_the_act_prices_it(act, each, is_near):
    route = Route()
    route.campaign.act, route.campaign.closed = act, [standing_now(route.state)] * (act - 1)
    route.case()
    papers = list(route.edition.scenario.materials)[:3]
    kinds = (Provenance.OWN, Provenance.GENERAL, Provenance.GENERAL)
    file = route.state.activity.slots[0].file
    file += (Piece(paper, kind, secured=True) for paper, kind in zip(papers, kinds, strict=True))
    route.state.officer.suspicion = 6
    (asked,) = words_after(open_game(route.edition, route.state), "h")
    assert f"for {each} suspicion each. Two noticed would raise the floor." in asked
    assert ("arrested" in asked) == is_near
