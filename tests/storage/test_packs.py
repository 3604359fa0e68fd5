"""Packs as people really make them, and as nobody should."""

import os
import stat
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from minterm.gameplay.errors import UnusableError
from minterm.storage.content import shipped_folder
from minterm.storage.faults import FileError
from minterm.storage.overlay import Overlay
from minterm.storage.packs import files
from minterm.storage.packs.pack import open_pack
from minterm.storage.packs.selection import laid_over
from tests.packs import TUNER, write_pack

MANIFEST, MENU = 'name = "Mine"\n', 'full_title = "Снег"\n'
SOUND = {"pack.toml": MANIFEST, "words/menu.toml": MENU}
LITTER = ("__MACOSX/words/._menu.toml", ".DS_Store", "words/._menu.toml", "words/~$menu.toml")
UTKIN = "citizens/utkin-fedot.toml"


def zipped(tmp_path, entries, method=ZIP_DEFLATED):
    with ZipFile(tmp_path / "mine.zip", "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return tmp_path / "mine.zip"


def title(path):
    content, edition = laid_over([open_pack(path)])
    assert not content.ignored
    return edition.words("menu.full_title")


def refusal(path):
    with pytest.raises(FileError) as error:
        laid_over([open_pack(path)])
    return str(error.value)


def over(*folders):
    return Overlay(shipped_folder(), [*map(open_pack, folders)])


AS_MADE = {
    "plain": SOUND,
    "with its folder": {f"Mine/{name}": text for name, text in SOUND.items()},
    "litter": SOUND | dict.fromkeys(LITTER, b"\0\5\26\7"),
    "capitals": {"Pack.TOML": MANIFEST, "Words/Menu.toml": MENU},
    "txt": {f"{name}.txt": text for name, text in SOUND.items()},
    "a readme": SOUND | {"README.txt": "Hello", "cover.png": b"\x89PNG"},
    **{
        encoding: {n: text.replace("\n", "\r\n").encode(encoding) for n, text in SOUND.items()}
        for encoding in ("utf-8-sig", "utf-16")
    },
}


@pytest.mark.parametrize("entries", AS_MADE.values(), ids=AS_MADE)
def test_a_pack_reads_the_same_however_it_was_saved_and_nothing_is_written(tmp_path, entries):
    folder = write_pack(tmp_path / "folder", entries)
    if "pack.toml" not in entries:
        (folder / "pack.toml").unlink()
    archive, before = zipped(tmp_path, entries), set(tmp_path.rglob("*"))
    assert title(folder) == title(archive) == "Снег"
    assert set(tmp_path.rglob("*")) == before


def test_a_zip_from_windows_may_have_backslashes(tmp_path):
    entries = {"Mine\\pack.toml": MANIFEST, "Mine\\words\\menu.toml": MENU}
    assert title(zipped(tmp_path, entries)) == "Снег"


LINK = ZipInfo("kits.toml")
LINK.external_attr = (stat.S_IFLNK | 0o777) << 16
HOSTILE = {
    "up": ({"../out.toml": ""}, "../out.toml: leads out of the pack"),
    "absolute": ({"/out.toml": ""}, "leads out of the pack"),
    "a drive": ({"C:\\out.toml": ""}, "leads out of the pack"),
    "a link": ({LINK: "../elsewhere"}, "kits.toml: leads out of the pack"),
    "a large file": ({"kits.toml": "#" * 2**21}, "kits.toml: is larger than the limit of 1 MB"),
    "a bomb": ({"bomb": bytes(33 * 2**20)}, "unpacks to more than the limit of 32 MB"),
    "twice": ({"words/MENU.toml": MENU}, "stand for one file"),
    "not TOML": ({"kits.toml": "a ="}, "kits.toml: is not valid TOML"),
    "a bad id": ({'citizens/P "L".toml': TUNER}, "is not an id: use small Latin letters"),
}


@pytest.mark.parametrize(("entries", "said"), HOSTILE.values(), ids=HOSTILE)
def test_a_bad_zip_is_refused_by_name(tmp_path, entries, said):
    assert said in refusal(archive := zipped(tmp_path, SOUND | entries))
    assert [*tmp_path.iterdir()] == [archive]


def test_a_zip_that_cannot_be_unpacked_is_refused(tmp_path):
    assert "compressed in an unusual way" in refusal(zipped(tmp_path, SOUND, ZIP_BZIP2))
    data = bytearray((archive := zipped(tmp_path, SOUND)).read_bytes())
    archive.write_bytes(data[:-30])
    assert "is neither a folder nor a sound zip" in refusal(archive)
    data[data.index(b"PK\x01\x02") + 8] |= 1
    archive.write_bytes(data)
    assert "pack.toml: has a password" in refusal(archive)


def test_two_packs_or_none_are_refused(tmp_path):
    two = zipped(tmp_path, {"a/pack.toml": MANIFEST, "b/pack.toml": MANIFEST})
    assert "holds more than one pack" in refusal(two)
    assert "it has no pack.toml" in refusal(zipped(tmp_path, {"words/menu.toml": MENU}))


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    many = zipped(tmp_path, SOUND | dict.fromkeys(map(str, range(files.MOST_FILES)), ""))
    assert "more than the limit of 5000 files" in refusal(many)
    monkeypatch.setattr(files, "MOST_FILES", 2)
    assert "more than the limit" in refusal(write_pack(tmp_path / "folder", SOUND))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs FIFOs and links")
def test_a_folder_may_hold_no_fifo_and_no_link_that_leads_out(tmp_path):
    os.mkfifo(file := write_pack(folder := tmp_path / "folder", SOUND) / "kits.toml")
    assert "kits.toml: is not a file" in refusal(folder)
    assert "is not a file" in refusal(file)
    file.unlink()
    file.symlink_to(tmp_path)
    assert "kits.toml: is a link that leads out of the pack" in refusal(folder)


def test_tables_merge_by_key_and_rows_by_id_and_the_later_pack_wins(tmp_path):
    first = write_pack(tmp_path / "a", {UTKIN: 'age = 50\njob = "glazier"'})
    row = '[[contacts]]\nid = "melnik-boris"\nline = "Him."'
    person = over(first, write_pack(tmp_path / "b", {UTKIN: f"age = 51\n{row}"})).document(UTKIN)
    assert (person["given"], person["job"], person["age"]) == ("Fedot", "glazier", 51)
    assert [contact["line"] == "Him." for contact in person["contacts"]] == [False, True, False]
    assert "tie" in person["contacts"][1]


def test_a_fault_is_named_in_the_pack_that_made_it_by_its_own_row(tmp_path):
    row = '[[contacts]]\nid = "nobody"\nline = "L"\ntie = "T"'
    first = write_pack(tmp_path / "a", {UTKIN: row})
    second = write_pack(tmp_path / "b", {"pack.toml": 'name = "B"', UTKIN: "age = 51"})
    with pytest.raises(FileError) as error:
        laid_over([open_pack(first), open_pack(second)])
    assert str(error.value).startswith(f"{first / UTKIN}: contacts, 1st entry, id: names nobody")


@pytest.mark.parametrize("field", ["{x}", "{0}", "{}", "{given.__class__}", "{given:>999999999}"])
def test_a_field_that_the_game_does_not_give_is_never_filled_in(tmp_path, field):
    words = write_pack(tmp_path / "a", {"words/language.toml": f'name = "{field}"'})
    content, edition = laid_over([open_pack(words)])
    assert edition.name("utkin-fedot") == "Fedot Utkin"
    assert [fault.place for fault in content.ignored] == ["name"]


def test_a_miner_s_line_with_a_width_stops_the_mine_from_opening(tmp_path):
    sima = {"mincity/people/sima.toml": 'lines.hunch = ["{name:>999999999}"]'}
    _, edition = laid_over([open_pack(write_pack(tmp_path, sima))])
    with pytest.raises(FileError, match=r"sima.toml: lines.hunch, 1st entry: may use only"):
        edition.scenario.mincity()


def test_a_condition_on_an_unknown_number_gives_way_to_the_game_s_own(tmp_path):
    name = "quarter/patrons.toml"
    old = 'stroyev.price = { name = "N", rule = "An hour more.", adjust = { terms.hours = 1 } }'
    content = over(write_pack(tmp_path, {name: old}))
    assert content.document(name) == over().document(name)
    assert [(fault.place, fault.is_advice) for fault in content.ignored] == [
        ("stroyev.price", True)
    ]


@pytest.mark.parametrize("name", ["stories/mine.story", "quarter/events/mine.story"])
def test_a_broken_story_stops_the_quarter_from_opening(tmp_path, name):
    _, edition = laid_over([open_pack(write_pack(tmp_path, {name: "@oops"}))])
    with pytest.raises(UnusableError, match=r"mine.story:1: syntax"):
        edition.scenario.quarter()
