"""Cases on the route: the conditions, and what a case leaves behind."""

import pytest

from minterm.rules.quarter.conditions import adjusted
from tests.case_rig import CaseRig, charge
from tests.rig import MISS
from tests.route import Route

SIGNS = (3, 4)


def test_every_condition_changes_the_rules_and_there_are_enough_of_each(edition):
    script, tuning = edition.scenario.quarter(), edition.scenario.tuning
    conditions, usual = script.conditions, adjusted(tuning, script.conditions.acts[:1])
    every = [
        *conditions.districts.values(),
        *conditions.trials.values(),
        *conditions.reprimands.values(),
    ]
    every += [
        c for patron in script.patrons.values() for c in (patron.price, *patron.favours.values())
    ]
    assert all(adjusted(usual, [condition]) != usual for condition in every)
    assert min(len(conditions.trials), len(conditions.reprimands)) >= 8
    assert len(script.patrons) >= 6


def test_no_heap_of_conditions_closes_the_honest_way(edition):
    conditions = edition.scenario.quarter().conditions
    for trial in conditions.trials:
        route = Route()
        route.campaign.reprimands = list(conditions.reprimands)
        route.enter("case", district="pits", trial=trial)
        market, cast = route.state.activity.citizens, edition.scenario.cast
        market.open, market.deck = (
            [next(id for id in market.open + market.deck if cast[id].alibi == 1)],
            [],
        )
        route.do("take_citizen", index=0)
        if trial == "group-case":
            route.roll("link", (2, 5))
        route.roll("search", (1, 3))
        source = next(
            n for n, slot in enumerate(route.view.case.slots) if hasattr(slot, "material")
        )
        route.do("attach", source=source, slot=0)
        route.roll("stitch", route.view.case.slots[0].file[0].material.pair, piece=0)
        route.do("hand_over", slot=0)
        assert route.view.case.kpi == 1


@pytest.mark.parametrize(
    ("trial", "code"), [("procurator", "no_confessions"), ("group-case", "link_first")]
)
def test_a_trial_can_forbid_a_confession(trial, code):
    route = Route()
    route.case(trial=trial)
    assert route.refusal("confess", slot=0) == code


def test_no_number_of_rolls_costs_anything_by_itself():
    route = Route()
    route.case()
    for _ in range(30):
        route.state.city.met[route.view.case.slots[0].citizen.id].resistance = 0
        route.roll("search", MISS)
    assert (route.view.suspicion, route.view.reputation) == (0, 2)


def test_a_met_quota_pays_and_offers_one_card_of_three():
    rig = CaseRig(asks=charge("alike", 2)).enter()
    rig.secure("ann", "own"), rig.jail("ann"), rig.close()
    view = rig.game.view
    assert (view.kpi, rig.standing, len(view.halt.cards)) == (1, (2, 0), 3)
    rig.do("take_card", index=0)
    assert rig.game.view.boosts == view.halt.cards[:1]
    assert [offer.verb for offer in rig.game.offers] == ["leave"]


def test_walking_away_costs_a_reprimand_and_two_suspicion_and_sends_everybody_home():
    route = Route()
    citizen = route.case()
    route.close()
    assert (len(route.campaign.reprimands), route.view.suspicion, route.view.halt.cards) == (
        1,
        2,
        (),
    )
    assert route.state.city.met[citizen].whereabouts == "released"


def test_a_death_in_custody_comes_out_only_as_the_case_closes():
    rig = CaseRig().enter()
    for dice in [MISS] * 12 + [SIGNS]:
        rig.act("confess", *dice, slot=rig.seated("ann"))
    assert rig.standing[1] == 0
    assert "died_in_custody" in rig.close()
    assert rig.standing[1] == 2


def test_a_district_remembers_force_up_to_three_and_it_shows_on_the_cards(edition):
    route = Route()
    for remembered in (1, 2, 3, 3):
        route.case("boom")
        route.roll("confess", SIGNS)
        route.close()
        route.do("leave")
        assert route.view.districts["boom"].memory == remembered
    route.enter("case", district="boom")
    for card in route.view.case.citizens:
        assert card.resistance == min(6, edition.scenario.cast[card.id].resistance + 3)


def test_suspicion_ten_ends_the_campaign_in_mid_case_with_the_whole_audit():
    route = Route()
    route.officer.suspicion = 9
    route.case()
    route.roll("search", (1, 4))
    audit = route.game.audit()
    assert (route.view.over, route.game.offers) == (True, ())
    assert (audit.fate, audit.epilogue[7].id, route.game.summary().finished) == (
        "detained",
        "totals",
        False,
    )
