"""Listens until it is told to stop, and then sees every game saved."""

import asyncio
import os
import signal
import socket
from contextlib import suppress

import asyncssh

from minterm.gameplay.errors import UnusableError
from minterm.hosting.backlog import watch_backlogs
from minterm.hosting.door import PARTING_SECONDS, Door
from minterm.hosting.house import House

# A connection that has died without a word gives up its seat after three of these.
KEEPALIVE_SECONDS = 30
# The most that a client may send ahead of its game's reading. asyncssh would allow 2 MB, and keeps
# each packet as an object of its own, so that single keys would take a hundred times as much.
TYPED_AHEAD_BYTES = 1 << 15


async def serve(house: House, host: str, port: int) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        # Under nohup, a hang-up is meant to be ignored.
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    key, guests = house.folder.host_key(), house.folder.guest_list()
    listener = await _listen(house, host, port, key)
    for address, real_port, *_ in listener.get_addresses():
        print(f"Listening on {address} port {real_port}. To play: ssh -p {real_port} {address}")
    print(f"Host key: {key.get_fingerprint()}")
    print(f"Data: {repr(str(house.folder.path))[1:-1]}")  # with any control character spelt out
    print(f"Open to: {'the keys in authorized_keys' if guests else 'any key'}", flush=True)
    watch = asyncio.create_task(watch_backlogs(house.connections))
    await stop.wait()
    listener.close()
    await _close(house)
    watch.cancel()


async def _listen(house: House, host: str, port: int, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=lambda: Door(house),
            server_host_keys=[key],
            encoding=None,
            line_editor=False,
            window=TYPED_AHEAD_BYTES,
            agent_forwarding=False,
            x11_forwarding=False,
            x509_trusted_certs=None,
            gss_host=None,
            compression_algs=["none"],
            login_timeout=0,  # the door keeps the time, and says why
            keepalive_interval=KEEPALIVE_SECONDS,
        )
    except socket.gaierror as error:
        cause = error.strerror
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else "the address is not this machine's"
    except ValueError:
        cause = "it is not a host name"
    raise UnusableError(f"cannot listen on {host!r} port {port}: {cause}")


async def _close(house: House) -> None:
    house.is_closing = True
    seats = list(house.seats.values())
    for seat in seats:
        seat.dismiss("closing")
    for seat in seats:
        await seat.gone.wait()
    with suppress(TimeoutError):
        async with asyncio.timeout(PARTING_SECONDS):
            for connection in list(house.connections):
                await connection.wait_closed()
    for connection in list(house.connections):
        connection.disconnect(asyncssh.DISC_BY_APPLICATION, house.say("closing"))
