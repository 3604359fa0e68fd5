"""What the Quarter does to forgery: a small tray, and a harsher review after the first act."""

import pytest

from minterm.rules.cards import Provenance
from minterm.rules.history import SuspicionRose
from minterm.rules.officer_and_city import Piece
from tests.route import Route


@pytest.mark.parametrize("trial", [None, "stocktaking"])
def test_a_case_has_a_small_tray_or_none(trial):
    route = Route()
    route.case(trial=trial)
    case, tray = route.view.case, route.edition.scenario.quarter().numbers.case.tray
    assert len(case.materials) + case.material_deck == (0 if trial else tray)


@pytest.mark.parametrize(("act", "reasons"), [(1, ["review"]), (2, ["review", "example"])])
def test_an_example_is_made_of_a_noticed_forgery_after_the_first_act(act, reasons):
    route = Route()
    citizen, table = route.case(), route.state.activity
    route.campaign.act, route.campaign.summons.alibis[citizen] = act, 1
    table.slots[0].file.append(Piece(table.materials.deck.pop(), Provenance.GENERAL, secured=True))
    case = type(route.game.inner)(route.edition, route.state)
    route.state.chance.queued = [6, 6]
    assert case.do("hand_over", slot=0).refusal is None
    rises = [each for each in route.state.history if isinstance(each, SuspicionRose)]
    assert [(each.reason, each.amount) for each in rises] == [(reason, 1) for reason in reasons]
