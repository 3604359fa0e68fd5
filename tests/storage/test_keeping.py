"""Nothing that a player has done is lost: not to damage, a failing disk or an empty game."""

import os
import stat
from pathlib import Path

import pytest

from minterm.gameplay.errors import UnusableError
from minterm.storage.faults import FileError
from minterm.storage.quota import Quota, disk_used
from minterm.storage.saves.folder import SaveFolder, read_game


@pytest.fixture
def store(edition, tmp_path):
    return SaveFolder(edition, tmp_path / "home", background=False)


def played(store, *verbs, path=None):
    session = store.start(seed=1, path=path)
    for verb in verbs:
        session.game.do(verb)
    session.close()
    return Path(session.name)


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
def test_a_damaged_save_is_restored_kept_and_told_of_once(store, damage, way):
    file = played(store, "take_citizen", "take_citizen")
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    if way == "menu":
        (save,) = store.saves()
        assert store.look_at(save.name).commands == 1
    session = store.resume({"name": file, "backup": Path(f"{file}.bak")}.get(way))
    assert (session.name, session.game.commands) == (str(file), 1)
    session.game.do("submit")
    assert beside(file) == [".toml", ".toml.bak", ".toml.damaged"]
    assert Path(f"{file}.damaged").read_bytes() == damaged
    (told,) = store.profile.problems
    assert "restored from its backup" in told
    assert f"kept as {file.name}.damaged" in told
    assert len(store.profile.records()) == 1


def test_a_second_damaged_file_does_not_replace_the_first(store):
    file = played(store, "take_citizen")
    for text in ("first", "second"):
        file.write_text(text)
        store.resume(file).close()
    kept = [Path(f"{file}.damaged{end}").read_text() for end in ("", "-2")]
    assert kept == ["first", "second"]


@pytest.mark.parametrize(
    ("text", "backup", "cause"), [("format = 99", None, "newer"), ("x", "y", "not valid TOML")]
)
def test_a_newer_save_or_one_with_no_good_backup_is_left_alone(store, text, backup, cause):
    file = played(store, "take_citizen")
    file.write_text(text)
    if backup:
        Path(f"{file}.bak").write_text(backup)
    with pytest.raises(FileError, match=cause):
        store.resume()
    assert (file.read_text(), beside(file)) == (text, [".toml", ".toml.bak"])


def test_going_back_to_the_backup_of_a_sound_save_keeps_both(store):
    file = played(store, "take_citizen", "take_citizen")
    store.resume(Path(f"{file}.bak")).close()
    assert sorted(store.look_at(save.name).commands for save in store.saves()) == [1, 2]


def test_a_finished_game_is_restored_finished(store):
    file = played(store, "take_citizen", "submit")
    file.write_text("")
    assert store.resume().game.over
    assert len(store.profile.records()) == 1


def test_a_save_and_its_backup_keep_the_save_s_mode(store):
    file = played(store)
    file.chmod(0o600)
    store.resume().game.do("take_citizen")
    assert {stat.S_IMODE(Path(f"{file}{end}").stat().st_mode) for end in ("", ".bak")} == {0o600}


def test_the_folder_is_synced_after_the_rename(store, monkeypatch, edition):
    session, synced = store.start(seed=1), []

    def fsync(descriptor):
        if os.path.samestat(os.fstat(descriptor), store.folder.stat()):
            synced.append(read_game(Path(session.name), edition).commands)

    monkeypatch.setattr(os, "fsync", fsync)
    session.game.do("take_citizen")
    assert synced[-1] == 1


def test_what_a_kill_left_is_swept_up(store, edition, tmp_path):
    outside = played(store, "submit", path=tmp_path / "game.toml")
    store.folder.mkdir(exist_ok=True)
    for folder in (tmp_path, store.folder, store.folder.parent, store.profile.home.records):
        (folder / ".game.toml.bak.minterm-tmp").touch()
    SaveFolder(edition, store.folder.parent, background=False).resume(outside).close()
    assert not list(tmp_path.rglob("*tmp"))


def test_a_write_survives_another_game_s_sweep(store, edition, monkeypatch):
    session, sweeps = store.start(seed=1), [SaveFolder]
    monkeypatch.setattr(
        os,
        "fsync",
        lambda _: sweeps and sweeps.pop()(edition, store.folder.parent, background=False),
    )
    session.game.do("take_citizen")
    assert (sweeps, read_game(Path(session.name), edition).commands) == ([], 1)


def test_an_empty_game_hides_no_real_one(store):
    first_empty = played(store)
    assert store.latest_file() == first_empty
    real = played(store, "take_citizen")
    os.utime(real, (1, 1))
    played(store)
    assert store.latest_file() == real


def test_deleting_takes_all_of_a_save_and_leaves_its_record(store):
    file = played(store, "submit")
    Path(f"{file}.damaged").touch()
    session = store.resume(file)
    with pytest.raises(FileError, match="open in another running game"):
        store.delete(str(file))
    session.close()
    store.delete(str(file))
    assert (list(store.folder.iterdir()), len(store.profile.records())) == ([], 1)


def test_a_game_that_cannot_be_written_as_it_closes_is_put_elsewhere(edition, tmp_path):
    store = SaveFolder(edition, tmp_path / "home", background=True)
    session = store.start(seed=1, path=tmp_path / "stick" / "game.toml")
    (tmp_path / "stick").rename(tmp_path / "pulled")
    (tmp_path / "stick").touch()
    session.game.do("take_citizen")
    with pytest.raises(FileError, match=r"saves/game\.toml: holds the game instead"):
        session.close()
    assert store.resume().game.commands == 1


def test_a_game_too_long_to_open_is_not_written(store, edition, monkeypatch):
    session = store.start(seed=1)
    monkeypatch.setattr("minterm.storage.saves.save_file.MAX_MEGABYTES", 0)
    with pytest.raises(FileError, match="grown past the limit"):
        session.game.do("take_citizen")
    assert read_game(Path(session.name), edition).commands == 0


def test_a_hosted_player_s_files_never_pass_their_grant(edition, tmp_path):
    store = SaveFolder(edition, tmp_path, background=False, quota=Quota(tmp_path, 10**9, 200_000))
    with pytest.raises(UnusableError, match="your share of this server is full"):  # noqa: PT012
        for _ in range(50):
            played(store, "take_citizen", "submit")
    assert 100_000 < disk_used(tmp_path) <= 200_000
