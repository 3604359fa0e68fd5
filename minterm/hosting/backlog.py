"""Cuts off a client that keeps asking for output and does not read it.

A game's output waits when the client's SSH window is full. But the client chooses that window, and
replies to its requests do not count against it. asyncssh buffers all of these without limit, and
has no public way to say how much it holds, so two of its private names are read here.
"""

import asyncio
import logging
from collections.abc import Mapping

import asyncssh

# Twice OpenSSH's window, so that its client is never cut off, however slow the link.
MOST_UNSENT_BYTES = 4 << 20
# What Python spends on keeping one packet, besides its bytes.
PACKET_OVERHEAD = 200
CHECK_SECONDS = 0.25

log = logging.getLogger(__name__)


async def watch_backlogs(connections: Mapping[asyncssh.SSHServerConnection, str]) -> None:
    """`connections` gives the address of each. A game whose connection is cut saves and ends."""
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        for connection, address in list(connections.items()):
            if _unsent_bytes(connection) > MOST_UNSENT_BYTES:
                log.warning("%s was cut off: it does not read what it is sent", address)
                connection.abort()


def _unsent_bytes(connection: asyncssh.SSHServerConnection) -> int:
    transport = connection._transport
    # Packets are put aside during a key exchange, which the client need never finish.
    put_aside = (parts for _, parts in connection._deferred_packets)
    waiting = sum(PACKET_OVERHEAD + sum(map(len, parts)) for parts in put_aside)
    return waiting + (transport.get_write_buffer_size() if transport else 0)
