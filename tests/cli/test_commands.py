import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from minterm.storage.content import shipped_folder
from tests.stories import SHED
from tests.warm_start import run_warm

SAMPLES = Path(__file__).parents[2] / "saves"


def minterm(*args, input=""):
    done = run_warm(*args, input=input)
    assert "Traceback" not in done.stderr
    return done


def piped(*args, input=""):
    """In a process that shares nothing with another, not even the order of its sets."""
    command = [sys.executable, "-m", "minterm", *map(str, args)]
    done = subprocess.run(command, input=input, capture_output=True, text=True, timeout=120)
    assert "Traceback" not in done.stderr
    return done


def test_audit_prints_the_verdict_and_eight_pages():
    done = minterm("audit", SAMPLES / "desk-1-finished.toml")
    assert done.returncode == 0
    assert done.stdout.count("\n## ") == 9
    for mark in ("**Direct.** Because you", "**Indirect.** Because you", "**Independent.**"):
        assert mark in done.stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["audit", SAMPLES / "desk-1-mid-roll.toml"], "is not finished"),
        (["audit", "nowhere.toml"], "nowhere.toml: cannot be read"),
        (["audit", "\x1b[2J"], "\\x1b[2J: cannot be read"),
        (["resume", SAMPLES], "is not a file"),
        (["resume", "--json"], "holds no saves"),
        (["new", "desk", "--json", "--save", SAMPLES / "desk-1-finished.toml"], "already exists"),
        (["new", "desk", "--seed", "-1"], "not a whole number from 0"),
        (["new", "desk", "--seed", 2**63], "not a whole number from 0"),
        (["simulate", "desk", "--games", "0"], "not a whole number from 1"),
        (["new", "inquiry", "--story", "nothing"], "is neither a file nor one of a-man-short"),
        (["new", "desk", "--story", "a-man-short"], "only with the mode inquiry"),
        (["simulate", "inquiry", "--bot", "brute"], "does not play inquiry, which takes: random"),
        (["new", "mincity", "--setup", "nothing"], "is neither a file nor one of first-shift"),
        (["new", "mincity", "--setup", "siege", "--role", "maniac"], "siege has no such seat"),
        (["simulate", "desk", "--city-bot", "random"], "only with the mode mincity"),
        (["simulate", "mincity", "--player-bot", "loyal"], "needs a --role in the gang"),
        (["new", "desk", "\x1b[31m"], "\\x1b[31m"),
        (["check", "nowhere"], "nowhere: does not exist"),
    ],
)
def test_unusable_input_gets_a_plain_message_and_status_2(args, message):
    done = minterm(*args)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


@pytest.mark.parametrize("content", ["format = 1\nmode = ", "[package]\nname = 'x'", "format = 99"])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_bad_save_is_left_untouched(tmp_path, content, flags):
    file = tmp_path / "bad.toml"
    file.write_text(content)
    done = minterm("resume", file, *flags)
    assert (done.returncode, file.read_text()) == (2, content)
    assert str(file) in done.stderr
    assert list(tmp_path.iterdir()) == [file]


@pytest.fixture
def small_edition(tmp_path, monkeypatch):
    """The edition in play, with one short story. test_installs.py checks the game's own."""
    folder = shutil.copytree(shipped_folder(), tmp_path / "content")
    for story in (folder / "stories").iterdir():
        story.unlink()
    (folder / "stories/shed.story").write_text(SHED, encoding="utf-8")
    monkeypatch.setenv("MINTERM_CONTENT", str(folder))
    return folder


def test_check_passes_the_sample_saves():
    assert minterm("check", SAMPLES).returncode == 0


def test_check_exits_0_when_clean_and_1_on_a_fault(small_edition):
    done = minterm("check")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, f"{small_edition}: ok")
    assert '"content" adds 1 story.' in done.stdout
    file = small_edition / "citizens/zhuk-mitya.toml"
    file.write_text(file.read_text().replace("alibi = ", "alibi = 1"))
    done = minterm("check", file)
    assert done.returncode == 1
    assert done.stdout.startswith(f"{file}: alibi: should be from 1 to 3")


def test_cast_keeps_its_secrets_unless_asked():
    public = json.loads(minterm("cast", "--json").stdout)
    card = {
        "id",
        "name",
        "age",
        "job",
        "district",
        "standing",
        "detained",
        "alibi",
        "fear",
        "resistance",
    }
    assert {frozenset(citizen) for citizen in public} == {frozenset(card)}
    secret = json.loads(minterm("cast", "--json", "--spoilers").stdout)
    sizes = {"underground": 24, "thief": 26, "unregistered": 30, "ordinary": 120}
    assert Counter(citizen["category"] for citizen in secret) == sizes
    assert set(secret[0]["find"]) == {"name", "text", "truth", "value", "pair", "article"}
    assert "underground" not in minterm("cast").stdout


def test_simulate_prints_a_record_for_each_seed():
    done = minterm("simulate", "desk", "--bot", "brute", "--games", 3, "--seed", 5, "--json")
    records = [json.loads(line) for line in done.stdout.splitlines()]
    assert [record["seed"] for record in records] == [5, 6, 7]
    assert {sum(record["jailed"].values()) for record in records} == {6}
    assert "median rolls" in minterm("simulate", "desk", "--games", 2).stdout


def test_the_daily_seed_is_the_date():
    seed = json.loads(minterm("new", "desk", "--daily", "--json").stdout)["view"]["seed"]
    assert 20_250_101 < seed < 30_000_000


def test_json_saves_only_when_told_and_a_resumed_game_gives_the_same_lines(tmp_path):
    choices = [json.dumps({"choose": f"{step}:0"}) + "\n" for step in range(40)]
    whole = piped("new", "desk", "--seed", 9, "--json", input="".join(choices))
    assert (whole.returncode, list(tmp_path.iterdir())) == (0, [])
    file = tmp_path / "game.toml"
    first = minterm(
        "new", "desk", "--seed", 9, "--json", "--save", file, input="".join(choices[:18])
    )
    second = piped("resume", file, "--json", input="".join(choices[18:]))
    assert first.stdout.splitlines() + second.stdout.splitlines()[1:] == whole.stdout.splitlines()
    assert '"ok": false' not in whole.stdout


STORY = str(shipped_folder() / "quarter/events/risk-parcel.story")


@pytest.mark.parametrize(
    "args",
    [["check", STORY], ["cast"], ["simulate", "desk", "--games", "1"], ["new", "desk", "--json"]],
)
def test_commands_without_a_screen_do_not_import_textual(args):
    code = f"import sys, minterm.cli.main as m; m.main({args}); sys.exit('textual' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], input=b"", capture_output=True).returncode == 0
    )


def test_check_does_not_pass_a_save_for_content_because_of_where_it_lies(tmp_path):
    file = shutil.copytree(shipped_folder(), tmp_path / "content") / "mine.toml"
    file.write_text("junk =")
    assert minterm("check", file).returncode == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("redirection", [">/dev/full", ">&-", "<&-"])
def test_a_broken_standard_stream_is_named(redirection):
    command = f'"{sys.executable}" -m minterm new desk --json {redirection}'
    done = subprocess.run(command, shell=True, input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "standard" in done.stderr


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("", "", 0, ": ok"),
        ("stamped 77", "stamped", 0, ":27: cipher-answer-unseen: "),
        (
            '@end "Home"',
            "",
            1,
            ":32: dead-end: in home, there is no ending here, "
            'and no move that changes anything. Add @end "Title", or a choice that leads on'
            '\n    choose "Go home"',
        ),
    ],
)
def test_check_reports_on_a_story(tmp_path, old, new, status, said):
    file = tmp_path / "shed.story"
    file.write_text(SHED.replace(old, new))
    done = minterm("check", file)
    assert done.returncode == status
    assert done.stdout.startswith(f"{file}{said}")
    assert minterm("check", "--graph", file).stdout.startswith("flowchart TD")


def test_a_story_from_outside_is_kept_in_its_save(tmp_path):
    story, save = tmp_path / "shed.story", tmp_path / "game.toml"
    story.write_text(SHED)
    minterm("new", "inquiry", "--story", story, "--save", save, "--json", input='{"choose": "0:1"}')
    story.unlink()
    assert "A key stamped 77" in minterm("resume", save, "--json").stdout.splitlines()[0]
    minterm("resume", save, "--json", input='{"choose": "1:0"}')
    assert "### Home" in minterm("audit", save).stdout


def test_an_unplayable_story_is_refused_with_every_fault(tmp_path):
    story = tmp_path / "shed.story"
    story.write_text(SHED.replace("-> door", "-> dor").replace("@says", "@sez"))
    done = minterm("new", "inquiry", "--story", story, "--json")
    assert done.returncode == 2
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == ["syntax", "unknown-scene"]


def test_simulate_mincity_goes_through_the_setups_and_keeps_its_accounts():
    done = minterm("simulate", "mincity", "--bot", "reasoner", "--games", 10, "--json")
    records = list(map(json.loads, done.stdout.splitlines()))
    assert set(Counter(record["setup"] for record in records).values()) == {2}
    for record in records:
        assert (
            sum(seat["paid"] for seat in record["seats"]) <= record["fund"] == len(record["votes"])
        )
        assert set(record["votes"][0]) == {"round", "kind", "voter", "target"}


def test_check_tells_a_setup_from_a_save(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(f'title = "Mine"\nroles = {["resident"] * 7}')
    done = minterm("check", file)
    assert (done.returncode, "is already won: there is no Criminal" in done.stdout) == (1, True)


def test_map_puzzle_and_simulate_quarter_print_their_records():
    def records(*args):
        return list(map(json.loads, minterm(*args, "--json").stdout.splitlines()))

    maps = records("map", "--seed", 4, "--count", 2)
    assert [(each["seed"], len(each["floors"])) for each in maps] == [(4, 15), (5, 15)]
    assert maps[0]["floors"][0] == [{"kind": "start", "next": [0, 1, 2]}]
    assert minterm("map").stdout.count("◆") == 3 + 1
    (puzzle,) = records("puzzle", "--level", 4)
    rows = {name: row for row in puzzle["solution"] for name in row}
    assert set(rows) == {*puzzle["people"], *puzzle["places"], *puzzle["hours"]}
    for clue in puzzle["clues"]:
        a, b = (puzzle["hours"].index(rows[clue[side]][2]) for side in "ab")
        assert {"same": a == b, "not": a != b, "before": a < b}[clue["kind"]]
    (game,) = records("simulate", "quarter", "--bot", "honest", "--acts", 1, "--games", 1)
    assert (game["finished"], game["acts"]) == (True, 1)
