"""Each check is shown a fault of its own kind, in a copy of the shipped content."""

import shutil
import tomllib
from functools import cache

import pytest
import tomli_w

from minterm.storage.checks.everything import check_content
from minterm.storage.content import load_edition, shipped_folder
from minterm.storage.overlay import Overlay
from tests.copies import copy_of
from tests.repetition import people_using, share_of_common_runs

KORNEVA, ZHUK = "citizens/korneva-zinaida.toml", "citizens/zhuk-mitya.toml"
DOROKHOVA = "citizens/dorokhova-klavdia.toml"
BELOUS, GRAVES = "citizens/belous-tikhon.toml", "versions/belous-tikhon.toml"
ERSHOV, BLINOV = "citizens/ershov-nil.toml", "citizens/blinov-spartak.toml"


@pytest.fixture(scope="module", autouse=True)
def _parse_each_text_once():
    """The copies differ in a few files of several hundred."""
    parse = cache(tomllib.loads)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tomllib, "loads", lambda text: copy_of(parse(text)))
        yield


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(shipped_folder(), tmp_path / "content")


def read(name, *path):
    value = tomllib.loads((shipped_folder() / name).read_text())
    for part in path:
        value = value[part]
    return value


def edit(file, path, value):
    document = table = tomllib.loads(file.read_text())
    for part in path[:-1]:
        table = table[part]
    if value is None:
        del table[path[-1]]
    else:
        table[path[-1]] = value
    file.write_text(tomli_w.dumps(document))


def report(folder):
    return "\n".join(
        str(fault).removeprefix(f"{folder}/") for fault in check_content(Overlay(folder))
    )


def test_the_shipped_content_is_clean_and_whole(edition):
    assert report(shipped_folder()) == ""
    scenario = edition.scenario
    assert (len(scenario.cast), len(scenario.groups)) == (200, 5)
    assert len(scenario.materials) >= 60
    assert sum(citizen.deal is not None for citizen in scenario.cast.values()) == 60


def test_the_cast_does_not_repeat_itself(edition):
    cast = edition.scenario.cast.values()
    assert share_of_common_runs(cast) < 0.01
    assert max(people_using(cast, 5).values()) <= 20


GUARDIAN = ["household", "children", "guardians", 0, "id"]
# A check of the whole folder is slow, so mistakes that do not hide each other are made together.
MISTAKES = {
    "wrong values": [
        (KORNEVA, ["alibi"], 4, "alibi: should be from 1 to 3, but is 4"),
        (KORNEVA, ["age"], 48, "age: is 48, but the roster says 47"),
        (KORNEVA, ["lines", "release"], " ", "lines.release: is empty"),
        (KORNEVA, ["lines", "failure"], ["No."], "lines.failure: should hold 3 lines"),
        (KORNEVA, ["find", "pair"], [0, 3], "find.pair: should be two faces"),
        (KORNEVA, ["portrait", "hair"], "green", "portrait.hair: should be one of"),
        (KORNEVA, ["cell"], None, "cell: belongs to the underground"),
        (KORNEVA, ["contacts", 0, "id"], "nobody", "contacts[0].id: names nobody, who has no file"),
        (
            KORNEVA,
            ["fates", "unmet"],
            "She married Ostap.",
            "fates.unmet: names gorokh-ostap, who may",
        ),
        (
            KORNEVA,
            ["household", "toll"],
            {"count": 0, "line": "None."},
            "household.toll.count: should",
        ),
        (ERSHOV, ["fates", "instead", 0, "fatal"], False, "fates.instead[0].fatal: is false of"),
        (BLINOV, ["fates", "instead", 0, "fatal"], None, "fates.instead[0].fatal: is needed"),
        (DOROKHOVA, GUARDIAN, "nobody", "household.children.guardians[0].id: names nobody"),
        (
            DOROKHOVA,
            ["household", "children", "orphanage"],
            None,
            "household.children.orphanage: is missing",
        ),
        (DOROKHOVA, ["deal", "reputation"], 1, "deal.reputation: should be from 3 to 5"),
        (
            "groups/line.toml",
            ["outcomes", -1, "text"],
            "Tamm wept.",
            "outcomes[{last}].text: names tamm-albert",
        ),
        ("boosts.toml", ["yardman", "actions"], ["confess"], "yardman.actions: should list"),
        ("tuning.toml", ["table", "slots"], 0, "table.slots: should be from 3 to 8"),
        ("tuning.toml", ["start", "boosts"], ["luck"], "start.boosts: names luck"),
        ("words/voices.toml", ["wry", "calm", 3], "", "wry.calm[3]: is empty"),
        ("words/events.toml", ["released"], None, "released: is missing"),
    ],
    "other values in the same fields": [
        (KORNEVA, ["lines", "release"], "so " * 60, "lines.release: is 179 characters long"),
        (
            KORNEVA,
            ["contacts", 0, "id"],
            "zhuk-mitya",
            "contacts[0].id: names zhuk-mitya, whose own",
        ),
        (KORNEVA, ["fates", "dying"], True, "fates.dying: means that they die in any game"),
        (
            KORNEVA,
            ["fates", "unfound"],
            {"jailed": "Ostap wept."},
            "fates.unfound.jailed: names goro",
        ),
        (ERSHOV, ["fates", "instead", 1, "natural"], True, "fates.instead[1].natural: belongs to"),
        (ZHUK, ["story"], read(KORNEVA, "story"), "story: shares"),
        (
            DOROKHOVA,
            GUARDIAN,
            "ershov-nil",
            "household.children.guardians[0].id: names ershov-nil, who can die",
        ),
    ],
    "the mystery": [
        (
            BELOUS,
            ["details", "mitten"],
            None,
            "details.mitten: is marked in a line, but is missing",
        ),
        (BELOUS, ["details", "hat"], {"subject": "night"}, "details.hat: is marked in no line"),
        (
            BELOUS,
            ["details", "graves", "leads"],
            ["zhuk-mitya"],
            "details.graves.leads: names zhuk",
        ),
        (BELOUS, ["lines", "afraid"], "{a|Lime}?", "lines.afraid: has a brace, but no detail can"),
        (ZHUK, ["lines", "statement"], "No.", "lines.statement: should have 40 to 70 words"),
        (
            GRAVES,
            ["graves", "that"],
            ["belous-tikhon.spade"],
            "graves.that: names belous-tikhon.sp",
        ),
        (GRAVES, ["graves", "text"], "word " * 40, "graves.text: is 199 characters long"),
        (GRAVES, ["twin"], read(GRAVES, "mitten"), "twin: is made by"),
        ("questions/key.toml", ["answers"], ["nobody"], "answers: names nobody, who has no file"),
    ],
    "wrong shapes": [
        (KORNEVA, ["age"], "47", 'age: should be a whole number, but is "47"'),
        (BELOUS, ["lines", "statement"], "{a|Oh", "lines.statement: has a brace outside a mark"),
        (KORNEVA, ["helth"], "frail", "has no field called helth"),
        (KORNEVA, ["lines", "release"], None, "lines.release: is missing"),
        (
            "portraits.toml",
            ["layers", "face", "round"],
            "ss",
            "layers.face.round: should be 14 rows",
        ),
        (
            "words/events.toml",
            ["released"],
            "{who} left",
            "released: uses a field that it is not given: who",
        ),
    ],
    "a control character": [
        (KORNEVA, ["lines", "release"], "\x1b[2J", "lines.release: holds a control character"),
    ],
    "a natural death": [
        (KORNEVA, ["fates", "natural"], True, "fates.natural: is about a death in released"),
    ],
}


@pytest.mark.parametrize("mistakes", MISTAKES.values(), ids=MISTAKES)
def test_each_mistake_is_reported_with_its_file_and_field(folder, mistakes):
    for name, path, value, _ in mistakes:
        edit(folder / name, path, value)
    found, last = report(folder), len(read("groups/line.toml", "outcomes")) - 1
    expected = [f"{name}: {fault.format(last=last)}" for name, _, _, fault in mistakes]
    assert [fault for fault in expected if fault not in found] == []


def test_all_faults_are_reported_at_once(folder):
    (folder / KORNEVA).write_text("given = ")
    (folder / ZHUK).unlink()
    (folder / "boosts.toml").write_bytes(b"#" * (1024 * 1024 + 1))
    found = report(folder)
    assert f"{KORNEVA}: is not valid TOML" in found
    assert "town.toml: roster.zhuk-mitya: has no file" in found
    assert "boosts.toml: is larger than the limit of 1 MB" in found


def test_two_people_cannot_share_a_face(folder):
    edit(folder / ZHUK, ["portrait"], read(KORNEVA, "portrait"))
    edit(folder / ZHUK, ["age"], 47)
    assert f"{ZHUK}: portrait: shares the picture with korneva-zinaida" in report(folder)


def test_a_cell_must_be_connected_and_the_counts_whole(folder):
    roster = read("town.toml", "roster")
    for entry in roster:
        entry["contacts"].pop("tamm-albert", None)
    edit(
        folder / "town.toml", ["roster"], [entry for entry in roster if entry["id"] != "zhuk-mitya"]
    )
    found = report(folder)
    assert "leaves orlik-vanda, tamm-albert cut off from the cell line" in found
    assert "has 25 who are thief, and needs 26" in found


def test_a_public_tell_is_caught(folder, edition):
    members = [id for id, citizen in edition.scenario.cast.items() if citizen.cell]
    for member in members[:8]:
        edit(folder / f"citizens/{member}.toml", ["detained"], f"Furtive {member}.")
    assert '8 of the 8 people with the word "furtive" on their card are underground' in report(
        folder
    )


def test_a_mystery_that_cannot_be_solved_or_gives_itself_away_is_caught(folder, edition):
    scenario = edition.scenario
    (folder / "versions/orlik-vanda.toml").unlink()
    for id, exhibit in scenario.exhibits.items():
        if exhibit.kind != "watchman":
            (folder / f"exhibits/{id}.toml").unlink()
    for id, citizen in scenario.cast.items():
        file = f"citizens/{id}.toml"
        if citizen.cell:
            edit(
                folder / file, ["lines", "statement"], read(file, "lines", "statement") + " No." * 9
            )
        elif citizen.category == "ordinary":
            (folder / f"versions/{id}.toml").unlink(missing_ok=True)
    found = report(folder)
    expected = [
        "orlik-vanda.toml: alibi: is more than the 1 true papers",
        "lie: is refuted by no version that concerns them",
        "cannot be reached from any exhibit",
        "that enter the cell north, and needs 3",
        "can deal a folder that leads to no cell",
        "are members, and at most 1/4 may be",
        "are members, and at most 1/3 may be",
        "words in a statement, against",
    ]
    assert [fault for fault in expected if fault not in found] == []


def test_content_saved_by_notepad_reads_the_same(folder, edition):
    for file in folder.rglob("*.toml"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert report(folder) == ""
    assert dict(load_edition(Overlay(folder)).scenario.cast) == dict(edition.scenario.cast)


def test_wrapped_lines_odd_spaces_and_split_accents_read_as_plain_text(folder):
    edit(folder / ZHUK, ["detained"], "\nMet  Ire\u0300ne\u00a0at\n    noon.\n")
    assert (
        load_edition(Overlay(folder)).scenario.cast["zhuk-mitya"].detained == "Met Irène at noon."
    )
