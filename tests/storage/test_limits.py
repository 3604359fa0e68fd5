"""Files that once hung the loader or exhausted its memory. `scripts.fuzz_saves` has the timings."""

import tomllib
from contextlib import suppress
from random import Random
from typing import get_args

import pytest
import tomli_w

from minterm.gameplay.replay import table as table_replay
from minterm.rules import history
from minterm.storage.content import _read_listing
from minterm.storage.documents import read_document
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay
from minterm.storage.player.settings_file import load_settings, store_settings
from minterm.storage.saves.folder import read_game
from minterm.storage.toml_limits import excess
from tests.damaged_files import SAMPLES, damaged_save, history_of, set_history, use

DOTS = ".a" * 200_000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file.toml"


@pytest.fixture
def open_edited(file, edition):
    def open_edited(name, path=(), value=None, events=(), before=None):
        """The events go at the end, or `before` the first of that kind."""
        document = table = tomllib.loads((SAMPLES / f"{name}.toml").read_text())
        for part in path[:-1]:
            table = table[part]
        if path:
            table[path[-1]] = value
        history = history_of(document)
        at = [event.split()[0] for event in history].index(before) if before else len(history)
        set_history(document, [*history[:at], *events, *history[at:]])
        file.write_text(tomli_w.dumps(document), encoding="utf-8")
        return read_game(file, edition)

    return open_edited


COSTLY = {
    "inline-key": (f"x = {{a{DOTS} = 1}}", "nested more than 50 levels"),
    "second-inline-key": (f"x = [{{b = 1, a{DOTS} = 1}}]", "nested more than 50 levels"),
    "quoted-key": ("x = {a" + """ . "\\"" . '#'""" * 9000 + " = 1}", "nested more than 50 levels"),
    "key-after-text": (f'x = {{b = """\n"""", a{DOTS} = 1}}', "nested more than 50 levels"),
    "header": (f"[[a{DOTS}]]", "nested more than 50 levels"),
    "decimal": ("\nformat = " + "9" * 5000, "number of more than 500 digits, at line 2$"),
    "hexadecimal": ("format = 0x" + "f" * 5000, "number of more than 500 digits"),
    "octal": ("format = 0o" + "7_7" * 5000, "number of more than 500 digits"),
    "fraction": ("format = 1." + "0" * 5000, "number of more than 500 digits"),
    "tables": ("a = [" + "{}," * 250_000 + "]", "limit of 250,000 keys, tables and lists"),
    "both": ("a = [" + "{}," * 200_000 + "1," * 200_000 + "]", "counting 6 for a key"),
    "values": ("a = [" + "1," * 1_500_001 + "]", "limit of 1,500,000 values"),
}


@pytest.mark.parametrize("name", COSTLY)
def test_costly_toml_is_refused_with_the_cause(file, name):
    text, cause = COSTLY[name]
    file.write_text(text)
    with pytest.raises(FileError, match=cause):
        read_document(file, 16)


@pytest.mark.parametrize(
    "form", ['a = "\\"{}"', "a = '{}'", 'a = """\n""{}"""', "a = '''\n''{}'''", 'a = 1 # "{}']
)
def test_text_and_comments_may_look_like_costly_toml(form):
    text = form.format("a." * 60 + "9" * 600)
    assert list(tomllib.loads(text)) == ["a"]
    assert excess(text) is None


def test_the_short_reading_of_a_citizen_has_the_same_limits(file):
    file.write_text(f"x = {{a{DOTS} = 1}}")
    with pytest.raises(FileError, match="nested more than 50 levels"):
        _read_listing(Overlay(file.parent), file.name)


OVERSIZED = {
    "hand": (("officer", "result_cards"), ["razor-blade"] * 21, "limit of 20 entries"),
    "list": (("activity", "discard"), ["razor-blade"] * 5001, "limit of 5,000 entries"),
    "counter": (("officer", "suspicion"), 2**62, "suspicion: is beyond the limit of 1,000,000"),
    "accents": (("kit",), "a" + "\u0301\u0316" * 100_000, "more than 100 accents"),
    "text": (("kit",), "a" * 2_000_000, "limit of 1 MB for a text"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_a_size_that_play_cannot_reach_is_refused(open_edited, name):
    path, value, cause = OVERSIZED[name]
    with pytest.raises(FileError, match=cause):
        open_edited("desk-1-mid-roll", path, value)


def test_a_story_in_a_save_is_no_larger_than_one_in_a_file(open_edited):
    with pytest.raises(FileError, match=r"activity\.source: is larger than the limit of 1 MB"):
        open_edited("inquiry-1-outside", ("activity", "source"), ["x" * 1024] * 1024 + [""])


@pytest.mark.parametrize(
    ("event", "times", "cause"),
    [
        ("suspicion_rose amount=" + "9" * 4000 + " reason=story", 1, "bad value for amount"),
        ("suspicion_rose amount=1000001 reason=story", 1, "bad value for amount"),
        ("suspicion_rose amount=1 reason=%1B[2J", 1, "bad value for reason"),
        ("found citizen=dubov-kondrat material=find:dubov-kondrat", 60, r"6\d events of the kind"),
        ("suspicion_rose amount=1 reason=lucky", 1, "bad value for reason"),
        ("walked_away", 1, "could not have happened at the Desk"),
        ("succumbed citizen=dubov-kondrat cause=0", 1, "should have pressure on that person"),
    ],
    ids=["digits", "counter", "escape", "repeats", "reason", "mode", "death"],
)
def test_a_history_that_play_cannot_write_is_refused(open_edited, event, times, cause):
    with pytest.raises(FileError, match=cause):
        open_edited("desk-1-death", events=[event] * times)


def test_a_history_may_give_exactly_the_reasons_that_have_words(edition):
    for event, reasons in (
        (history.ReputationChanged, history.ReputationReason),
        (history.SuspicionRose, history.SuspicionReason),
        (history.AssignmentClosed, history.AssignmentEnd),
    ):
        assert set(get_args(reasons)) == set(edition.words.entry(f"events.{event.type}"))


def test_a_meeting_cannot_be_endless(open_edited):
    with pytest.raises(FileError, match="more than 5,000 events of this activity"):
        open_edited("mincity-1-exile", events=["denied seat=1"] * 5000)


def test_a_refusal_is_short_however_much_is_wrong(file, edition):
    save = (SAMPLES / "desk-1-mid-roll.toml").read_text()
    file.write_text("k" * 100_000 + " = 1\n" + save.replace("deck = [", "deck = [" + "1," * 9000))
    with pytest.raises(FileError, match="should be text, but is 1") as caught:
        read_game(file, edition)
    assert len(str(caught.value)) < 2000
    file.write_text("k" * 100_000 + " = 1\n" + save)
    with pytest.raises(FileError, match=r"has no field called k+…k+$") as caught:
        read_game(file, edition)
    assert len(str(caught.value)) < 2000


def test_a_long_game_opens_and_its_replay_says_what_is_left_out(open_edited, monkeypatch):
    dithering = ["prepared citizen=dubov-kondrat action=link", "stepped_back citizen=dubov-kondrat"]
    game = open_edited("desk-1-death", events=dithering * 3000, before="submitted")
    whole = [step.title for step in game.replay()]
    assert "The rest is left out" not in whole
    monkeypatch.setattr(table_replay, "MOST_EVENTS", 30)
    *first, note, last = [step.title for step in game.replay()]
    assert (note, last) == ("The rest is left out", whole[-1])
    assert first == whole[: len(first)] != whole[:-1]


@pytest.mark.parametrize(
    "rest", ["".join(f"k{n} = 1\n" for n in range(2000)), "a.b.c.d.e.f = 1"], ids=["long", "deep"]
)
def test_settings_too_costly_to_change_are_read_and_left_alone(file, edition, rest):
    file.write_text(text := f"ascii = true\n{rest}")
    settings, faults = load_settings(file, edition.words)
    assert settings.ascii
    assert 1 <= len(faults) <= 50
    with pytest.raises(FileError, match="over 10,000 characters or 4 levels"):
        store_settings(file, {"ascii": False}, edition.words)
    assert file.read_text() == text


def test_a_damaged_save_is_refused_or_can_be_used(file, edition):
    used = 0
    for seed in range(120):
        file.write_bytes(damaged_save(seed)[1])
        with suppress(FileError):
            use(file, edition, Random(seed))
            used += 1
    assert 20 < used < 100
