"""The slips that people make in a first pack are all told at once, each with its remedy."""

from pathlib import Path

import pytest

from minterm.cli.main import main
from minterm.rules.inquiry.checker import check_story
from minterm.storage.checks.emphasis import check_emphasis
from minterm.storage.checks.glance import Glance
from minterm.storage.content import shipped_folder
from minterm.storage.documents import parse_document
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay
from minterm.storage.packs.pack import open_pack
from minterm.storage.packs.places import counted_from_one
from tests.packs import TUNER, write_pack

LOZHKIN = "citizens/lozhkin-pavel.toml"
SLIPS = {
    'a = "He said "no" twice."': "a quote inside quotes",
    'b = "One line\nand another."': 'put """ round',
    "c = “Curly”": "straight double quotes round text",
    'd = "Half curly”': "straight double quotes round text",
    "e = bee keeper": "Text needs straight double quotes",
    "f = 1\nf = 2": "given twice",
    'g = "C:\\Users\\me"': "for a backslash",
    'h = 1\ni "cook"': "an equals sign",
    'j = ["one" "two"]': "commas",
    "[k]\n[k]": "heading is given twice",
}


def causes(text):
    with pytest.raises(FileError) as caught:
        parse_document(Path("a.toml"), text)
    return [fault.cause for fault in caught.value.faults]


def test_each_slip_in_toml_is_told_once_with_its_remedy():
    for cause, remedy in zip(causes("\n".join(SLIPS)), SLIPS.values(), strict=True):
        assert remedy in cause


def test_a_long_text_that_is_left_open_is_one_slip():
    (cause,) = causes('a = """One\nb = "two"\n')
    assert 'must end with """' in cause


def test_a_missing_key_does_not_hide_a_citizen_s_other_faults(tmp_path, capsys):
    text = TUNER.replace("52", '"old"').replace('"quay"', '"key"')
    text += '[[contacts]]\nid = "Vikenty Zhilko"\nline = "Him."\n[appeal]\nkind = "plea"\n'
    assert main(["check", str(write_pack(tmp_path, {LOZHKIN: text}))]) == 1
    told = dict(line.split(": ", 2)[1:] for line in capsys.readouterr().out.splitlines())
    contact = {"contacts, 1st entry, id", "contacts, 1st entry, tie"}
    appeal = {"appeal.before", "appeal.line", "appeal.truth"}
    assert told.keys() == {"age", "district", *contact, *appeal}
    assert told["contacts, 1st entry, id"].endswith("Did you mean zhilko-vikenty?")


@pytest.mark.parametrize("name", ["vikenty-zhilko", "Zhilko", "Vikenti Zilko", "zhilko_vikenty"])
def test_a_name_suggests_the_id(edition, name):
    folder = Glance(Overlay(shipped_folder()), edition)
    assert folder.whom_meant(name) == ". Did you mean zhilko-vikenty?"


def test_entries_are_counted_from_one():
    assert counted_from_one("a[1].b[10]") == "a, 2nd entry, b, 11th entry"


def test_stars_in_a_fate_are_warned_of(tmp_path, edition):
    text = TUNER.replace("finished", "*finished*").replace("forty", "2*4*5")
    pack = open_pack(write_pack(tmp_path, {LOZHKIN: text}))
    (fault,) = check_emphasis(Glance(Overlay(shipped_folder(), [pack]), edition))
    assert (fault.place, fault.is_advice) == ("fates.released", True)


@pytest.mark.parametrize(
    ("line", "is_warned"),
    [
        ("A _secret_ memo.", True),
        ("For my **old mother**.", True),
        ("@when not clues: A __secret__.", True),
        ('@title "The *Honey*"', True),
        ("It is *very* clear, 2*3*4, in file_no_7. Sign: ____", False),
        ("\\A _secret_ memo.", False),
    ],
)
def test_emphasis_that_a_story_would_print_raw_is_warned_of(line, is_warned):
    found = check_story(["== a", line, '@end "End"']).findings
    assert [each.code for each in found] == ["looks-like-emphasis"] * is_warned


@pytest.mark.parametrize(
    ("inside", "hint"), [("", 'needs quotes: "Night Bees"'), ("Night Bees", "Type . instead")]
)
def test_a_pack_that_is_not_found_gets_a_hint(tmp_path, monkeypatch, capsys, inside, hint):
    write_pack(tmp_path / "Night Bees", {})
    monkeypatch.chdir(tmp_path / inside)
    assert main(["check", "Night", "Bees"])
    assert hint in capsys.readouterr().err


def test_inside_a_pack_the_check_is_of_that_pack(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write_pack(tmp_path, {"kits.toml": "a ="}))
    assert main(["check"]) == 1
    assert capsys.readouterr().out.startswith("kits.toml: is not valid TOML")
