import json
import shutil

import pytest

from minterm import __version__
from minterm.bots.play import play_out
from minterm.rules.quarter.campaign import Posting
from minterm.storage.content import shipped_edition
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder
from tests.cli.test_commands import SAMPLES, minterm, piped
from tests.ranks import finish_at


def submit(*options):
    offers = json.loads(minterm("new", "desk", "--seed", 5, "--json").stdout)["offers"]
    choice = json.dumps({"choose": next(o["id"] for o in offers if o["verb"] == "submit")})
    return minterm("new", "desk", "--seed", 5, "--json", *options, input=choice)


def test_only_a_saved_game_enters_the_records_and_opens_its_kit(tmp_path):
    submit()
    assert minterm("records", "--json").stdout == ""
    refused = minterm("new", "desk", "--kit", "passes")
    assert (refused.returncode, "nobody in it" in refused.stderr) == (2, True)
    submit("--save", tmp_path / "game.toml")
    record = json.loads(minterm("records", "--json").stdout)
    assert (record["mode"], record["seed"], record["deeds"]) == ("desk", 5, ["refused"])
    assert "The Desk  5     Arrested" in minterm("records").stdout
    assert "A pad of passes" in minterm("new", "desk", "--kit", "passes").stdout


def test_a_locked_rank_is_refused_to_a_player_and_given_to_a_program():
    finish_at(home_folder(), 2)
    refused = minterm("new", "quarter", "--rank", 4)
    assert (refused.returncode, "at rank 3 without" in refused.stderr) == (2, True)
    first = minterm("new", "quarter", "--rank", 10, "--json", input="").stdout.splitlines()[0]
    assert json.loads(first)["view"]["rank"] == 10
    assert "from 1 to 10" in minterm("simulate", "quarter", "--bot", "honest", "--rank", 0).stderr


@pytest.mark.parametrize("mode", ["desk", "mincity", "quarter"])
def test_a_replay_is_printed_whole_to_a_pipe_and_leaves_no_trace(mode):
    done = piped("replay", SAMPLES / f"{mode}-1-finished.toml")
    assert done.stdout.count("**What you knew.**") == done.stdout.count("**What was true.**") > 3
    assert not home_folder().exists()


def test_a_plain_replay_steps_and_an_unfinished_game_is_refused():
    stepped = minterm("replay", SAMPLES / "desk-1-finished.toml", "--plain", input="1\n1\n")
    assert (stepped.returncode, stepped.stdout.count("What was true.")) == (0, 3)
    refused = minterm("replay", SAMPLES / "desk-1-mid-roll.toml")
    assert (refused.returncode, "is not finished" in refused.stderr) == (2, True)


def test_an_audit_is_whole_unless_it_is_asked_for_sealed_and_neither_opens_the_file(tmp_path):
    view = json.loads(submit("--save", save := tmp_path / "game.toml").stdout.splitlines()[-1])[
        "view"
    ]
    assert [page["id"] for page in view["short_ending"]["pages"]][-1] == "handed_over"
    for form in ([], ["--html"]):
        whole, sealed = (minterm("audit", save, *form, *f).stdout for f in ([], ["--sealed"]))
        assert all("The van came" in each for each in (whole, sealed))
        assert ("Those you never met" in whole, "Those you never met" in sealed) == (True, False)
    assert json.loads(minterm("records", "--json").stdout)["opened"] is False


def test_paths_version_and_examples():
    assert f"settings  {home_folder() / 'settings.toml'}\n" in minterm("paths").stdout
    assert minterm("--version").stdout == f"minterm {__version__}\n"
    assert "minterm new desk --daily" in minterm("--help").stdout
    page = minterm("audit", SAMPLES / "desk-1-finished.toml", "--html").stdout
    assert page.startswith("<!doctype html>")


def test_check_reads_a_whole_home():
    home = shutil.copytree(SAMPLES / "home-1", home_folder())
    assert minterm("check", home).returncode == 0
    (home / "settings.toml").write_text("ascii = 1")
    done = minterm("check", home)
    assert (done.returncode, "ascii: It should be true or false" in done.stdout) == (1, True)


@pytest.mark.parametrize("typed", ["criminal-code", "Annotated code"])
def test_a_campaign_started_with_a_keepsake_holds_it(typed):
    first = minterm("new", "quarter", "--keepsake", typed, "--json", input="").stdout
    assert [each["id"] for each in json.loads(first)["view"]["keepsakes"]] == ["criminal-code"]


def test_an_unknown_keepsake_gets_the_nearest():
    refused = minterm("new", "quarter", "--keepsake", "criminl-code")
    assert (refused.returncode, "Did you mean criminal-code?" in refused.stderr) == (2, True)


def test_a_campaign_started_with_a_keepsake_is_saved_but_gets_no_record(tmp_path):
    saves = SaveFolder(shipped_edition(), tmp_path, background=False)
    session = saves.start(Posting(acts=1, keepsake="plaster"), 3)
    session.close()
    session = saves.take_up(session.name)
    play_out(session.game, "honest")
    session.close()
    assert saves.profile.records() == []
    assert "This was a trial run" in minterm("audit", session.name).stdout
