"""Another language needs only another folder: its plurals, its names, and a way to be played."""

import shutil
import subprocess
import sys
import tomllib

import pytest
import tomli_w

from minterm.gameplay.desk.faces import citizen_card
from minterm.storage.checks.folder import Folder
from minterm.storage.checks.wording import check_wording
from minterm.storage.content import load_edition, shipped_folder
from minterm.storage.overlay import Overlay

RUSSIAN = {"one": ["1", "*[!1]1"], "few": ["[234]", "*[!1][234]"], "many": ["*"]}
CARDS = {"one": "{count} карта", "few": "{count} карты", "other": "{count} карт"}


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(shipped_folder(), tmp_path / "ru")
    reword(folder, "language.plural", RUSSIAN)
    return folder


def reword(folder, key, entry):
    name, *tables, last = key.split(".")
    file = folder / "words" / f"{name}.toml"
    document = table = tomllib.loads(file.read_text(encoding="utf-8"))
    for part in tables:
        table = table[part]
    table[last] = entry
    file.write_text(tomli_w.dumps(document), encoding="utf-8")


def faults(folder):
    return [f"{fault.place}: {fault.cause}" for fault in check_wording(Folder(Overlay(folder)))]


def minterm(*args):
    command = [sys.executable, "-m", "minterm", *map(str, args)]
    return subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=60)


def test_the_folder_s_own_rule_chooses_among_its_own_forms(folder):
    reword(folder, "table.discard.state", CARDS | {"none": "Пусто", "single": "Одна"})
    reword(folder, "table.price", {"by": "price", "one": "{price} очко", "other": "{price} очков"})
    words = load_edition(Overlay(folder)).words
    said = [words("table.discard.state", count=n) for n in (0, 1, 2, 5, 11, 12, 21, 104, 111)]
    assert ", ".join(said) == (
        "Пусто, Одна, 2 карты, 5 карт, 11 карт, 12 карт, 21 карта, 104 карты, 111 карт"
    )
    assert [words("table.price", price=n) for n in (1, 5)] == ["1 очко", "5 очков"]
    assert faults(folder) == []


def test_bad_forms_and_bad_rules_are_named(folder):
    reword(folder, "language.plural", RUSSIAN | {"many": "*"})
    reword(folder, "language.longer", 50)
    reword(folder, "table.citizen_deck.state", CARDS | {"fwe": "{count}", "many": "{cuont}"})
    reword(folder, "table.material_deck.state", {"one": "{count}"})
    reword(folder, "table.price", {"other": "{price}"})
    reword(folder, "table.title", {"other": "Город"})
    assert sorted(fault.partition(":")[0] for fault in faults(folder)) == [
        "citizen_deck.state",
        "citizen_deck.state.fwe",
        "longer",
        "material_deck.state",
        "plural.many",
        "price",
        "title",
    ]


def test_names_and_fractions_are_written_the_folder_s_way(folder):
    reword(folder, "language.name", "{surname} {given}")
    reword(folder, "language.decimal", "{whole},{tenths}")
    edition = load_edition(Overlay(folder))
    assert citizen_card(edition, "li-fuchen").name == "Li Fuchen"
    assert edition.words.tenths(12) == "1,2"


def test_the_named_folder_is_played_but_checked_against_the_game_s_own(folder, monkeypatch):
    reword(folder, "menu.full_title", "Город под снегом")
    reword(folder, "table.deadline", "{months}")
    monkeypatch.setenv("MINTERM_CONTENT", str(folder))
    assert "Город под снегом" in minterm("--plain").stdout
    assert (
        "deadline: uses a field that it is not given" in minterm("check", folder / "words").stdout
    )


@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "does not exist"), ("", "holds nothing in the layout")]
)
def test_a_bad_folder_is_refused_by_name(tmp_path, monkeypatch, name, cause):
    monkeypatch.setenv("MINTERM_CONTENT", str(tmp_path / name))
    run = minterm("--plain")
    assert run.returncode == 2
    assert "MINTERM_CONTENT" in run.stderr
    assert cause in run.stderr
