"""Which keepsakes one campaign can offer."""

from collections import Counter

from minterm.rules.quarter.campaign import HeldKeepsake
from minterm.rules.quarter.keepsakes import in_stock, lay_out_keepsakes
from minterm.rules.quarter.triggers.written import Family
from tests.case_rig import CaseRig


def stock(journey, seed):
    journey.chance.seed = seed
    return in_stock(journey)


def test_each_seed_stocks_its_own_part_of_every_family_and_leaves_none_out_for_good():
    journey = CaseRig().journey
    written, most = journey.script.keepsakes, journey.numbers.halts.family_stock
    stocks = [stock(journey, seed) for seed in range(20)]
    for each in stocks:
        assert Counter(written[id].family for id in each) == dict.fromkeys(Family, most)
    assert len(set(map(frozenset, stocks))) == len(stocks)
    assert set().union(*stocks) == set(written)


def test_the_stock_is_all_that_is_laid_out_whatever_is_held_and_stays_the_same():
    rig = CaseRig().enter("shop")
    journey, before = rig.journey, in_stock(rig.journey)
    stranger, held = min(journey.script.keepsakes.keys() - before), min(before)
    rig.campaign.keepsakes, journey.halt.cards = [HeldKeepsake(stranger), HeldKeepsake(held)], []
    assert lay_out_keepsakes(journey, 100) == len(before) - 1
    assert set(journey.halt.cards) == before - {held}
    assert in_stock(journey) == before
