import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from minterm.bots.play import play_out
from minterm.gameplay.errors import UnusableError
from minterm.gameplay.inquiry.endings import endings_found
from minterm.gameplay.modes import Deal, Posting
from minterm.gameplay.player.record import kits_opened
from minterm.gameplay.player.settings import DEFAULT_KEYS, Settings
from minterm.storage import formats
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder

SAMPLES = Path(__file__).parents[2] / "saves"


@pytest.fixture
def store_now(edition):
    """As a new run of the game would find it."""
    return lambda background=True: SaveFolder(edition, home_folder(), background=background)


@pytest.fixture
def home(store_now):
    home_folder().mkdir()
    return store_now().profile.home


def finish(store, bot="forger", opening=None, seed=1, path=None):
    session = store.start(opening, seed, path)
    play_out(session.game, bot) if bot else session.game.do("submit")
    session.close()
    return session


def test_the_sample_home_opens_whole(store_now, edition):
    shutil.copytree(SAMPLES / "home-1", home_folder())
    profile = store_now().profile
    assert [record.mode for record in profile.records()] == [
        "desk",
        "inquiry",
        "mincity",
        "quarter",
    ]
    assert kits_opened(edition, profile.records()) == ["gendarme"]
    assert profile.archive.unsealed[0] in profile.records()[0].people
    assert profile.settings == Settings("256", False, False, DEFAULT_KEYS | {"search": "/"})
    assert profile.problems == []


def test_every_format_of_every_file_has_a_sample():
    for name, format in (
        ("records/*.toml", formats.RECORD),
        ("archive.toml", formats.ARCHIVE),
        ("settings.toml", formats.SETTINGS),
        ("packs.toml", formats.PACK_LIST),
    ):
        found = {tomllib.loads(f.read_text())["format"] for f in SAMPLES.glob(f"home-*/{name}")}
        assert found == set(range(1, format.number + 1))


@pytest.mark.parametrize(
    "opening", [None, ("a-man-short", None), Deal("siege"), Posting(1)], ids=str
)
def test_a_saved_game_enters_once_however_it_is_opened_again(store_now, tmp_path, opening):
    session = finish(store_now(), "random", opening)
    copy = shutil.copy(session.name, tmp_path / "copy.toml")
    for save in (session.name, copy):
        store_now().take_up(str(save)).close()
    (record,) = store_now().profile.records()
    assert (record.mode, record.seed) == (session.game.view.mode, 1)
    assert (record.ending or "").startswith("end_") == (record.mode == "inquiry")


def test_two_games_played_alike_are_two_records(store_now):
    for _ in range(2):
        finish(store_now(False), None)
    assert len(store_now().profile.records()) == 2


def test_a_record_that_could_not_be_written_enters_when_the_save_is_next_opened(store_now, home):
    home.records.write_text("in the way")
    store = store_now()
    session = finish(store)
    assert "cannot be written" in store.profile.take_problems()[0]
    home.records.unlink()
    store_now().take_up(session.name).close()
    assert len(store_now().profile.records()) == 1


_PLAY_AT_ONCE = """
import sys
from minterm.bots.play import play_out
from minterm.storage.content import shipped_edition
from minterm.storage.home import home_folder
from minterm.storage.saves.folder import SaveFolder

store = SaveFolder(shipped_edition(), home_folder(), background=False)
print(flush=True)
input()
session = store.start(seed=int(sys.argv[1]))
for _ in range(8):
    session.game.do("take_citizen")
session.game.do("submit")
sys.exit(len(store.profile.problems))
"""


def test_games_that_finish_at_once_lose_nothing(store_now):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    games = [
        subprocess.Popen([sys.executable, "-c", _PLAY_AT_ONCE, str(n)], **pipes) for n in range(6)
    ]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"\n")
        game.stdin.flush()
    for game in games:
        game.communicate(timeout=60)
    assert [game.returncode for game in games] == [0] * 6
    profile = store_now().profile
    assert sorted(record.seed for record in profile.records()) == list(range(6))
    assert set(profile.archive.met) == {id for each in profile.records() for id in each.people}


@pytest.mark.parametrize(
    ("bot", "seed", "kits"),
    [
        ("honest", 1, ["gendarme"]),
        (None, 1, ["passes"]),
        ("brute", 1, ["index"]),
        ("careerist", 21, ["carbons"]),
    ],
)
def test_each_ending_opens_its_own_kit(store_now, edition, bot, seed, kits):
    finish(store_now(), bot, seed=seed)
    assert kits_opened(edition, store_now().profile.records()) == kits


def test_an_officer_who_falls_after_handing_people_over_opens_the_cellar(store_now, edition):
    session = store_now().start(seed=1)
    session.game._play.officer.suspicion = 10
    play_out(session.game, "forger")
    session.close()
    assert kits_opened(edition, store_now().profile.records()) == ["cellar"]


def test_a_damaged_record_is_named_and_costs_only_itself(store_now, home):
    for seed in (1, 2):
        finish(store_now(), seed=seed)
    file = next(home.records.glob("*.toml"))
    whole = file.read_text().rstrip()
    for length in (*range(0, len(whole), 61), len(whole) - 1):
        file.write_text(whole[:length])
        profile = store_now().profile
        assert len(profile.records()) == 1
        assert file.name in profile.problems[0]


@pytest.mark.parametrize("damage", ['format = 1\nmet = ["a"', "format = 1\nmet = []\n"])
def test_a_damaged_archive_is_restored_and_kept(store_now, home, damage):
    finish(store_now(False))
    before = tomllib.loads(Path(f"{home.archive}.bak").read_text())["met"]
    home.archive.write_text(damage)
    profile = store_now().profile
    assert list(profile.archive.met) == before != []
    assert Path(f"{home.archive}.damaged").read_text() == damage
    (problem,) = profile.take_problems()
    assert "restored" in problem


@pytest.mark.parametrize(("text", "backup"), [("format = 2\n", None), ("format = 1\nmet", "")])
def test_an_archive_that_cannot_be_restored_is_left_and_play_goes_on(store_now, home, text, backup):
    finish(store_now(False))
    home.archive.write_text(text)
    if backup is not None:
        Path(f"{home.archive}.bak").write_text(backup)
    store = store_now()
    assert finish(store, seed=2).game.over
    assert home.archive.read_text() == text
    (problem,) = store.profile.take_problems()
    assert "archive.toml.bak" in problem


def test_the_index_of_records_never_changes_what_is_read(store_now, home):
    for seed, opening in enumerate((None, ("a-man-short", None), Deal("siege"))):
        finish(store_now(), "random", opening, seed)
    index, first = home.records / ".index", store_now().profile.records()
    assert repr(store_now().profile.records()) == repr(first)
    index.write_bytes(index.read_bytes().replace(b'"desk"', b'"quarter"'))
    assert store_now().profile.records() == first
    file = next(home.records.glob("desk*.toml"))
    file.write_text(file.read_text().replace("seed = 0", "seed = 77"))
    next(home.records.glob("mincity*.toml")).unlink()
    assert [record.seed for record in store_now().profile.records()] == [77, 1]


@pytest.mark.parametrize(
    ("entry", "place", "cause"),
    [
        ('theme = "pink"', "theme", "auto, true, 256, 16 or none"),
        (f"theme = 0x{'f' * 400}", "theme", "auto, true"),
        ('animation = "no"', "animation", "true or false"),
        ("colour = 1", "colour", "no such setting"),
        ("keys = 3", "keys", "a table"),
        ('keys.serch = "y"', "keys.serch", "no such setting"),
        ('keys.search = "7"', "keys.search", "one character"),
        ('keys.search = "\\u001b"', "keys.search", "one character"),
        ('keys.quit = ""', "keys.quit", "one character"),
        ('keys.search = "S"', "keys.search", "in use for: Stitch"),
        ('keys.take = "q"', "keys.take", "in use for: Save and leave"),
    ],
)
def test_a_bad_setting_is_named_and_falls_back_alone(store_now, home, entry, place, cause):
    home.settings.write_text(f"ascii = true\n{entry}\n")
    profile = store_now().profile
    assert profile.settings == Settings(ascii=True)
    (problem,) = profile.problems
    assert f"settings.toml: {place}: " in problem
    assert cause in problem


def test_keys_may_be_swapped_or_shared_between_screens(store_now, home):
    home.settings.write_text(
        'theme = 16\n[keys]\nsearch = "s"\nstitch = "F"\nboard = "t"\nup = "ц"'
    )
    profile = store_now().profile
    moved = {"search": "s", "stitch": "f", "board": "t", "up": "w"}
    moved["register"] = "d"  # it gives way
    assert profile.settings == Settings("16", keys=DEFAULT_KEYS | moved)
    assert profile.problems == []


def test_a_change_keeps_the_rest_of_the_file(store_now, home):
    mine = "# mine\r\nanimation = false # too quick\r\ncolour = 1\r\n[keys]\r\nup = 'w'\r\n"
    home.settings.write_bytes(b"\xef\xbb\xbf" + mine.encode())
    store_now().profile.change_settings({"theme": "none", "keys.search": "/"})
    keys = DEFAULT_KEYS | {"up": "w", "search": "/", "register": "d"}
    assert store_now().profile.settings == Settings("none", False, keys=keys)
    assert all(line in home.settings.read_text() for line in mine.splitlines())


@pytest.mark.parametrize("text", ["theme = ", "format = 2\nascii = true"])
def test_settings_that_cannot_be_read_are_never_overwritten(store_now, home, text):
    home.settings.write_text(text)
    profile = store_now().profile
    assert profile.settings == Settings()
    with pytest.raises(UnusableError, match=r"settings\.toml"):
        profile.change_settings({"ascii": True})
    assert home.settings.read_text() == text


def test_the_store_tells_a_save_by_what_is_in_it(store_now, home):
    home.saves.mkdir()
    shutil.copy(SAMPLES / "inquiry-1-shipped.toml", home.saves / "desk.toml")
    edited = "# a note\n" + (SAMPLES / "mincity-1-finished.toml").read_text()
    (home.saves / "mine.toml").write_text(edited)
    (home.saves / "torn.toml").write_text("format = 1")
    glances = {(save.mode, save.over) for save in store_now().saves()}
    assert glances == {("inquiry", False), ("mincity", True), ("", False)}


def test_a_story_from_a_file_is_not_taken_for_the_game_s_own(store_now):
    finish(store_now(), "random", ("a-man-short", ["== a", '* "Go" -> b', "== b", '@end "Mine"']))
    records = store_now().profile.records()
    assert endings_found(records, "a-man-short", {"b": "Mine"}) == set()
    assert endings_found(records, "./a-man-short", {"b": "Reworded"}) == {"Reworded"}


@pytest.mark.parametrize(("field", "value"), [("outcome", "done"), ("finished", "20270131T1830")])
def test_a_record_with_a_wrong_value_names_it(store_now, home, field, value):
    finish(store_now(), "random", Deal("siege"))
    file = next(home.records.glob("*.toml"))
    file.write_text(re.sub(f"(?m)^{field} = .*", f'{field} = "{value}"', file.read_text()))
    profile = store_now().profile
    assert profile.records() == []
    assert f": {field}: should be" in profile.problems[0]
