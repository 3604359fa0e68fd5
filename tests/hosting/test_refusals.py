"""A player gets the game and nothing else, and only so much of it."""

import os
import select
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from minterm.hosting.caps import address_group
from minterm.storage.saves.folder import read_game
from tests.altered import minterm_after
from tests.hosting.player import MENU, PREPARED, SEED, last_words, prepare_a_search, run, wait_until


def test_no_command_subsystem_or_file_transfer(serve, key, tmp_path):
    server, mark = serve(), tmp_path / "mark"
    for terminal in ("-T", "-tt"):
        refused = run([*key().ssh(server.port, terminal), f"touch {mark}"])
        assert refused.returncode == 1
        assert "the game and nothing else" in refused.stderr
    assert "subsystem request failed" in run([*key().ssh(server.port, "-s"), "sftp"]).stderr
    for protocol in ([], ["-O"]):
        copy = ["scp", *protocol, *key().options(server.port), __file__, f"127.0.0.1:{mark}"]
        assert run(copy).returncode != 0
    assert not mark.exists()
    assert not server.games


def test_no_forwarding_of_ports_or_sockets(serve, key, stack, tmp_path):
    server, near, far = serve(), tmp_path / "near", tmp_path / "far"
    by_port = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    by_path = stack.enter_context(socket.create_server(os.fspath(far), family=socket.AF_UNIX))
    target = f"127.0.0.1:{by_port.getsockname()[1]}"
    assert "open failed" in run(key().ssh(server.port, "-W", target)).stderr
    for listening in ("127.0.0.1:0", near):
        options = "-N", "-oExitOnForwardFailure=yes", "-R", f"{listening}:{target}"
        assert "remote port forwarding failed" in run(key().ssh(server.port, *options)).stderr
    tunnel = stack.enter_context(
        subprocess.Popen(key().ssh(server.port, "-N", "-L", f"{near}:{far}"))
    )
    stack.callback(tunnel.kill)
    with socket.socket(socket.AF_UNIX) as client:
        wait_until(lambda: client.connect_ex(os.fspath(near)) == 0)
        assert client.recv(1) == b""
    assert not select.select([by_port, by_path], [], [], 0)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="reads the game's environment from /proc")
@pytest.mark.parametrize(("sent", "kept"), [("tmux-256color",) * 2, ("../../x y", "xterm")])
def test_no_agent_display_or_environment(serve, connect, stack, tmp_path, sent, kept):
    (scratch := tmp_path / "scratch").mkdir()
    server = serve(env={"TMPDIR": os.fspath(scratch), "HOSTS_SECRET": "1"})
    agent = tmp_path / "agent"
    stack.callback(stack.enter_context(subprocess.Popen(["ssh-agent", "-D", "-a", agent])).kill)
    wait_until(agent.exists)
    options = "-A", f"-oIdentityAgent={agent}", "-Y", f"-oXAuthLocation={tmp_path / 'none'}"
    env = {"TERM": sent, "DISPLAY": f"{tmp_path}/display:0"}
    ann = connect(server, "ann", *options, "-oSetEnv=MINTERM_HOME=elsewhere OWN=1", env=env)
    ann.wait_for(MENU)
    assert b"X11 forwarding request failed" in ann.received
    assert not list(scratch.iterdir())  # where a forwarded agent's socket would be
    lines = Path(f"/proc/{server.games[0]}/environ").read_text().split("\0")
    given = dict(line.split("=", 1) for line in lines if line)
    assert (given["TERM"], given["MINTERM_HOME"]) == (kept, ".")
    assert not {"OWN", "DISPLAY", "SSH_AUTH_SOCK", "HOSTS_SECRET"} & set(given)


def test_no_password(serve, key):
    refused = run(key().ssh(serve().port, "-oPubkeyAuthentication=no"))
    assert "ssh-keygen makes one" in refused.stderr
    assert "Permission denied (publickey)" in refused.stderr


def test_authorized_keys_limits_who_enters_and_a_broken_one_admits_nobody(serve, connect, key):
    server = serve()
    (server.data / "authorized_keys").write_text(key("ann").public)
    refused = run(key("bob").ssh(server.port))
    assert refused.returncode == 255
    assert "is not on this server's list" in refused.stderr
    connect(server, "ann").wait_for(MENU)
    (server.data / "authorized_keys").write_text("")
    assert "Permission denied" in run(key("ann").ssh(server.port)).stderr


CROWDS = [("--max-connections=1", "every desk is taken"), ("--max-per-address=1", "your address")]


@pytest.mark.parametrize(("cap", "refusal"), CROWDS)
def test_one_player_too_many_is_refused_until_there_is_room(serve, connect, cap, refusal):
    server = serve(cap)
    ann = connect(server)
    ann.wait_for(MENU)
    assert refusal in last_words(connect(server, "bob"))
    ann.send(b"q")
    assert ann.wait_for_exit() == 0
    connect(server, "bob").wait_for(MENU)


@pytest.mark.parametrize(("cap", "refusal"), CROWDS)
def test_connections_that_never_log_in_are_capped_too(serve, key, stack, cap, refusal):
    server = serve(cap)
    for _ in range(2):
        assert stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).recv(4)
    refused = run(key().ssh(server.port))
    assert refused.returncode == 255
    assert refusal in refused.stderr


def test_an_ipv6_network_counts_as_one_address():
    assert (
        address_group("2001:db8::1")
        == address_group("2001:db8::2")
        != address_group("2001:db8:1::1")
    )
    assert (
        address_group("::ffff:192.0.2.1")
        == address_group("192.0.2.1")
        != address_group("192.0.2.2")
    )


def test_a_connection_that_asks_for_no_game_is_closed(serve, key):
    server = serve("--login-seconds=1")
    with socket.create_connection(("127.0.0.1", server.port)) as silent:
        assert "logging in took too long" in run(key().ssh(server.port, "-N")).stderr
        assert b"logging in took too long" in silent.makefile("rb").read()


# One signal puts the server's clock ten minutes on, and the other twenty.
LEAPING_CLOCK = """
import signal, time
real, leaps = time.monotonic, []
time.monotonic = lambda: real() + sum(leaps)
signal.signal(signal.SIGUSR1, lambda *_: leaps.append(600))
signal.signal(signal.SIGUSR2, lambda *_: leaps.append(1200))
"""


def test_an_idle_game_is_saved_and_closed(serve, connect, key, edition):
    server = serve(
        "--idle-seconds=1000", "--login-seconds=500", minterm=minterm_after(LEAPING_CLOCK)
    )
    save = server.deal(key(), SEED)
    ann = prepare_a_search(connect(server))
    for typed, shows_the_roll in ((b"n", False), (b"\x1b", True)):  # each starts the wait anew
        server.process.send_signal(signal.SIGUSR1)
        ann.send(typed)
        ann.wait_until(lambda wanted=shows_the_roll: (PREPARED in ann.text) == wanted)
    server.process.send_signal(signal.SIGUSR2)
    assert "You have been away" in last_words(ann)
    assert read_game(save, edition).view.action.stage == "prepared"


def test_a_large_window_is_used_only_in_part(serve, connect, key):
    server = serve("--max-columns=90", "--max-rows=30")
    server.deal(key(), SEED)
    ann = connect(server, size=(120, 40))
    ann.wait_for("Sit down")
    assert "draws at most 90×30".encode() in ann.received
    ann.resize(140, 50)
    ann.send(b"\x1b[48;50;140;0;0t")  # the same size, as a terminal reports it among the keys
    prepare_a_search(ann)
    assert not any(row[90:].strip() for row in ann.screen.display)
    assert not any(row.strip() for row in ann.screen.display[30:])
    ann.send(b"q")
    assert "draws at most 90×30" in last_words(ann, status=0)


def test_past_the_disk_cap_a_game_goes_on_and_no_new_one_starts(serve, connect, key, edition):
    server = serve("--max-disk-kb=1")
    save = server.deal(key(), SEED)
    ann = prepare_a_search(connect(server))
    ann.send(b"m")
    ann.wait_for(MENU)
    ann.send(b"1")
    ann.wait_for("your saves fill your share")
    ann.send(b"q")
    assert ann.wait_for_exit() == 0
    assert list(save.parent.glob("*.toml")) == [save]
    assert read_game(save, edition).view.action.stage == "prepared"


def test_when_the_data_folder_is_full_a_new_key_is_refused(serve, connect, tmp_path):
    (old := tmp_path / "data" / "players" / "old").mkdir(parents=True)
    (old / "saves").write_bytes(bytes(990_000))
    server = serve("--max-data-mb=1")
    assert "no room for another player" in last_words(connect(server))
    assert [home.name for home in (server.data / "players").iterdir()] == ["old"]
