"""Keepsakes, indictments and the floor at the Quarter's halts and in the officer's file."""

import pytest

from minterm.gameplay.modes import open_game
from minterm.rules.cards import Provenance
from minterm.rules.officer_and_city import Case, Piece
from minterm.rules.quarter.campaign import HeldKeepsake
from tests.route import Route
from tests.ui.player import play
from tests.ui.proofreading import cut_text

FULL_DESK = ["felt-boots", "wastepaper-basket", "certificates", "paper-icon", "fountain-pen"]
WARES = ["post-room", "stove-door", "night-typist", "no-sleep", "reading-glass", "sealing-wax"]


def holding(*keepsakes, reputation=12):
    route = Route()
    route.campaign.keepsakes = [HeldKeepsake(card) for card in keepsakes]
    route.officer.reputation = reputation
    return route


def in_the_shop(route):
    route.enter("shop")
    route.state.activity.cards = list(WARES)
    return route


def run(route, script):
    play(open_game(route.edition, route.state), script)


def on_the_desk(route):
    return [each.card for each in route.campaign.keepsakes]


def test_a_keepsake_is_read_whole_before_it_is_bought():
    route = in_the_shop(holding())

    async def script(player):
        await player.press("5")
        assert all(word in player.words for word in route.view.halt.cards[4].rule.split())
        assert not [*cut_text(player.app.screen, may_shorten=True)]
        assert on_the_desk(route) == []
        await player.press("y", "0")
        assert "KEEPSAKES 1 of 5 ◉ Reading glass" in player.words

    run(route, script)


def test_with_a_full_desk_one_keepsake_is_given_up_for_another_after_asking():
    route = in_the_shop(holding(*FULL_DESK))
    price = route.view.halt.cards[4].price

    async def script(player):
        await player.press("5")
        assert "Which will you give up for Reading glass?" in player.text
        await player.press("3")
        assert "GIVE UP DEATH CERTIFICATES?" in player.text
        await player.press("enter")
        assert on_the_desk(route) == FULL_DESK
        await player.press("3", "y", "5")
        assert "That card is in your hand now." in player.words

    run(route, script)
    assert on_the_desk(route) == [*FULL_DESK[:2], *FULL_DESK[3:], "reading-glass"]
    assert route.officer.reputation == 12 - price


def test_no_keepsake_is_given_up_for_one_that_cannot_be_paid_for():
    route = in_the_shop(holding(*FULL_DESK, reputation=0))

    async def script(player):
        await player.press("5", "5")
        assert "give up" not in player.text.lower()

    run(route, script)
    assert route.refusal("buy", index=4) == route.refusal("buy", index=0)


@pytest.mark.parametrize(("article", "stamp"), [("sabotage", "MET"), ("agitation", "MISSED")])
def test_the_outcome_is_stamped_and_witnesses_go_home_in_one_line(article, stamp):
    route = holding()
    route.enter("case", district="station", indictment="wrecker")
    route.do("take_citizen")
    route.do("take_citizen")
    scenario = route.edition.scenario
    paper = next(id for id, each in scenario.materials.items() if each.article == article)
    accused = next(id for id in scenario.directory if id not in route.state.city.met)
    route.officer.cases.append(
        Case(accused, [Piece(paper, Provenance.OWN, secured=True)], False, 1, 1)
    )
    route.close()

    async def script(player):
        assert f"INDICTMENT {stamp}" in player.text
        read = player.words
        while player.app.screen.report.has_more:
            await player.press("space")
            read += player.words
        assert "2 are sent home." in read
        assert "goes home" not in read

    run(route, script)


def test_the_camp_shows_a_keepsake_firing_and_lifts_only_to_the_floor():
    route = holding("paper-icon", "fountain-pen")
    route.campaign.keepsakes[1].tally = 1
    route.campaign.suspicion_floor = route.officer.suspicion = 3
    route.enter("camp")
    route.state.activity.passage = None

    async def script(player):
        assert "♥ Paper icon: A sheet has been mislaid" in player.words
        assert "Floor 2" in player.text
        await player.press("3", "1", "1")
        assert "Suspicion 2 is on your record, and cannot be lifted." in player.words
        await player.press("o", "down", "down")
        assert "2 of 5" in player.words
        assert "So far: 1 of" in player.words
        await player.press("down", "down")
        assert "Your keepsake: Paper icon −1" in player.words

    run(route, script)
    assert route.officer.suspicion == 2
