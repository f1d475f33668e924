"""This machine's address on the room's network. It is read from the adapters, so it needs no internet."""

import ipaddress
import re
import socket
from typing import Final

import psutil
import segno
from rich.console import Console

# Containers, virtual machines and VPNs, which a phone in the room cannot reach.
VIRTUAL: Final = re.compile(
    r"docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|virtualbox|vmware|u?tun|tap|wg|tailscale|zt|ppp",
    re.I,
)
WIRELESS: Final = re.compile(r"wl|wi-?fi|en0$", re.I)


def lan_hosts() -> list[str]:
    """The likeliest first. Virtual adapters count only if there is no other."""
    states = psutil.net_if_stats()
    found = [
        (name, ipaddress.IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and (name not in states or states[name].isup)
    ]
    usable = [(name, address) for name, address in found if not address.is_loopback]
    real = [(name, address) for name, address in usable if not VIRTUAL.match(name)]
    return [str(address) for _, address in sorted(real or usable, key=lambda pair: _doubts(*pair))]


def _doubts(adapter: str, address: ipaddress.IPv4Address) -> tuple[bool, ...]:
    return address.is_link_local, not address.is_private, not WIRELESS.match(adapter)


def print_qr_code(address: str) -> None:
    """Two rows to a line. The colours are set, since a light terminal would show it inverted."""
    rows = [list(row) for row in segno.make(address, error="m", micro=False).matrix_iter(border=3)]
    # Rich colours an old Windows console through its own calls, where escape codes would show as text.
    console = Console()
    for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=True):
        line = "".join("█▄▀ "[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        console.out(line, style="bright_white on black", highlight=False)
