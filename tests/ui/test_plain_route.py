"""The Quarter by words: what is asked first, what is understood, and what is told only once."""

import re

import pytest

from minterm.rules.quarter.campaign import Kind, Node
from tests.route import Route, at_the_mine
from tests.ui.test_plain_quarter import hear, in_a_case, with_a_full_file


def on_a_day_off():
    route = Route()
    route.officer.suspicion = 5
    route.enter("camp")
    return route


def before(kind, **about):
    route = Route()
    floor, place = route.campaign.floors[1], route.campaign.node.next[0]
    floor[place] = Node(kind, floor[place].next, **about)
    return route


@pytest.mark.parametrize("line", ["leave", "walk away"])
def test_leaving_a_day_off_with_actions_left_asks_first(line):
    route = on_a_day_off()
    opening, asked, _ = hear(route, line, "no")
    assert "enough for 4" in opening
    assert "they will be lost" in asked
    assert route.view.scene == "camp"


def test_a_spent_day_off_offers_nothing_and_is_left_unasked():
    route = on_a_day_off()
    *_, listed, left = hear(route, *["lift suspicion"] * 4, "choices", "leave")
    assert route.officer.suspicion == 1
    assert "Not possible" not in listed
    assert "Which way" in left


@pytest.mark.parametrize("lines", [["lift 1 suspicion"], ["rules", "lift suspicion"]], ids=str)
def test_a_suspicion_is_lifted_by_its_label_or_from_the_help(lines):
    route = on_a_day_off()
    hear(route, *lines)
    assert route.officer.suspicion == 4


def test_a_reprimand_goes_by_that_word_and_a_miss_gets_the_nearest_choice():
    route = on_a_day_off()
    route.campaign.reprimands = ["paper"]
    _, missed, _ = hear(route, "upgrade xyzzy", "lift reprimand")
    assert "Did you mean Upgrade a boost?" in missed
    assert route.campaign.reprimands == []


def test_an_upgrade_is_told_with_its_new_rule():
    route = on_a_day_off()
    told = hear(route, f"upgrade {route.view.boosts[0].name.lower()}")[-1]
    assert route.view.boosts[0].rule in told.partition("becomes")[2].splitlines()[0]


def test_docket_hears_the_docket_while_that_is_on_offer():
    route = in_a_case()
    assert "Nobody is on the table" not in hear(route, "docket")[-1]
    assert any(route.view.case.slots)


def test_a_windfall_past_the_limit_says_so_before_and_after():
    route = before(Kind.CHEST, chest="safe")
    route.officer.reputation = 11
    offered, taken = hear(route, "go safe")
    assert "5 reputation. You can take only 1, as reputation stops at 12." in offered
    assert "Reputation plus 1.\nYour reputation can stand no higher than 12." in taken
    assert offered.count("earns a merit") == 1


def test_a_day_off_goes_by_rest_and_the_stops_ahead_keep_their_number():
    route = before(Kind.CAMP)
    assert "9. Hear the stops ahead" in hear(route, "rest")[0]
    assert route.view.scene == "camp"


def test_a_case_is_called_in_and_walked_away_from_by_words():
    route = in_a_case()
    *_, asked = hear(route, "call in everybody", "walk away")
    assert sum(map(bool, route.view.case.slots)) == route.edition.scenario.tuning.terms.docket
    assert "Type Y for yes" in asked


def test_a_run_of_misses_is_told_in_one_line():
    route = in_a_case()
    hear(route, "call everybody", "search 2")
    needs = route.view.case.action.needs
    miss = next((1, n) for n in range(2, 7) if (1, n) not in (*needs.pairs, needs.negative))
    route.state.chance.queued = [*miss * 4, *needs.pairs[0]]
    told = hear(route, "persist")[-1]
    assert re.search(r"(?m)^[2-9] misses\. Resistance rises to \d\.$", told)
    assert told.count("Resistance rises") == 1


def test_a_boost_is_used_by_its_name():
    route = in_a_case()
    with_a_full_file(route, 0, "sabotage")
    route.state.activity.slots[0].file[0].secured = False
    card = route.view.boosts[0]
    *_, used = hear(route, "stitch 1", f"use {card.name.lower()}")
    assert f"Laid: {card.name}" in used
    assert 0 in route.view.case.action.boosts


def test_the_mine_says_what_cannot_be_done_yet_and_votes_take_no_number_from_talk():
    route = at_the_mine()
    route.do("sleep")
    morning, early, plea, votum = hear(route, "vote 3", "defend myself", "votum")
    assert "Voting comes later" in early
    assert "no charge to answer" in plea
    votes = re.findall(r"(?m)^(\d+)\. (?:Vote|Abstain)", votum)
    assert votes
    assert not set(votes) & set(re.findall(r"(?m)^(\d+)\. ", morning))


def test_the_cause_of_an_arrest_is_left_for_the_ending_to_tell():
    route = at_the_mine()
    while not route.game.inner.over:
        route.game.choose(route.game.offers[-1].id)
    route.officer.suspicion = 5
    told = hear(route, "0")[-1]
    assert route.game.over
    assert "The act's plan: 0 KPI" in told
    assert "For falling short" not in told
    assert "For falling short" in str(route.game.short_ending())
