"""What the commands say and do with packs."""

import json

import pytest

from minterm.storage.home import Home, home_folder
from tests.small_pack import CITIZEN, NAME, write_pack
from tests.warm_start import run_warm


@pytest.fixture
def pack(tmp_path):
    return str(write_pack(tmp_path / "harbour"))


def test_each_command_names_the_pack_that_a_save_needs(pack, tmp_path):
    save = tmp_path / "game.toml"
    run_warm("new", "desk", "--json", "--save", str(save), "--pack", pack)
    before = save.read_bytes()
    for command in (["resume"], ["resume", "--json"], ["audit"], ["replay"], ["check"]):
        done = run_warm(*command, str(save))
        assert done.returncode
        assert f'needs the pack "{NAME}"' in done.stdout + done.stderr
    assert save.read_bytes() == before


def test_a_warning_stays_out_of_the_protocol(tmp_path):
    pack = write_pack(tmp_path / "old", files={"words/menu.toml": 'gone = "x"'})
    done = run_warm("new", "desk", "--json", "--pack", str(pack))
    assert done.stderr.count("gone") == 1
    assert [json.loads(line) for line in done.stdout.splitlines()]


def test_the_player_is_told_in_the_game_of_a_pack_that_is_left_off():
    home = Home.at(home_folder())
    write_pack(home.packs / "harbour", files={"words/menu.toml": "="})
    home.pack_list.write_text('format = 1\non = ["harbour"]\n[end]\nof = "list of packs"\n')
    assert "the pack is left off" in run_warm("--plain").stdout
    assert run_warm("check", str(home.pack_list)).returncode == 0
    home.pack_list.write_text("format = 1\non = 3\n")
    assert "list of packs" in run_warm("check", str(home.pack_list)).stdout


def test_the_cast_and_the_map_take_a_pack(pack, tmp_path):
    assert f'"{CITIZEN}"' in run_warm("cast", "--json", "--pack", pack).stdout
    for command in (["map"], ["puzzle"], ["simulate", "desk", "--bot", "random", "--games", "1"]):
        assert "nowhere: does not" in run_warm(*command, "--pack", str(tmp_path / "nowhere")).stderr
