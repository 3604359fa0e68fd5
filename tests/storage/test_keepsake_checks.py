"""Each mistake in a keepsake, an opponent or an indictment is named with its file and field."""

import re
import shutil
import subprocess
import sys
import tomllib
from copy import copy

import pytest
import tomli_w

from minterm.rules.quarter.triggers.written import Moment
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.quarter import check_quarter
from minterm.storage.checks.quarter_keepsakes import check_keepsakes
from minterm.storage.content import load_edition, shipped_folder
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay

PAYS = {"when": "seated", "says": "S", "then": {"reputation": 1}}
FACE = "face round skin pale hair bald shade grey headwear none eyes plain whiskers none collar tie"
PORTRAIT = dict(re.findall(r"(\w+) (\w+)", FACE))
ROW = {"name": "N", "rule": "R", "triggers": [PAYS]}
CHARGE = {"name": "N", "text": "T", "pattern": "alike", "count": 2, "pay": 1, "acts": [1, 2, 3]}
SOUND = {
    "keepsakes": {"x": ROW | {"family": "forger", "price": 3}},
    "opponents": {"x": ROW | {"office": "O", "age": 40, "portrait": PORTRAIT}},
    "indictments": {"x": CHARGE, "plain": CHARGE, "major": CHARGE | {"major": True}},
}


@pytest.fixture(scope="module")
def bare(tmp_path_factory, edition):
    """A folder with only the cards and the art."""
    folder, scenario = Folder(Overlay(tmp_path_factory.mktemp("bare"))), edition.scenario
    folder.boosts, folder.result_cards = scenario.boosts, scenario.result_cards
    folder.art = edition.art
    return folder


@pytest.fixture
def faults(bare, tmp_path):
    def faults(**files):
        (tmp_path / "quarter").mkdir(exist_ok=True)
        for name, rows in (SOUND | files).items():
            (tmp_path / f"quarter/{name}.toml").write_text(tomli_w.dumps(rows))
        folder = copy(bare)
        folder.path, folder.content, folder.unreadable = tmp_path, Overlay(tmp_path), []
        found = [*check_keepsakes(folder), *folder.unreadable]
        return [f"{fault.file.stem}: {fault.place}: {fault.cause}" for fault in found]

    return faults


def changed(file, fields):
    return {file: SOUND[file] | {"x": SOUND[file]["x"] | fields}}


def trigger(when, **fields):
    return {"triggers": [PAYS | {"when": when} | fields]}


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        (trigger("seeted"), "when: should be one of camp, .*Did you mean seated"),
        (trigger("seated", provided=["not afriad"]), r"provided\[0\]: .*Did you mean afraid"),
        (trigger("seated", provided=["old", "not old"]), r"provided\[0\]: asks for both"),
        (trigger("seated", then={"suspision": 1}), "then.suspision: .*Did you mean suspicion"),
        (trigger("camp", provided=["major"]), r"provided\[0\]: major needs a case"),
        (trigger("case_opened", provided=["old"]), r"provided\[0\]: old needs a person"),
        (trigger("seated", provided=["own"]), r"provided\[0\]: own needs a paper"),
        (trigger("shop", then={"memory": -1}), "then.memory: memory needs a case"),
        (trigger("linked", then={"tie": 1}), "then.tie: tie needs a paper"),
        (trigger("case_closed", then={"draw": 1}), "then.draw: draw needs the table"),
        (trigger("died", then={"value": 1}), "then.value: value needs the table"),
        (trigger("released", then={"fear": 1}), "then.fear: fear needs the person on the table"),
        (trigger("seated", then={"reputation": 0}), "then.reputation: .* 6 either way, but is 0"),
        (trigger("seated", then={"suspicion": -7}), "then.suspicion: .* either way, but is -7"),
        (trigger("seated", then={"fear": -1}), "then.fear: should be from 1 to 6, but is -1"),
        (trigger("seated", then={"merit": 10**12}), "then.merit: should be from 1 to 6"),
        (trigger("seated", then={"search": 2}), "then.search: should be 1, but is 2"),
        (trigger("seated", times=0), "times: should be from 1 to 3"),
        (trigger("seated", times=4), "times: should be from 1 to 3"),
        (trigger("seated", every=0), "every: should be from 1 to 9"),
        (trigger("seated", says="{name}"), "says: has {name}, and the only placeholder"),
        (trigger("seated", says="{surname"), "says: has {, and the only placeholder"),
        (trigger("case_closed", says="{surname}"), "says: .* case_closed is about nobody"),
        (trigger("seated", says="s" * 101), "says: is 101 characters long"),
        (trigger("seated", says=" "), "says: is empty"),
        (trigger("seated", says=[]), "says: is empty"),
        (trigger("seated", says=["s", " "]), r"says\[1\]: is empty"),
        (trigger("seated", says=["s", "{name}"]), r"says\[1\]: has {name}"),
        (trigger("seated", says=["s", "s" * 101]), r"says\[1\]: is 101 characters long"),
        (trigger("failed", then={"reputation": -1}, times=1), "then.reputation: is a cost for"),
        (trigger("failed", then={"resistance": 1}), "then.resistance: is a cost for failing"),
        (trigger("pressed", then={"suspicion": 1}, times=2), "then.suspicion: would charge"),
        (trigger("pressed", then={"memory": 1}), "then.memory: would charge"),
        (trigger("pressed", then={"value": -1}), "then.value: would charge"),
    ],
)
def test_a_mistake_in_a_trigger(faults, fields, fault):
    (found,) = faults(**changed("keepsakes", fields))
    assert re.match(rf"keepsakes: x.triggers\[0\].{fault}", found)


@pytest.mark.parametrize(
    ("file", "fields", "fault"),
    [
        ("keepsakes", {"triggers": []}, ": does nothing"),
        ("keepsakes", trigger("seated", then={}) | {"adjust": {"terms": {}}}, ": does nothing"),
        ("keepsakes", {"triggers": [PAYS | {"every": 2}] * 2}, r".triggers\[1\].every: is a sec"),
        ("keepsakes", {"name": "n" * 40}, ".name: is 40 characters long"),
        ("keepsakes", {"rule": "r" * 200}, ".rule: is 200 characters long"),
        ("keepsakes", {"price": 0}, ".price: should be from 1 to 12"),
        ("keepsakes", {"family": "forgers"}, ".family: .*Did you mean forger"),
        ("keepsakes", {"adjust": {"terms": {"pya": 1}}}, ".adjust.terms.pya: .*mean terms.pay"),
        ("keepsakes", {"adjust": {"table": {"plan": 1}}}, ".adjust.table.plan: .*campaign can"),
        ("keepsakes", {"adjust": {"terms": {"pay": 0}}}, ".adjust.terms.pay: should be from 1"),
        ("keepsakes", {"pairs": {"stitch": [[1, 2]]}}, ".pairs.stitch: should be search"),
        ("opponents", {"triggers": []}, ": does nothing"),
        ("opponents", trigger("seated", every=2), r".triggers\[0\].every: is for keepsakes"),
        ("opponents", trigger("shop"), r".triggers\[0\].when: .*never an opponent"),
        ("opponents", trigger("failed", then={"floor": 1}), r".triggers\[0\].then.floor: is a co"),
        ("opponents", {"adjust": {"terms": {"markup": 1}}}, ".adjust.terms.markup: .*between"),
        ("opponents", {"portrait": PORTRAIT | {"hair": "green"}}, ".portrait.hair: should be one"),
        ("indictments", {"count": 4}, ".count: should be from 2 to 3"),
        ("indictments", {"pattern": "linked", "count": 3}, ".count: should be 2"),
        ("indictments", {"pattern": "named", "articles": ["sabotage"]}, ".count: is 2, but .* 1"),
        ("indictments", {"articles": ["sabotage"]}, ".articles: should be left out"),
        ("indictments", {"acts": [4]}, ".acts: should list some"),
        ("indictments", {"pay": -1}, ".pay: should be from 0"),
    ],
)
def test_a_mistake_in_a_row(faults, file, fields, fault):
    (found,) = faults(**changed(file, fields))
    assert re.match(f"{file}: x{fault}", found)


def test_what_may_follow_a_roll_and_any_moment_at_all(faults):
    allowed = [
        PAYS | {"when": "failed", "then": {"resistance": -1, "reputation": 1}},
        PAYS | {"when": "pressed", "then": {"suspicion": 1}, "times": 1},
        PAYS | {"when": "pressed", "then": {"resistance": 1, "pressure": 1}},
        *(PAYS | {"when": moment.value} for moment in Moment),
    ]
    assert faults(**changed("keepsakes", {"triggers": allowed})) == []


def test_an_id_that_is_taken_and_an_act_without_an_indictment(faults):
    row, major = SOUND["keepsakes"]["x"], CHARGE | {"major": True, "acts": [1, 3]}
    assert faults(
        keepsakes={"steady-hand": row, "second-reading": row},
        indictments={"plain": CHARGE, "major": major},
    ) == [
        "keepsakes: steady-hand: is already the id of a boost or a result card",
        "keepsakes: second-reading: is already the id of a boost or a result card",
        "indictments: acts: act 2 has no indictment for a major case",
    ]


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return shutil.copytree(shipped_folder(), tmp_path_factory.mktemp("edition") / "content")


@pytest.fixture
def spoil(content):
    """Puts fields into one table of a file, until the test ends."""

    def spoil(name, path, fields):
        document = table = tomllib.loads((shipped_folder() / f"quarter/{name}.toml").read_text())
        for part in path:
            table = table[part] if part is not ... else next(iter(table.values()))
        table.update(fields)
        (content / f"quarter/{name}.toml").write_text(tomli_w.dumps(document))

    yield spoil
    for file in (shipped_folder() / "quarter").glob("*.toml"):
        shutil.copy(file, content / "quarter")


UNREAD = {"adjust": {"career": {"unproved": 1}}}
SLIPS = [
    ("ranks", ["ranks", 4], UNREAD, "adjust.career.unproved"),
    ("conditions", ["trials", ...], UNREAD, "adjust.career.unproved"),
    ("patrons", [..., "price"], UNREAD, "adjust.career.unproved"),
    ("keepsakes", [...], trigger("camp", then={"fear": 1}), "triggers[0].then.fear"),
    ("opponents", [..., "portrait"], {"hair": "green"}, "portrait.hair"),
    ("indictments", [...], {"count": 4, "pattern": "linked"}, "count"),
]


@pytest.mark.parametrize(("name", "path", "fields", "place"), SLIPS)
def test_play_names_a_mistake_too(content, spoil, name, path, fields, place):
    spoil(name, path, fields)
    with pytest.raises(FileError, match=rf"{name}.toml: \S+{re.escape(place)}: "):
        load_edition(Overlay(content)).scenario.quarter()


def test_the_whole_check_covers_every_file_of_conditions(bare, content, spoil):
    for name, path, fields, _ in SLIPS:
        spoil(name, path, fields)
    folder = copy(bare)
    folder.path, folder.content = content, Overlay(content)
    assert {fault.file.stem for fault in check_quarter(folder)} == {slip[0] for slip in SLIPS}


def test_a_campaign_on_a_broken_edition_ends_with_a_message(content, spoil, monkeypatch):
    spoil("keepsakes", [...], trigger("seated", provided=["afriad"]))
    monkeypatch.setenv("MINTERM_CONTENT", str(content))
    command = [sys.executable, "-m", "minterm", "new", "quarter", "--plain"]
    run = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=60)
    assert (run.returncode, "Traceback" in run.stderr) == (2, False)
    assert "1st entry: there is no fact called afriad. Did you mean afraid?" in run.stderr
