"""The addresses at which phones on the same network reach this server."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import psutil

Address = IPv4Address | IPv6Address

# Adapters of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|u?tun|tap|veth|virbr|wg|zt)"
    r"|docker|tailscale|vbox|virtual|vmnet|vmware|vpn|zerotier",
    re.IGNORECASE,
)


def origin(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def home_origins(host: str, port: int) -> list[str]:
    """For a server that listens on that address, the likeliest first. No packet is sent."""
    bound = ip_address(host)
    found = _own_addresses(bound.version) if bound.is_unspecified else [bound]
    usable = (each for each in found if not (each.is_loopback or each.is_link_local))
    return [origin(str(each), port) for each in dict.fromkeys(usable)]


def _own_addresses(version: int) -> list[Address]:
    family = socket.AF_INET if version == 4 else socket.AF_INET6
    try:
        adapters, states = psutil.net_if_addrs(), psutil.net_if_stats()
    except OSError:  # a sandbox may forbid asking
        return []
    found = [
        (name, ip_address(each.address))
        for name, addresses in adapters.items()
        for each in addresses
        if each.family == family and (name not in states or states[name].isup)
    ]
    return [address for _, address in sorted(found, key=lambda each: _doubt(*each))]


def _doubt(adapter: str, address: Address) -> tuple[bool, ...]:
    text = str(address)
    # Windows calls VirtualBox's adapter plain "Ethernet 2", so it is known by its network.
    is_virtual = bool(_VIRTUAL.search(adapter)) or text.startswith("192.168.56.")
    return is_virtual, not address.is_private, not text.startswith("192.168.")
