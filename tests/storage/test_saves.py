import os
import threading
import tomllib
from pathlib import Path

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from minterm.bots.play import play_out
from minterm.gameplay.desk.game import DeskGame
from minterm.storage.faults import FileError
from minterm.storage.formats import SAVE
from minterm.storage.packs.selection import Selection
from minterm.storage.saves.folder import SaveFolder, read_game
from minterm.storage.saves.snapshot import load_state

SAMPLES = Path(__file__).parents[2] / "saves"
MID_ROLL = (SAMPLES / "desk-1-mid-roll.toml").read_text()


@pytest.fixture
def load(edition, tmp_path):
    def load(content):
        file = tmp_path / "game.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_state(file, edition.scenario)

    return load


@pytest.fixture
def store(edition, tmp_path):
    return SaveFolder(edition, tmp_path, background=False)


def edited(path, value):
    document = table = tomllib.loads(MID_ROLL)
    *parents, last = path
    for part in parents:
        table = table[part]
    if value is None:
        del table[last]
    else:
        table[last] = value
    return tomli_w.dumps(document)


def test_every_format_has_samples_that_open_and_play_to_the_audit(edition):
    formats = set()
    for sample in SAMPLES.glob("*.toml"):
        formats.add(tomllib.loads(sample.read_text())["format"])
        assert play_out(read_game(sample, edition), "random").audit()
    assert formats == set(range(1, SAVE.number + 1))


def test_the_sample_that_needs_a_pack_opens_with_it_and_names_it_without(edition):
    sample = SAMPLES / "with-packs/desk-2-felt-boots.toml"
    with pytest.raises(FileError, match='needs the pack "Felt Boots"'):
        read_game(sample, edition)
    packed = Selection([SAMPLES.parent / "examples/felt-boots"]).edition
    assert play_out(read_game(sample, packed), "random").audit()


def test_the_sample_opens_with_its_dice_on_the_table(edition):
    view = read_game(SAMPLES / "desk-1-mid-roll.toml", edition).view
    assert (view.kpi, view.action.stage, view.action.dice) == (3, "rolled", (3, 2))


def reversed_keys(value):
    if isinstance(value, list):
        return [reversed_keys(item) for item in value]
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return value


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + MID_ROLL.encode(),
        MID_ROLL.encode("utf-16"),
        MID_ROLL.replace("\n", "\r\n"),
        "# mine\n" + MID_ROLL + "# the end\n",
        tomli_w.dumps(reversed_keys(tomllib.loads(MID_ROLL))),
    ],
    ids=["bom", "utf-16", "crlf", "comments", "key-order"],
)
def test_a_save_that_went_through_an_editor_opens_unchanged(load, edition, content):
    state, original = load(content), load(MID_ROLL)
    assert state == original
    assert DeskGame(edition, state).notebook() == DeskGame(edition, original).notebook()
    audits = (play_out(DeskGame(edition, each), "forger").audit() for each in (state, original))
    assert next(audits) == next(audits)


def test_a_save_cut_short_anywhere_is_noticed(load):
    whole = MID_ROLL.rstrip()
    for length in (*range(0, len(whole), 97), *range(len(whole) - 25, len(whole))):
        with pytest.raises(FileError):
            load(whole[:length])


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], SAVE.number + 1, "format: needs a newer minterm"),
        (["format"], "1", "format: should be a whole number"),
        (["format"], None, "is not a minterm save"),
        (["over"], "false", 'over: should be true or false, but is "false"'),
        (
            ["officer", "reputation"],
            2.9,
            "officer.reputation: should be a whole number, but is 2.9",
        ),
        (["officer", "reputation"], True, "officer.reputation: should be a whole number"),
        (["officer", "reputation"], -1, "officer.reputation: cannot be negative"),
        (["officer", "suspicion"], None, "officer: lacks suspicion"),
        (["officer", "medals"], 3, "officer: has no field called medals"),
        (["officer", "result_cards"], "razor-blade", "officer.result_cards: should be a list"),
        (["officer", "result_cards"], ["ace"], 'officer.result_cards: names an unknown id, "ace"'),
        (["mode"], "chess", "mode: should be one of desk"),
        (["activity", "attempt", "dice"], [7, 1], "activity.attempt.dice: does not fit"),
        (["activity", "attempt", "dice"], [1], "activity.attempt.dice: should be a list of 2"),
        (["activity", "attempt", "slot"], 40, "activity.attempt.slot: does not fit"),
        (
            ["activity", "materials", "open"],
            ["find:nobody"],
            "activity.materials: names an unknown",
        ),
        (["activity", "citizens", "open"], ["zhuk-mitya"] * 2, "has zhuk-mitya in"),
        (["history", "events", 1], "1 danced", 'history.events[1]: has an unknown event, "danced"'),
        (["history", "events", 1], "9 submitted", "history.events[1]: should be numbered 1"),
        (
            ["history", "events", 1],
            "1 rolled dice=x",
            "history.events[1]: has a bad value for dice",
        ),
    ],
)
def test_a_fault_is_named_with_its_field(load, path, value, message):
    with pytest.raises(FileError) as caught:
        load(edited(path, value))
    assert message in str(caught.value)


def test_tunable_numbers_are_not_checked(load):
    assert load(edited(["officer", "reputation"], 40)).officer.reputation == 40


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"#" * (16 * 1024 * 1024 + 1), "larger than the limit of 16 MB"),
        ("a = " + "[" * 100_000, "nested more than 50 levels"),
        ("a = " + "[" * 60 + "]" * 60, "nested more than 50 levels"),
        ("a" + ".a" * 100_000 + " = 1", "nested more than 50 levels"),
        ("format = " + "9" * 5000, "more than 500 digits"),
        (b"\x89PNG\r\n", "not UTF-8 or UTF-16 text"),
        ("", "is empty"),
        ("format =\u00a01", "line 1, column 9.*There is a no-break space there"),
    ],
    ids=["oversized", "recursive", "deep", "dotted", "huge-number", "binary", "empty", "nbsp"],
)
def test_hostile_files_are_refused_plainly(load, content, message):
    with pytest.raises(FileError, match=message):
        load(content)


def leaves(value, path=()):
    if isinstance(value, dict | list):
        keys = value if isinstance(value, dict) else range(min(len(value), 8))
        for key in keys:
            yield (*path, key)
            yield from leaves(value[key], (*path, key))


@settings(
    max_examples=250,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.sampled_from(list(leaves(tomllib.loads(MID_ROLL)))),
    st.sampled_from(
        [None, 0, 1, 2, 7, 2**62, True, False, "", "link", "decision", "zhuk-mitya", [], {}]
    ),
)
def test_any_edit_is_refused_or_leaves_a_game_that_can_be_finished(load, edition, path, value):
    try:
        state = load(edited(path, value))
    except FileError:
        return
    game = DeskGame(edition, state)
    game.notebook()
    assert play_out(game, "random").audit()


def test_an_older_format_goes_through_each_migration(load, monkeypatch):
    def pay(document):
        document["officer"]["reputation"] += 1
        return SAVE.migrations[0](document)

    before = load(MID_ROLL).officer.reputation
    monkeypatch.setattr("minterm.storage.saves.snapshot.SAVE", SAVE._replace(migrations=(pay, pay)))
    assert load(MID_ROLL).officer.reputation == before + 2


def test_two_games_cannot_hold_one_save_even_through_a_link(store, tmp_path):
    first = store.start(seed=1)
    (tmp_path / "link.toml").symlink_to(store.latest_file())
    with pytest.raises(FileError, match="open in another running game"):
        store.resume(tmp_path / "link.toml")
    first.close()
    store.resume().close()


def full_disk(*_):
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize("writes_that_succeed", [0, 1])
def test_a_failed_write_leaves_a_save_that_opens(store, edition, monkeypatch, writes_that_succeed):
    session = store.start(seed=1)
    outcomes = iter([os.fsync] * 2 * writes_that_succeed + [full_disk])  # a file, and its folder
    monkeypatch.setattr(os, "fsync", lambda descriptor: next(outcomes)(descriptor))
    with pytest.raises(FileError, match="cannot be written: No space left"):
        session.game.do("take_citizen")
    assert read_game(store.latest_file(), edition).commands == 0
    assert not list(store.folder.glob("*tmp"))


def test_the_background_writer_saves_unasked_reports_failure_and_recovers(
    edition, tmp_path, monkeypatch
):
    store = SaveFolder(edition, tmp_path, background=True)
    session, reports, reported = store.start(seed=1), [], threading.Semaphore(0)
    session.on_write = lambda failure: (reports.append(failure), reported.release())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        session.game.do("take_citizen")
        assert reported.acquire(timeout=30)
    session.game.do("take_material")
    assert reported.acquire(timeout=30)
    assert "No space left" in reports[0]
    assert reports[1] is None
    assert read_game(store.latest_file(), edition).commands == 2
    session.close()
