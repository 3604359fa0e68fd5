"""However a player sends, and whether or not they read, the host's memory is not theirs to fill."""

import asyncio
import re
import subprocess
import sys
from pathlib import Path

import asyncssh
import pytest

from minterm.hosting.listener import TYPED_AHEAD_BYTES
from minterm.storage.saves.folder import read_game
from tests.altered import minterm_after
from tests.hosting.player import MENU, PREPARED, SEED, prepare_a_search, wait_until
from tests.pseudo_terminal import PATIENCE_SECONDS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def log_in(server, key):
    return asyncssh.connect(
        "127.0.0.1", server.port, client_keys=[key.file], known_hosts=None, config=None,
        agent_path=None, username="ann",
    )  # fmt: skip


def test_keys_without_pause_are_pushed_back_to_the_client(serve, key):
    server = serve()
    server.deal(key(), SEED)

    async def flood():
        async with log_in(server, key()) as connection:
            game = await connection.create_process(
                term_type="xterm", term_size=(80, 24), encoding=None
            )
            await game.stdout.readuntil(b"Sit down")
            before = peak_megabytes(server.games[0])
            game.stdin.write(keys := b"2\r" + b"\x1b[C\x1b[D" * 300_000)
            for _ in range(50):
                await game.stdout.read(1 << 16)
            assert len(keys) - game.channel.get_write_buffer_size() < 8 * TYPED_AHEAD_BYTES
            assert peak_megabytes(server.games[0]) - before < 20
            connection.abort()

    asyncio.run(asyncio.wait_for(flood(), PATIENCE_SECONDS))


def test_an_endless_paste_or_sequence_is_not_kept(serve, connect, key):
    server = serve()
    server.deal(key(), SEED)
    ann = prepare_a_search(connect(server))
    before = peak_megabytes(server.games[0])
    for start, end in ((b"\x1b[200~", b"\x1b[201~"), (b"\x1b]", b"\x07"), (b"\x1b[", b"m")):
        ann.send(start + b"1" * 1_000_000 + end)
    assert PREPARED in ann.text
    ann.send(b"\x1bn")
    ann.wait_for("NOTEBOOK")
    assert peak_megabytes(server.games[0]) - before < 5


def test_an_endless_line_of_plain_play_is_not_kept(serve, key, stack):
    server = serve()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    ann = stack.enter_context(subprocess.Popen(key().ssh(server.port, "-T"), **pipes))
    stack.callback(ann.kill)
    assert any(MENU.encode() in line for line in ann.stdout)
    before = [peak_megabytes(pid) for pid in (server.process.pid, *server.games)]
    ann.stdin.write(b"1" * 20_000_000)
    ann.stdin.flush()
    after = [peak_megabytes(pid) for pid in (server.process.pid, *server.games)]
    assert sum(after) - sum(before) < 10


# A game takes many seconds to say as much as the real limit.
LOWER_LIMIT = """
from minterm.hosting import backlog
backlog.MOST_UNSENT_BYTES //= 16
"""


@pytest.mark.parametrize("in_key_exchange", [False, True])
def test_a_client_that_never_reads_is_cut_off_and_saved(serve, key, edition, in_key_exchange):
    server = serve(minterm=minterm_after(LOWER_LIMIT))
    save = server.deal(key(), SEED)

    async def flood():
        async with log_in(server, key()) as connection:
            # With the widest window, SSH's own flow control never holds the game back.
            game = await connection.create_process(window=(1 << 32) - 1)
            game.stdin.write("1\n1\n")
            await game.stdout.readuntil("is brought up")
            connection._transport.pause_reading()
            game.stdin.write("l\n" * 16_000)
            if in_key_exchange:
                connection._send_kexinit()
            await asyncio.to_thread(wait_until, lambda: "left: hung_up" in server.log)
            connection.abort()

    asyncio.run(flood())
    assert "does not read what it is sent" in server.log
    assert read_game(save, edition).commands == 1
