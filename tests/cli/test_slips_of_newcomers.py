"""The slips that people make in a first pack are all told at once, each with its remedy."""

from pathlib import Path

import pytest

from minterm.cli.main import main
from minterm.rules.inquiry.checker import check_story
from minterm.rules.people import Citizen
from minterm.storage.checks.deaths import check_deaths
from minterm.storage.checks.emphasis import check_emphasis
from minterm.storage.checks.glance import Glance
from minterm.storage.content import shipped_folder
from minterm.storage.documents import parse_document
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay
from minterm.storage.packs.pack import open_pack
from minterm.storage.packs.places import counted_from_one
from tests.packs import TUNER, write_pack
from tests.stories import codes, findings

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


def overlaid(folder, files):
    return Overlay(shipped_folder(), [open_pack(write_pack(folder, files))])


def test_the_remedy_comes_before_the_parser_s_words():
    (cause,) = causes("a = cook")
    assert cause.index("line 1") < cause.index("Text needs") < cause.index("Invalid value")


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (f"{TUNER}alibi = 1", "Move it to the top of the file"),
        (f'afraid = "Oh."{TUNER}', "Move it under [lines]"),
        (f'{TUNER}tie = "Kin."', "Move it under [[contacts]]"),
        (f"{TUNER}Warned = 1", "Did you mean warned?"),
    ],
)
def test_a_key_in_the_wrong_place_is_told_where_to_go(tmp_path, text, remedy):
    content = overlaid(tmp_path, {LOZHKIN: text})
    content.read(LOZHKIN, Citizen)
    (fault,) = content.ignored
    assert remedy in fault.cause


def test_so_is_a_line_of_wording(tmp_path):
    content = overlaid(tmp_path, {"words/inquiry.toml": 'dead-end = "Stuck."'})
    content.document("words/inquiry.toml")
    (fault,) = content.ignored
    assert "Move it under [" in fault.cause


@pytest.mark.parametrize(
    ("heading", "remedy"),
    [("[contacts]", "double brackets: [[contacts]]"), ("[[portrait]]", "brackets: [portrait]")],
)
def test_the_wrong_brackets_are_told_the_right_ones(tmp_path, heading, remedy):
    with pytest.raises(FileError) as caught:
        overlaid(tmp_path, {LOZHKIN: TUNER + heading}).read(LOZHKIN, Citizen)
    assert str(caught.value).endswith(remedy)


def test_a_capital_in_the_manifest_gets_a_suggestion(tmp_path):
    with pytest.raises(FileError, match=r"Name\. Did you mean name\?"):
        open_pack(write_pack(tmp_path, {"pack.toml": 'Name = "Mine"'}))


@pytest.mark.parametrize(
    ("fate", "fatal", "is_warned"),
    [
        ("He died at Kotlas", "", True),
        ("Lozhkin was shot", "", True),
        ("He died at Kotlas", "fatal = []", False),
        ("His cat died", "", False),
    ],
)
def test_a_death_without_fatal_is_warned_of(tmp_path, edition, fate, fatal, is_warned):
    content = overlaid(tmp_path, {LOZHKIN: TUNER.replace("He got eight years", fate) + fatal})
    folder = Glance(content, edition)
    folder.cast = {"lozhkin-pavel": content.read(LOZHKIN, Citizen)}
    found = [(f.is_advice, 'fatal = ["jailed"]' in f.cause) for f in check_deaths(folder)]
    assert found == [(True, True)] * is_warned


@pytest.mark.parametrize("line", ["THE END", "*The End.*", "Fin", "He left. THE END"])
def test_the_end_in_prose_is_told_of_the_directive(line):
    assert ['@end "Title"' in each.message for each in findings(f"== a\n{line}")] == [True, True]
    assert codes(f'== a\n{line}\n@end "A"') == []


BELL = '== yard\n@interrogate "Petya"\n@lie "No jam." "jam" -> out\n== out\n@end "Out"\n'


def test_a_forgotten_clue_is_one_fault():
    (found,) = findings(f'@clue "jam" "Jam"\n{BELL}')
    assert 'Add the line @clue_add "jam"' in found.message


def test_a_forgotten_clue_comes_first_and_hides_no_other_fault():
    story = BELL.replace("@int", '* "Down" -> pit if not has "jam"\n@int')
    story += '== pit\nDark.\n== loft\nA rope.\n@clue_add "rope"'
    assert codes(story)[2:] == [(7, "dead-end"), (9, "unreachable-scene")]
    assert findings(story)[0].message.endswith('The story gives "rope"')
