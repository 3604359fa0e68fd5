"""`ssh -t host minterm`, against OpenSSH's own server."""

import os
import socket
import subprocess
import sysconfig
from pathlib import Path

import pytest

from minterm.gameplay.desk.game import DeskGame
from minterm.gameplay.errors import UnusableError
from minterm.storage.saves.folder import SaveFolder, read_game
from tests.hosting.player import PREPARED, SEED, prepare_a_search, wait_until
from tests.pseudo_terminal import PseudoTerminal

SSHD = Path("/usr/sbin/sshd")


@pytest.fixture
def port(key, tmp_path, stack):
    if not SSHD.exists():
        pytest.skip("OpenSSH's server is not installed")
    if os.geteuid() == 0:
        # Run by root, sshd insists on this empty folder, which its service would have made.
        Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config, log = tmp_path / "sshd_config", tmp_path / "sshd.log"
    config.write_text(f"""
        ListenAddress 127.0.0.1:{port}
        HostKey {key("host").file}
        AuthorizedKeysFile {key().file}.pub
        AuthenticationMethods publickey
        StrictModes no
        PidFile none
        PermitUserRC no
        SetEnv PATH={sysconfig.get_path("scripts")}:{os.defpath} LANG=C.UTF-8 \
            HOME={tmp_path} MINTERM_HOME={tmp_path / "home"}
    """)
    log.touch()
    sshd = stack.enter_context(subprocess.Popen([SSHD, "-D", "-f", config, "-E", log]))
    stack.callback(sshd.terminate)
    wait_until(lambda: "Server listening" in log.read_text() or sshd.poll() is not None)
    assert sshd.poll() is None, log.read_text()
    return port


def test_a_connection_cut_in_mid_roll_leaves_the_same_dice(port, key, tmp_path, edition):
    store = SaveFolder(edition, tmp_path / "home", background=False)
    command = [*key().ssh(port, "-t"), "minterm"]
    with PseudoTerminal([*command, "new", "desk", "--seed", str(SEED)]) as terminal:
        prepare_a_search(terminal).send(b"\x1a\r")  # there is no shell for Ctrl+Z to go back to
        terminal.wait_until(lambda: PREPARED not in terminal.text)
        terminal.process.kill()

    def is_let_go():
        try:
            store.resume().close()
        except UnusableError:
            return False
        return True

    wait_until(is_let_go)
    uncut = DeskGame.new(edition, SEED)
    uncut.do("take_citizen", index=0)
    uncut.do("search", slot=0)
    uncut.do("roll")
    saved = read_game(store.latest_file(), edition).view.action
    assert (saved.stage, saved.dice) == ("rolled", uncut.view.action.dice)
    with PseudoTerminal(command) as terminal:
        terminal.wait_for("Back to your desk")
        terminal.send(b"\r")
        terminal.wait_for("Enter accept")
