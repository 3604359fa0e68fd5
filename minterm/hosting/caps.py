"""How much of the host the players may take."""

from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple


class Window(NamedTuple):
    columns: int
    rows: int

    def within(self, largest: "Window") -> "Window":
        return Window(min(self.columns, largest.columns), min(self.rows, largest.rows))


@dataclass(frozen=True, slots=True)
class Caps:
    connections: int
    per_address: int
    login_seconds: int
    idle_seconds: int
    window: Window


def address_group(peer: str) -> str:
    """The address that a peer is counted under: itself, or in IPv6 its whole /64."""
    address = ip_address(peer)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return peer
