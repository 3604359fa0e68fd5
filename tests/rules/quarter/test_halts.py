"""Shops, the camp, the banquet, stories, and the end of an act."""

import re
from collections import Counter

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.modes import Posting, new_state, open_game
from minterm.rules.audit.closing import close_game
from minterm.rules.desk.standing import raise_suspicion
from minterm.rules.inquiry.story import Effect, End
from minterm.rules.quarter import stories
from minterm.rules.quarter.play import Journey
from tests.route import Route


def at(kind, **fields):
    route = Route()
    route.enter(kind, **fields)
    return route


def test_a_shop_sells_for_reputation_and_a_reprimand_raises_its_prices():
    route = at("shop")
    route.officer.reputation, card = 12, route.view.halt.cards[0]
    route.campaign.reprimands.append("vanity")
    route.do("buy", index=0)
    assert (route.view.reputation, route.view.boosts[-1]) == (12 - card.price - 1, card)
    route.officer.reputation = 0
    assert route.refusal("buy", index=0) == "too_dear"


def test_a_full_hand_can_make_room():
    route = at("chest", chest="property")
    assert route.refusal("discard", index=0) == "room_to_spare"
    route.officer.boosts *= 3
    assert route.refusal("take_card", index=0) == "hand_full"
    route.do("discard", index=0)
    route.do("take_card", index=0)
    assert len(route.view.boosts) == 6


def test_a_camp_is_four_spends_in_any_order_and_leaving_is_always_free():
    route = at("camp")
    route.officer.suspicion, route.campaign.reprimands = 3, ["paper"]
    for verb, args in (
        ("lift", {}),
        ("upgrade", {"index": 0}),
        ("lift", {"index": 0}),
        ("copy", {"index": 0}),
    ):
        route.do(verb, **args)
    assert (route.view.suspicion, route.campaign.reprimands) == (2, [])
    assert [card.id for card in route.view.boosts] == [
        "surgeons-hand",
        "second-visit",
        "surgeons-hand",
    ]
    assert route.game.why_not("lift").message == "That takes 2 actions, and you have 0 left."
    assert [offer.verb for offer in route.game.offers] == ["leave"]


def test_every_boost_has_an_upgrade_that_is_a_different_card(edition):
    boosts = edition.scenario.boosts
    upgrades = {boost.upgrade for boost in boosts.values() if boost.upgrade}
    for id in boosts.keys() - upgrades:
        own, better = boosts[id], boosts[boosts[id].upgrade]
        assert set(own.actions) <= set(better.actions)
        assert (own.effect, own.wear, own.actions, own.pairs) != (
            better.effect,
            better.wear,
            better.actions,
            better.pairs,
        )


@pytest.mark.parametrize(
    ("dice", "may_ask", "pays", "suspicion"),
    [
        ((6, 6), False, True, 0),
        ((6, 6, 1, 1), True, True, 0),
        ((6, 6, 3, 3), True, False, 0),
        ((6, 6, 5, 5), False, True, 1),
    ],
)
def test_the_banquet(dice, may_ask, pays, suspicion):
    route = at("camp")
    route.do("take_patron", index=0)
    route.state.chance.queued = list(dice)
    for _ in dice[::2]:
        route.do("toast")
    route.do("ask_favour", index=0) if may_ask else route.do("leave")
    patronage = route.campaign.patronage
    assert (patronage.favour != "plain", patronage.pays_price) == (may_ask, pays)
    assert (route.view.scene, route.view.halt.actions, route.view.suspicion) == (
        "camp",
        6,
        suspicion,
    )


def test_there_are_events_of_all_four_kinds(edition):
    kinds = Counter(name.partition("-")[0] for name in edition.scenario.quarter().events)
    assert set(kinds) >= {"training", "healing", "tournament", "risk"}
    assert kinds.total() >= 24


def test_a_choice_that_names_its_price_has_exactly_that_effect(edition):
    checked = 0
    for name, story in edition.scenario.quarter().events.items():
        for exit in (exit for scene in story.scenes for exit in scene.exits):
            steps = story.scenes[exit.target].steps
            if " in 6" not in exit.label and isinstance(steps[-1], End):
                named = re.findall(r"([−+]\d) (reputation|suspicion)", exit.label)
                effects = [(s.amount, s.name) for s in steps if isinstance(s, Effect)]
                told = {(int(amount.replace("−", "-")), what) for amount, what in named}
                assert told == {e for e in effects if e[1] in ("reputation", "suspicion")}, (
                    name,
                    exit.label,
                )
                checked += 1
    assert checked > 60


def test_a_storys_effects_are_settled_at_its_end_and_a_debt_becomes_suspicion(edition):
    route = Route()
    stories.tell(Journey(route.state, edition.scenario), "risk-parcel")
    route.do("choice", index=1)
    assert route.view.reputation == 2
    route.state.activity.effects["reputation"] -= 8
    route.do("move_on")
    assert (route.view.reputation, route.view.suspicion) == (0, 1)
    assert sum(route.campaign.memory.values()) == 1


def test_no_story_is_told_twice(edition):
    route = Route()
    journey = Journey(route.state, edition.scenario)
    for _ in range(60):
        stories.something_happens(journey)
    told, events = route.campaign.stories_told, edition.scenario.quarter().events
    for_anybody = {
        id for id, story in events.items() if not (story.about or story.after or story.needs)
    }
    assert len(told) == len(set(told))
    assert set(told) >= for_anybody


@pytest.mark.parametrize("seed", range(6))
def test_the_boss_is_met_from_a_city_seat_with_help_and_then_the_plan_is_reviewed(seed):
    route = Route(seed)
    route.campaign.tips = 2
    route.to_the_boss()
    table = route.view.mincity
    assert table.faction in ("native", "legend")
    assert (table.seats[0].vouched, table.seats[0].guarded) == (False, True)
    assert sum(seat.vouched for seat in table.seats) == 2
    while not route.view.mincity.over:
        route.game.choose(route.game.offers[-1].id)
    lost = route.view.mincity.winner != "city"
    route.do("move_on")
    price = route.edition.scenario.quarter().numbers.boss.suspicion
    assert (route.view.suspicion, len(route.campaign.reprimands)) == (6 + price * lost, lost)


def test_a_campaign_keeps_one_city_and_its_score_is_the_mean_of_its_acts(edition):
    state = new_state(edition, 21, Posting())
    game = play_out(open_game(edition, state), "careerist")
    acts = state.verdict.reports
    assert len(set(state.campaign.gangs)) == len(acts) == 3
    assert game.audit().score == sum(act.score for act in acts) // 3
    jailed = [case.citizen for case in state.officer.cases]
    assert len(game.audit().epilogue[1].entries) == len(set(jailed)) == len(jailed) > 12


def test_an_arrest_is_blamed_on_the_rise_that_reached_the_limit():
    route = Route()
    journey = route.game._play
    for amount, reason in ((9, "story"), (3, "gang"), (6, "plan")):
        raise_suspicion(journey, amount, reason, None)
    close_game(journey)
    straw = route.game.audit().career.entries[0].blocks[0].text
    assert "at the mine" in straw
    assert "12" in straw
