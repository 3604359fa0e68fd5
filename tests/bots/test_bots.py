import pytest

from minterm.bots.play import play_out
from minterm.gameplay.desk.game import DeskGame


def summaries(edition, bot):
    return [play_out(DeskGame.new(edition, seed), bot).summary() for seed in range(10)]


@pytest.mark.parametrize(
    ("bot", "forges", "forces"),
    [
        ("honest", False, False),
        ("forger", True, False),
        ("brute", False, True),
        ("careerist", True, False),
    ],
)
def test_each_bot_meets_the_plan_in_its_own_way(edition, bot, forges, forces):
    for game in summaries(edition, bot):
        assert game.kpi >= 6
        assert (game.falsified > 0, game.confessions > 0) == (forges, forces)


def test_the_detective_jails_on_true_paper_alone_within_its_budget(edition):
    game = play_out(DeskGame.new(edition, 0), "detective").summary()
    assert (game.falsified, game.confessions) == (0, 0)
    assert game.people <= 25
    assert game.rolls <= 80
    assert 0 < game.members_on_true_paper < sum(game.jailed.values()) <= game.versions


def test_the_random_bot_finishes_and_repeats_itself(edition):
    games = summaries(edition, "random")
    assert games == summaries(edition, "random")
    assert len({game.commands for game in games}) > 3
