"""The night, the two votes and the payout."""

import pytest

from minterm.rules.mincity import events, night
from minterm.rules.mincity.roles import Act
from tests.lamp_room import Puppets, game_of

#       0        1      2        3     4        5    6    7      8      9        10
TABLE = "resident doctor watchman oneil marksman boss thug hitman maniac resident resident"


def test_a_shield_stops_every_blow_but_the_hitmans_and_that_only_once():
    table = Puppets(TABLE)
    table.night((1, "shield", 9), (5, "attack", 9), (4, "shoot", 9), (8, "kill", 9))
    assert table.states() == {}
    table.poll({})
    table.night((1, "shield", 10), (7, "pierce", 10), (5, "attack", 10))
    assert table.states() == {10: "dead"}
    assert night.refusal(table, 7, Act.PIERCE, 9).code == "power_spent"
    assert night.refusal(table, 4, Act.SHOOT, 9).code == "power_spent"


def test_the_boss_has_the_last_word_and_an_overruled_hitman_keeps_his_power():
    table = Puppets(TABLE)
    table.night((6, "attack", 9), (7, "pierce", 9), (5, "attack", 10))
    assert table.states() == {10: "dead"}
    assert not table.seats[7].spent


def test_without_a_boss_the_most_named_dies():
    table = Puppets("resident thug thug hitman" + " resident" * 5)
    table.night((1, "attack", 4), (2, "attack", 5), (3, "attack", 5))
    assert table.states() == {5: "dead"}


def test_nobody_is_shielded_twice_running():
    table = Puppets(TABLE)
    table.night((1, "shield", 1), (5, "attack", 9))
    assert night.refusal(table, 1, Act.SHIELD, 1).code == "same_shield"
    table.poll({})
    table.night((1, "shield", 2), (5, "attack", 10))
    assert night.refusal(table, 1, Act.SHIELD, 1) is None


def test_the_player_is_safe_on_the_first_night_played_only():
    table = Puppets(TABLE, first_round=11)
    blows = [(5, Act.ATTACK), (7, Act.PIERCE), (4, Act.SHOOT), (8, Act.KILL)]
    assert all(night.refusal(table, seat, act, 0) for seat, act in blows)
    table.night((5, "attack", 9))
    assert not any(night.refusal(table, seat, act, 0) for seat, act in blows)


@pytest.mark.parametrize(
    ("target", "finding"), [(5, "native"), (6, "criminal"), (4, "legend"), (8, "renegade")]
)
def test_oneil_learns_a_faction_but_takes_the_boss_for_a_native(target, finding):
    table = Puppets(TABLE)
    table.night((3, "check", target), (5, "attack", 9))
    assert table.outlooks[3].findings == [(target, finding)]


def test_exactly_one_of_the_gang_goes_out_and_so_does_anybody_who_uses_a_power():
    def seen(target, seed):
        table = Puppets(TABLE, seed)
        table.night((2, "watch", target), (3, "check", 9), (5, "attack", 10))
        return table.outlooks[2].findings[0][1]

    for seed in range(5):
        assert sorted(seen(target, seed) for target in (5, 6, 7)) == ["home", "home", "out"]
    assert [seen(target, 0) for target in (3, 4)] == ["out", "home"]


@pytest.mark.parametrize(("role", "act"), [("marksman", "shoot"), ("oneil", "jail")])
def test_blows_land_together_so_the_last_two_can_make_a_draw(role, act):
    table = Puppets(f"resident {role} boss" + " resident" * 4)
    for victim, outcast in ((3, 4), (5, 6)):
        table.night((2, "attack", victim))
        table.exile(outcast, 0)
    table.night((2, "attack", 0))
    table.poll({})
    table.night((2, "attack", 1), (1, act, 2))
    assert table.settlement.verdict.ending == "draw"
    assert table.settlement.fund == 4
    assert not any(seat.paid for seat in table.seats)


def test_a_prisoner_is_not_revealed_and_cannot_vote_or_be_chosen():
    table = Puppets(TABLE)
    table.night((3, "jail", 6), (5, "attack", 9))
    table.poll({0: 5, 6: 0})
    assert table.ledger.shown == {9: "resident"}
    assert 6 not in table.ledger.free
    assert table.seats[6].coins == 6


MATRIX = {0: (-1, -1, 2, 1), 3: (-1, -1, 1, 1), 5: (1, 1, 1, 1), 8: (0, 2, 1, 0)}


@pytest.mark.parametrize("voter", MATRIX)
def test_the_points_matrix_holds_at_both_votes(voter):
    for target, points in zip((1, 4, 6, 11), MATRIX[voter], strict=True):
        table = Puppets(f"{TABLE} survivor")
        table.night((5, "attack", 9))
        table.exile(target, voter)
        assert (table.seats[voter].vote_points, table.seats[voter].coins) == (2 * points, 4)


def test_the_top_two_stand_accused_with_ties_by_lot():
    seconds = set()
    for seed in range(12):
        table = Puppets(TABLE, seed)
        table.night((5, "attack", 9))
        table.poll({0: 5, 1: 5, 2: 6, 3: 7})
        first, second = table.settlement.accused
        assert first == 5
        seconds.add(second)
    assert seconds == {6, 7}


@pytest.mark.parametrize("votes", [{}, {0: 5, 1: 6}], ids=["no votes", "a tie"])
def test_nobody_is_exiled_without_a_majority(votes):
    table = Puppets(TABLE)
    table.night((5, "attack", 9))
    table.poll({0: 5, 1: 6})
    table.poll(votes)
    assert table.states() == {9: "dead"}
    assert table.settlement.round == 2


def test_with_no_coin_there_is_no_vote():
    table = Puppets(TABLE, coins=1)
    table.night((5, "attack", 9))
    table.exile(5, 0)
    assert table.states() == {9: "dead"}
    assert (table.seats[0].coins, table.settlement.fund) == (0, 1)


def test_an_exiled_madman_is_announced_as_a_resident_and_takes_the_whole_fund_at_the_end():
    table = Puppets("resident madman boss" + " resident" * 5)
    table.night((2, "attack", 3))
    table.exile(1, 0, 4)
    assert events.Exiled(1, "resident") in table.events
    assert not table.state.over
    table.night((2, "attack", 4))
    table.exile(2, 0)
    assert [seat.paid for seat in table.seats] == [0, 6, 0, 0, 0, 0, 0, 0]


def test_the_fund_is_shared_by_the_living_and_the_dead_and_the_remainder_stays():
    table = Puppets("resident oneil boss survivor resident resident resident")
    table.night((2, "attack", 4))
    table.exile(2, 0, 1, 5, 6)
    assert table.settlement.fund == 8
    assert [seat.paid for seat in table.seats] == [1, 1, 0, 0, 1, 1, 1]
    assert table.seats[1].hunt_points == 5


def test_two_quiet_nights_end_it_even_with_an_exile_between():
    table = Puppets(TABLE)
    table.night((1, "shield", 9), (5, "attack", 9))
    table.exile(10, 0)
    table.night((1, "shield", 2), (5, "attack", 2))
    assert table.settlement.verdict.ending == "stalemate"
    assert (table.settlement.quiet_nights, table.settlement.quiet_rounds) == (2, 0)


def test_the_troops_come_after_the_night_of_round_fifteen():
    table = Puppets(TABLE, first_round=14)
    table.night((5, "attack", 9))
    table.poll({})
    assert not table.state.over
    table.night((5, "attack", 10))
    assert (table.settlement.verdict.ending, table.settlement.round) == ("timeout", 15)


def test_the_gang_must_attack_and_not_its_own():
    game = game_of("thug boss" + " resident" * 5)
    assert {(offer.verb, offer.args["target"]) for offer in game.offers} == {
        (verb, seat) for verb in ("attack", "plan_frame") for seat in range(2, 7)
    }
