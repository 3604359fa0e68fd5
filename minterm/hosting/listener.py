"""Listens for SSH connections until a signal stops it, and then waits for every game to save."""

import asyncio
import os
import signal
import socket
from contextlib import suppress

import asyncssh

from minterm.gameplay.errors import UnusableError
from minterm.hosting.backlog import watch_backlogs
from minterm.hosting.connection import CLOSING_SECONDS, Connection
from minterm.hosting.server import Server

# A connection that has died without a word is closed after three of these.
KEEPALIVE_SECONDS = 30
# The most that a client may send ahead of its game's reading. asyncssh would allow 2 MB, and keeps
# each packet as an object of its own, so that single keys would take a hundred times as much.
TYPED_AHEAD_BYTES = 1 << 15


async def serve(server: Server, host: str, port: int) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # Under nohup, a hang-up is meant to be ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    key, allowed = server.folder.host_key(), server.folder.authorized_keys()
    listener = await _listen(server, host, port, key)
    for address, real_port, *_ in listener.get_addresses():
        print(f"Listening on {address} port {real_port}. To play: ssh -p {real_port} {address}")
    print(f"Host key: {key.get_fingerprint()}")
    print(f"Data: {repr(str(server.folder.path))[1:-1]}")  # with any control character spelt out
    print(f"Open to: {'the keys in authorized_keys' if allowed else 'any key'}", flush=True)
    watch = asyncio.create_task(watch_backlogs(server.connections))
    await stop.wait()
    listener.close()
    await _close(server)
    watch.cancel()


async def _listen(
    server: Server, host: str, port: int, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Connection(server),
            server_host_keys=[key],
            encoding=None,
            line_editor=False,
            window=TYPED_AHEAD_BYTES,
            agent_forwarding=False,
            x11_forwarding=False,
            x509_trusted_certs=None,
            gss_host=None,
            compression_algs=["none"],
            login_timeout=0,  # Connection has its own timer, which says why
            keepalive_interval=KEEPALIVE_SECONDS,
        )
    except socket.gaierror as error:
        cause = error.strerror
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else "the address is not this machine's"
    except ValueError:
        cause = "it is not a host name"
    raise UnusableError(f"cannot listen on {host!r} port {port}: {cause}")


async def _close(server: Server) -> None:
    server.is_closing = True
    sessions = list(server.sessions.values())
    for session in sessions:
        session.end("closing")
    for session in sessions:
        await session.ended.wait()
    with suppress(TimeoutError):
        async with asyncio.timeout(CLOSING_SECONDS):
            for connection in list(server.connections):
                await connection.wait_closed()
    for connection in list(server.connections):
        connection.disconnect(asyncssh.DISC_BY_APPLICATION, server.say("closing"))
