"""Playing on `minterm serve`, through OpenSSH's client."""

import os
import signal
import sys
from pathlib import Path

import pytest

from minterm.storage.quota import Quota
from minterm.storage.saves.folder import SaveFolder, read_game
from tests.hosting.player import (
    MENU,
    PREPARED,
    SEED,
    last_words,
    prepare_a_search,
    run,
    wait_until,
)
from tests.small_pack import WORDS, write_pack
from tests.warm_start import run_warm

SERVE = [sys.executable, "-m", "minterm", "serve"]


def test_a_key_has_its_own_game_under_any_name_and_comes_back_to_it(serve, connect, key):
    server = serve()
    assert server.greeting.startswith("Listening on 127.0.0.1 port ")
    ann = connect(server)
    ann.wait_for(MENU)
    ann.send(b"\r2\r")
    ann.wait_for("▌1 ")
    ann.process.kill()
    wait_until(lambda: "left: hung_up" in server.log)
    ann, bob = connect(server, "ann", "-l", "../bob"), connect(server, "bob")
    ann.wait_for("▌1 ")
    bob.wait_for(MENU)
    assert "Back to the desk" not in bob.text
    ann.send(b"q")
    assert "Sorry" not in last_words(ann, status=0)
    assert [save.parent for save in server.data.rglob("desk-*.toml")] == [server.saves_of(key())]


def test_a_finished_game_gives_the_menu(serve, connect, key, edition):
    server = serve()
    session = SaveFolder(edition, server.saves_of(key()).parent, background=False).start(seed=SEED)
    session.game.do("submit")
    session.close()
    ann = connect(server)
    ann.wait_for(MENU)
    ann.wait_for("Saves, records and the archive")


def test_the_game_last_opened_is_the_one_to_come_back_to(edition, tmp_path):
    store = SaveFolder(edition, tmp_path, background=False, quota=Quota(tmp_path, 10**6, 10**6))
    older = tmp_path / "saves/older.toml"
    for file, age in ((older, 1), (tmp_path / "newer.toml", 2)):
        store.start(path=file).close()
        os.utime(file, (age, age))
    store.resume(older).close()
    assert store.latest_file() == older


def test_a_second_connection_takes_over_even_on_a_full_server(serve, connect, key):
    server = serve("--max-connections=1")
    server.deal(key(), SEED)
    first = prepare_a_search(connect(server))
    second = connect(server)
    assert "connected from somewhere else" in last_words(first)
    second.wait_for(PREPARED)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_stopping_saves_everybody_and_keeps_the_host_key(serve, connect, key, edition, stop):
    server = serve()
    saves = [server.deal(key(name), SEED) for name in ("ann", "bob")]
    players = [connect(server, name) for name in ("ann", "bob")]
    for player in players:
        prepare_a_search(player)
    server.process.send_signal(stop)
    for player in players:
        assert "The server is stopping" in last_words(player)
    assert server.process.wait() == 0
    assert [read_game(save, edition).view.action.stage for save in saves] == ["prepared"] * 2
    assert "Traceback" not in server.log
    assert (server.data / "host_key").stat().st_mode & 0o077 == 0
    assert serve().greeting.splitlines()[1] == server.greeting.splitlines()[1]


def test_one_crash_touches_no_other_and_gives_the_terminal_back(serve, connect, key):
    server = serve()
    server.deal(key("bob"), SEED)
    ann = connect(server)
    ann.wait_for(MENU)
    bob = connect(server, "bob")
    bob.wait_for("Sit down")
    os.kill(server.games[0], signal.SIGKILL)
    assert last_words(ann).startswith("Sorry, the game has stopped on a fault")
    prepare_a_search(bob)


def test_a_traceback_goes_to_the_host_alone(serve, connect, tmp_path):
    broken = tmp_path / "broken"
    broken.mkdir()
    (broken / "textual.py").write_text("raise RuntimeError('no screen today')")
    server = serve(env={"PYTHONPATH": os.fspath(broken)})
    seen = last_words(connect(server))
    assert "stopped on a fault" in seen
    assert not any(secret in seen for secret in ("Traceback", "no screen", os.fspath(tmp_path)))
    assert "RuntimeError: no screen today" in server.log


def test_a_damaged_save_is_named_without_the_hosts_path(serve, connect, key):
    server = serve()
    server.deal(key(), SEED).write_text("format = ")
    ann = connect(server)
    ann.wait_for(f" saves/desk-{SEED}.toml")
    assert b"players" not in ann.received


def test_a_resize_is_passed_on_and_no_key_stops_the_game(serve, connect, key):
    server = serve()
    server.deal(key(), SEED)
    ann = connect(server)
    ann.wait_for("Sit down")
    ann.send(b"\x1a\x1c\x13")
    prepare_a_search(ann)
    ann.resize(79, 24)
    ann.wait_for("The table needs 80×24")
    assert b"\x1b[?1049l" not in ann.received


def test_a_client_with_no_terminal_plays_plainly(serve, key, edition):
    server = serve()
    played = run(key().ssh(server.port, "-T"), typed="1\n1\n1\n")
    assert played.returncode == 0
    assert MENU in played.stdout
    assert "\x1b" not in played.stdout
    (save,) = server.saves_of(key()).glob("*.toml")
    assert read_game(save, edition).commands == 1


def test_without_asyncssh_it_says_how_to_install_it(tmp_path):
    code = "import sys; sys.modules['asyncssh'] = None; import minterm.__main__"
    refused = run([sys.executable, "-c", code, "serve", "--port=0"])
    assert refused.returncode == 2
    assert "pip install '.[ssh]'" in refused.stderr


@pytest.mark.parametrize(
    ("file", "cause"),
    [("host_key", "is not a private key"), ("authorized_keys", "is not a list of public keys")],
)
def test_a_bad_file_in_the_data_folder_is_named(tmp_path, file, cause):
    Path(tmp_path, file).write_text("")
    refused = run([*SERVE, "--port=0", f"--data={tmp_path}"])
    assert refused.returncode == 2
    assert refused.stderr.startswith(f"{tmp_path / file}: {cause}")


def test_a_port_in_use_is_named(serve):
    port = serve().port
    refused = run([*SERVE, f"--port={port}"])
    assert refused.returncode == 2
    assert refused.stderr == f"cannot listen on '127.0.0.1' port {port}: Address already in use\n"


def test_a_hosted_player_s_damaged_save_is_restored(serve, connect, key):
    server = serve()
    save = server.deal(key(), SEED)
    save.rename(f"{save}.bak")
    save.write_text("torn")
    ann = connect(server)
    ann.wait_for("Sit down")
    ann.send(b"2")
    ann.wait_for("restored")
    assert save.read_text().startswith("format = ")


def test_the_hosts_pack_reaches_a_player(serve, connect, tmp_path):
    pack = write_pack(tmp_path / "harbour", files={"words/menu.toml": WORDS})
    connect(serve("--pack", str(pack))).wait_for("Cast off")


def test_a_broken_pack_is_refused_at_the_start(tmp_path):
    pack = write_pack(tmp_path / "harbour", files={"words/menu.toml": "="})
    done = run_warm("serve", "--port=0", f"--data={tmp_path / 'data'}", f"--pack={pack}")
    assert done.returncode == 2
    assert "menu.toml" in done.stderr
