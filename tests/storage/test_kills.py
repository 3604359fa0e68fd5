import random
import sys

import pytest

from minterm.rules.state import Mode

if sys.platform != "linux":
    pytest.skip("The measurement runs on Linux only", allow_module_level=True)

from tests.kills import by_protocol, kill_on_screen, moves_in, play


@pytest.mark.parametrize("mode", Mode)
def test_a_save_opens_after_a_kill_on_screen(mode, tmp_path):
    assert kill_on_screen(mode, 0, tmp_path / "game.toml")["opened"] == 1


def test_a_measured_game_stays_out_of_the_players_records(tmp_path):
    with by_protocol(Mode.MINCITY, 0, save := tmp_path / "game.toml") as game:
        confirmed = play(game, random.Random(0))
    assert moves_in(save) == confirmed > 0
    assert not (tmp_path / "home").exists()
