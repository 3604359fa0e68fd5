"""Questions and help give the prices that the rules will really take, and give them once."""

import pytest

from minterm.gameplay.desk.views import DecisionView
from minterm.rules.quarter.campaign import HeldKeepsake
from minterm.ui.shared.desk import prompts
from minterm.ui.shared.desk.model import DeskModel
from minterm.ui.shared.topics import rule
from minterm.ui.shared.wording import Wording
from tests.route import Route
from tests.ui.player import words_after
from tests.ui.test_case import a_case, refreshed, with_a_file

FULL = [(9, "reputation +3"), (11, "reputation +1"), (12, "no reputation (yours is full)")]


def model_of(route):
    return DeskModel(refreshed(route).game.inner, Wording(route.edition))


def help_on(route, topic):
    return " ".join(paragraph.text for paragraph in rule(model_of(route).say, topic).blocks)


@pytest.mark.parametrize(("held", "gain"), FULL)
def test_staying_on_promises_only_the_reputation_that_there_is_room_for(held, gain):
    route = with_a_file(a_case())
    route.state.activity.quota, route.officer.reputation = 0, held
    handing_over, closing = words_after(refreshed(route).game, "h", "escape e")
    assert f"no KPI, {gain}, suspicion +1" in handing_over
    assert "can displace a lesser one in the score" in handing_over
    assert f"brings {gain} and suspicion +1" in closing


def test_a_deal_promises_only_the_reputation_that_there_is_room_for():
    route = a_case()
    route.do("take_citizen")
    route.officer.reputation = 11
    model = model_of(route)
    deal = DecisionView(kind="deal", line="", reputation=4, suspicion=1, gives_name=False)
    prompts.decision(model, 0, deal)
    assert "reputation +1, suspicion +1" in model.prompt.text[0]


def test_help_in_a_case_allows_for_keepsakes_and_reprimands():
    route = Route()
    route.campaign.keepsakes.append(HeldKeepsake("tweezers"))
    route.campaign.reprimands.append("liberalism")
    route.case()
    assert "1 resistance and 2 suspicion" in help_on(route, "search")
    assert "1 resistance and 2 suspicion" in help_on(route, "link")
    assert "One release in 3 brings" in help_on(route, "table")
    assert "One release in 3 is noticed" in model_of(route).say("table.action.release.about")


def test_help_prices_a_noticed_forgery_as_the_acts_do():
    route = a_case()
    acts = route.edition.scenario.quarter().conditions.acts
    first, (later,) = (
        1 + acts[0].adjust.get("terms", {}).get("noticed", 0),
        {1 + act.adjust["terms"]["noticed"] for act in acts[1:]},
    )
    assert f"{first} suspicion in the first act and {later} after" in help_on(route, "materials")


def about_to_be_pressed(*keepsakes):
    """Somebody afraid, past the quota, with a doctor looking on."""
    route = a_case(*keepsakes, opponent="doctor")
    route.do("take_citizen")
    route.state.city.met[route.view.case.slots[0].citizen.id].fear = 2
    route.state.activity.quota = 0
    return refreshed(route)


def test_what_follows_both_a_hit_and_a_miss_is_said_once_and_fits_a_small_window():
    route = about_to_be_pressed("short-stool", "blank-forms", "school-ruler", "van-keys", "album")
    (asked,) = words_after(route.game, "c")
    assert "Hit or miss, they sign. The file is worth 3." in asked
    assert asked.count("Doctor Anichkova: suspicion +1.") == 1
    assert asked.count("Suspicion will be") == 1
    assert "Past the quota: no KPI, reputation +5, suspicion +0." in asked
    assert "more ▼" not in asked


def test_what_follows_only_one_outcome_is_told_under_it():
    (asked,) = words_after(about_to_be_pressed("carafe").game, "c")
    told = "On a miss:", "turns up their find", "If they sign", "Doctor Anichkova: susp"
    assert sorted(told, key=asked.index) == list(told)


def test_a_shop_keeps_its_price_when_the_keepsake_that_lowered_it_makes_room():
    route = Route()
    held = "string-bag", "plaster", "blotter", "valerian", "carafe"
    route.campaign.keepsakes, route.state.officer.reputation = list(map(HeldKeepsake, held)), 12
    route.enter("shop")
    route.state.activity.cards = ["kazbek"]
    price = route.edition.scenario.card("kazbek").price - 1
    officer = route.state.officer
    route.do("discard", index=len(officer.boosts) + len(officer.result_cards))
    assert route.view.halt.cards[0].price == price
    route.do("buy", index=0)
    assert officer.reputation == 12 - price


@pytest.mark.parametrize(("before", "is_noticed"), [(8, False), (9, True)])
def test_a_release_says_beforehand_who_will_notice_it_and_what_will_answer(before, is_noticed):
    route = a_case("undertakings")
    route.do("take_citizen")
    route.state.city.met[route.view.case.slots[0].citizen.id].searched = True
    route.officer.releases = before
    (asked,) = words_after(refreshed(route).game, "r")
    assert ("this one will be noticed" in asked) == is_noticed
    assert "Pad of undertakings:" in asked
    route.do("release", slot=0)
    assert route.officer.suspicion == is_noticed
