"""Nothing that a player has done is lost: not to damage, a failing disk or an empty game."""

import os
import stat
from pathlib import Path

import pytest

from minterm.gameplay.errors import UnusableError
from minterm.storage.faults import FileError
from minterm.storage.quota import Quota, disk_used
from minterm.storage.saves.shelf import SaveShelf, read_game


@pytest.fixture
def shelf(edition, tmp_path):
    return SaveShelf(edition, tmp_path / "home", background=False)


def played(shelf, *verbs, path=None):
    sitting = shelf.start(seed=1, path=path)
    for verb in verbs:
        sitting.game.do(verb)
    sitting.close()
    return Path(sitting.name)


def beside(file):
    names = (each.name for each in file.parent.iterdir() if each.suffix != ".lock")
    return sorted(name.replace(file.stem, "") for name in names)


DAMAGE = {
    "emptied": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "edited": lambda data: data.replace(b"suspicion = 0", b'suspicion = "none"'),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("way", ["latest", "name", "backup", "menu"])
def test_a_damaged_save_is_restored_kept_and_told_of_once(shelf, damage, way):
    file = played(shelf, "take_citizen", "take_citizen")
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    if way == "menu":
        (save,) = shelf.saves()
        assert shelf.look_at(save.name).commands == 1
    sitting = shelf.resume({"name": file, "backup": Path(f"{file}.bak")}.get(way))
    assert (sitting.name, sitting.game.commands) == (str(file), 1)
    sitting.game.do("submit")
    assert beside(file) == [".toml", ".toml.bak", ".toml.damaged"]
    assert Path(f"{file}.damaged").read_bytes() == damaged
    (told,) = shelf.profile.problems
    assert "restored from its backup" in told
    assert f"kept as {file.name}.damaged" in told
    assert len(shelf.profile.records()) == 1


def test_a_second_damaged_file_does_not_replace_the_first(shelf):
    file = played(shelf, "take_citizen")
    for text in ("first", "second"):
        file.write_text(text)
        shelf.resume(file).close()
    kept = [Path(f"{file}.damaged{end}").read_text() for end in ("", "-2")]
    assert kept == ["first", "second"]


@pytest.mark.parametrize(
    ("text", "backup", "cause"), [("format = 99", None, "newer"), ("x", "y", "not valid TOML")]
)
def test_a_newer_save_or_one_with_no_good_backup_is_left_alone(shelf, text, backup, cause):
    file = played(shelf, "take_citizen")
    file.write_text(text)
    if backup:
        Path(f"{file}.bak").write_text(backup)
    with pytest.raises(FileError, match=cause):
        shelf.resume()
    assert (file.read_text(), beside(file)) == (text, [".toml", ".toml.bak"])


def test_going_back_to_the_backup_of_a_sound_save_keeps_both(shelf):
    file = played(shelf, "take_citizen", "take_citizen")
    shelf.resume(Path(f"{file}.bak")).close()
    assert sorted(shelf.look_at(save.name).commands for save in shelf.saves()) == [1, 2]


def test_a_finished_game_is_restored_finished(shelf):
    file = played(shelf, "take_citizen", "submit")
    file.write_text("")
    assert shelf.resume().game.over
    assert len(shelf.profile.records()) == 1


def test_a_save_and_its_backup_keep_the_save_s_mode(shelf):
    file = played(shelf)
    file.chmod(0o600)
    shelf.resume().game.do("take_citizen")
    assert {stat.S_IMODE(Path(f"{file}{end}").stat().st_mode) for end in ("", ".bak")} == {0o600}


def test_the_folder_is_synced_after_the_rename(shelf, monkeypatch, edition):
    sitting, synced = shelf.start(seed=1), []

    def fsync(descriptor):
        if os.path.samestat(os.fstat(descriptor), shelf.folder.stat()):
            synced.append(read_game(Path(sitting.name), edition).commands)

    monkeypatch.setattr(os, "fsync", fsync)
    sitting.game.do("take_citizen")
    assert synced[-1] == 1


def test_what_a_kill_left_is_swept_up(shelf, edition, tmp_path):
    outside = played(shelf, "submit", path=tmp_path / "game.toml")
    shelf.folder.mkdir(exist_ok=True)
    for folder in (tmp_path, shelf.folder, shelf.folder.parent, shelf.profile.home.records):
        (folder / ".game.toml.bak.minterm-tmp").touch()
    SaveShelf(edition, shelf.folder.parent, background=False).resume(outside).close()
    assert not list(tmp_path.rglob("*tmp"))


def test_a_write_survives_another_game_s_sweep(shelf, edition, monkeypatch):
    sitting, sweeps = shelf.start(seed=1), [SaveShelf]
    monkeypatch.setattr(
        os,
        "fsync",
        lambda _: sweeps and sweeps.pop()(edition, shelf.folder.parent, background=False),
    )
    sitting.game.do("take_citizen")
    assert (sweeps, read_game(Path(sitting.name), edition).commands) == ([], 1)


def test_an_empty_game_hides_no_real_one(shelf):
    first_empty = played(shelf)
    assert shelf.latest_file() == first_empty
    real = played(shelf, "take_citizen")
    os.utime(real, (1, 1))
    played(shelf)
    assert shelf.latest_file() == real


def test_deleting_takes_all_of_a_save_and_leaves_its_record(shelf):
    file = played(shelf, "submit")
    Path(f"{file}.damaged").touch()
    sitting = shelf.resume(file)
    with pytest.raises(FileError, match="open in another running game"):
        shelf.delete(str(file))
    sitting.close()
    shelf.delete(str(file))
    assert (list(shelf.folder.iterdir()), len(shelf.profile.records())) == ([], 1)


def test_a_game_that_cannot_be_written_as_it_closes_is_put_elsewhere(edition, tmp_path):
    shelf = SaveShelf(edition, tmp_path / "home", background=True)
    sitting = shelf.start(seed=1, path=tmp_path / "stick" / "game.toml")
    (tmp_path / "stick").rename(tmp_path / "pulled")
    (tmp_path / "stick").touch()
    sitting.game.do("take_citizen")
    with pytest.raises(FileError, match=r"saves/game\.toml: holds the game instead"):
        sitting.close()
    assert shelf.resume().game.commands == 1


def test_a_game_too_long_to_open_is_not_written(shelf, edition, monkeypatch):
    sitting = shelf.start(seed=1)
    monkeypatch.setattr("minterm.storage.saves.save_file.MAX_MEGABYTES", 0)
    with pytest.raises(FileError, match="grown past the limit"):
        sitting.game.do("take_citizen")
    assert read_game(Path(sitting.name), edition).commands == 0


def test_a_hosted_player_s_files_never_pass_their_grant(edition, tmp_path):
    shelf = SaveShelf(edition, tmp_path, background=False, quota=Quota(tmp_path, 10**9, 200_000))
    with pytest.raises(UnusableError, match="your share of this server is full"):  # noqa: PT012
        for _ in range(50):
            played(shelf, "take_citizen", "submit")
    assert 100_000 < disk_used(tmp_path) <= 200_000
