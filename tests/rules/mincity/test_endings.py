"""The endings, in their order, and the things that people get wrong about them."""

import pytest

from minterm.rules.mincity.endings import verdict
from minterm.rules.mincity.roles import Role
from minterm.rules.mincity.settlement import Lot
from tests.lamp_room import Puppets


@pytest.fixture
def ends(edition):
    def ends(table, round=3, nights=0, rounds=0):
        """`table` reads like "boss resident oneil:dead"."""
        parts = (seat.partition(":") for seat in table.split())
        seats = [(Role(role), Lot(lot or "free")) for role, _, lot in parts]
        found = verdict(seats, round, nights, rounds, edition.scenario.mincity().numbers.endings)
        return found and (found.ending, found.winner, found.interceptor)

    return ends


def test_the_city_wins_when_no_criminal_is_free(ends):
    assert ends("resident boss:exiled thug:jailed hitman:dead") == ("city", "city", None)


def test_the_gang_wins_by_outnumbering_and_not_by_equalling(ends):
    assert ends("resident oneil boss thug") is None
    assert ends("oneil boss thug") == ("criminals", "criminals", None)


def test_renegades_count_for_neither_side(ends):
    assert ends("resident boss thug maniac survivor madman")[0] == "criminals"
    assert ends("resident boss maniac survivor madman") is None
    assert ends("maniac boss:dead")[0] == "city"


def test_prisoners_count_for_neither_side(ends):
    assert ends("resident resident:jailed boss thug")[0] == "criminals"
    assert ends("resident boss thug:jailed") is None


def test_a_draw_is_nobody_left_prisoners_aside(ends):
    assert ends("oneil:dead boss:jailed resident:exiled") == ("draw", None, None)


@pytest.mark.parametrize(("nights", "rounds", "ending"), [(1, 2, None), (2, 0, 1), (0, 3, 1)])
def test_a_stalemate_is_two_quiet_nights_or_three_quiet_rounds(ends, nights, rounds, ending):
    found = ends("resident doctor boss", nights=nights, rounds=rounds)
    assert found == (ending and ("stalemate", "city", None))


def test_the_timeout_is_exactly_round_fifteen(ends):
    assert ends("resident boss", round=14) is None
    assert ends("resident boss", round=15) == ("timeout", "city", None)


def test_the_order_is_draw_stalemate_plain_wins_timeout(ends):
    assert ends("boss:dead madman:exiled", round=15, nights=2) == ("draw", None, None)
    assert ends("resident boss:jailed", round=15, nights=2)[0] == "stalemate"
    assert ends("resident boss thug", round=15, nights=2)[0] == "stalemate"
    assert ends("resident boss:dead", round=15)[0] == "city"
    assert ends("resident boss thug", round=15)[0] == "criminals"


def test_the_swan_comes_before_the_madman_and_the_madman_before_the_survivor(ends):
    table = "resident boss survivor"
    assert ends(table, round=15)[2] == "survivor"
    assert ends(f"{table} madman:exiled", round=15)[2] == "madman"
    assert ends(f"{table} madman:exiled black_swan", round=15)[2] == "black_swan"


@pytest.mark.parametrize("lot", ["dead", "exiled", "jailed"])
def test_the_swan_and_the_survivor_must_be_alive_and_free(ends, lot):
    assert ends(f"resident boss black_swan:{lot} survivor:{lot}", round=15)[2] is None


@pytest.mark.parametrize("lot", ["free", "dead", "jailed"])
def test_the_madman_must_have_been_exiled(ends, lot):
    assert ends(f"resident boss:dead madman:{lot}")[2] is None


def test_the_survivor_takes_only_a_stalemate_or_a_timeout(ends):
    assert ends("resident boss survivor", nights=2)[2] == "survivor"
    assert ends("resident boss:dead survivor")[2] is None
    assert ends("boss survivor")[2] is None


def test_misconception_a_stalemate_is_a_draw(ends):
    assert ends("resident boss", nights=2) == ("stalemate", "criminals", None)
    assert ends("resident oneil boss", nights=2) == ("stalemate", "city", None)


def test_misconception_interception_is_an_ending_of_its_own(ends):
    assert ends("resident doctor boss madman:exiled") is None
    assert ends("resident boss thug madman:exiled") == ("criminals", "criminals", "madman")


def test_misconception_the_black_swan_is_always_dangerous(ends):
    assert ends("black_swan resident boss", round=15)[2] == "black_swan"
    assert ends("black_swan resident boss", nights=2) == ("stalemate", "city", None)
    assert ends("black_swan boss:dead", round=15) == ("city", "city", None)
    assert ends("black_swan boss thug") == ("criminals", "criminals", None)


def test_misconception_a_personal_hunt_is_a_way_to_win():
    table = Puppets("resident oneil boss hitman maniac" + " resident" * 7)
    table.seats[3].contract = 5
    table.night((1, "jail", 2), (3, "attack", 5), (4, "kill", 6))
    for victim in (7, 8):
        table.poll({})
        table.night((3, "attack", victim), (4, "kill", victim))
    assert [seat.hunt_points for seat in table.seats[:5]] == [0, 5, 0, 5, 5]
    assert not table.state.over


def test_misconception_points_are_the_same_as_coins():
    table = Puppets("resident resident resident resident oneil boss thug")
    table.night((5, "attack", 3))
    table.poll({0: 5, 1: 2})
    assert [(seat.coins, seat.vote_points) for seat in table.seats[:3]] == [(5, 2), (5, -1), (6, 0)]
    assert table.settlement.fund == 2
